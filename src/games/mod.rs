//! Every kind of game behind two traits: [`GameRules`] for play, and [`Analyst`] for the coach.
//!
//! [`Position`] is the enum that dispatches to both. Each family of boards has a folder, in which
//! `mod.rs` implements `GameRules` and `analyst.rs` implements `Analyst`. The page uses only the
//! rules, so no solver is linked into it.
//!
//! A [`Square`] is identified by its number on every board. On Ultimate the first digit is the
//! small board and the second is the cell, so some numbers between 11 and 99 are not squares.

mod analyst;
mod arrangement;
mod game;
mod gomoku;
mod kind;
mod limits;
mod plain;
mod position;
mod puzzle;
mod reason;
#[cfg(test)]
mod tests;
mod ultimate;
mod value;
mod vanishing;

pub use analyst::{Analyst, Appraisal, Deepening, Effort, Engines, NO_MOVE_LIMIT};
pub use arrangement::{ANYWHERE, Arrangement, Unreachable};
pub use game::Game;
pub use kind::{Kind, Numbering, PlaceNames};
pub use position::{GameRules, Illegal, Line, Position};
pub use puzzle::{Aim, LADDER_STEPS, Ladder, Recipe, Theme, pick};
pub use reason::{Gain, Pattern, Reason, Threat};
pub use value::{Value, value_of};

pub use crate::rules::{Mark, Outcome, Square};
