//! Hints, values and reviews.

use serde::{Deserialize, Serialize};

use super::{Film, Lesson, Msg, Puzzle, Scene};
use crate::games::Square;

/// What a move or a position is worth to one side. It is proved, or says that it is not.
///
/// A distance counts the moves still to be made by the side that completes the line, this one
/// included. It is `None` when the result is proved and its length is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Win(Option<u8>),
    Draw,
    Loss(Option<u8>),
    /// An estimate of the side's share of the points, in percent.
    Chance(u8),
    Unknown,
}

/// What each legal move is worth to the side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values {
    pub each: Vec<(Square, Value)>,
    /// Best play for both sides from here, as far as it is known.
    pub best_line: Vec<Square>,
}

/// Advice for the side to move, in two doses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// What to look for, without giving the square away.
    pub idea: Msg,
    /// The square, and why.
    pub answer: Scene,
    /// In a lost position: how many moves came before this side's last turn that was not lost.
    pub way_back: Option<usize>,
}

/// A move that is worth a second look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// How many moves came before it.
    pub index: usize,
    /// Whether it was the best move of the game, and no fault.
    pub is_praise: bool,
    /// The board just after the move.
    pub scene: Scene,
    /// What came of it, or should have, move by move.
    pub film: Film,
    /// The position before it, for another try.
    pub retry: Option<Puzzle>,
    /// The lesson that teaches what was missed.
    pub lesson: Option<Lesson>,
}

/// What the coach makes of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The game in one short sentence, which names no square.
    pub headline: Msg,
    /// What the start, and the position after each move, is worth to X.
    pub standings: Vec<Value>,
    /// In the order played, and at most one for a move.
    pub notes: Vec<Note>,
    /// The place in `notes` of the one that the headline speaks of.
    pub main: Option<usize>,
}
