//! One face over every kind of game: moves, legality, outcome and layout.
//!
//! A [`Square`] is known by its number on every board. On Ultimate that is the small board's digit
//! and then the square's, so some numbers between 11 and 99 are not squares.

mod game;
mod kind;
mod position;
#[cfg(test)]
mod tests;

pub use game::Game;
pub use kind::Kind;
pub use position::{Family, Illegal, Line, Position, flat, nested};

pub use crate::rules::{Mark, Outcome, Square};
