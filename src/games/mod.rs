//! Every kind of game behind two traits: [`GameRules`] for play, and [`Analyst`] for the coach.
//!
//! [`Position`] is the enum that dispatches to both. Each family of boards has a folder, whose
//! `mod.rs` gives the rules and whose `analyst.rs` gives the rest. The page uses only the rules, so
//! no solver is linked into it.
//!
//! A [`Square`] is known by its number on every board. On Ultimate that is the small board's digit
//! and then the square's, so some numbers between 11 and 99 are not squares.

mod analyst;
mod arrangement;
mod game;
mod kind;
mod plain;
mod position;
mod puzzle;
mod reason;
#[cfg(test)]
mod tests;
mod ultimate;
mod value;
mod vanishing;

pub use analyst::{Analyst, Appraisal, Deepening, EVER, Effort, Engines};
pub use arrangement::{ANYWHERE, Arrangement, Unreachable};
pub use game::Game;
pub use kind::{Kind, Numbering, PlaceNames};
pub use position::{GameRules, Illegal, Line, Position};
pub use puzzle::{Aim, LADDER_STEPS, Ladder, Recipe, Theme, pick};
pub use reason::{Pattern, Reason};
pub use value::{Value, value_of};

pub use crate::rules::{Mark, Outcome, Square};
