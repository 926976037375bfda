//! Hints, values and reviews.

use serde::{Deserialize, Serialize};

use super::{Animation, Lesson, Msg, Puzzle, Scene};
use crate::games::{Square, Value};

/// What each legal move is worth to the side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values {
    pub each: Vec<(Square, Value)>,
    /// In a study: the best few moves, the best first, each with the play after it. Where a move's
    /// value is proved, its line goes to the end of the game. Otherwise it is the play that is
    /// expected, and may stop short.
    pub lines: Vec<Vec<Square>>,
    /// After thinking longer: how many moves ahead the estimates look.
    pub depth: Option<u8>,
}

impl Values {
    pub fn is_proved(&self) -> bool {
        self.each.iter().all(|(_, value)| value.is_proved())
    }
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
    pub animation: Animation,
    /// The position before it, for another try. Every mistake has one, and praise has none.
    pub retry: Option<Puzzle>,
    /// The lesson that teaches what was missed.
    pub lesson: Option<Lesson>,
}

/// What the coach makes of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The game in one short sentence, which names no square and never blames the winner.
    pub headline: Msg,
    /// What the start, and the position after each move, is worth to X.
    pub standings: Vec<Value>,
    /// In the order played, and at most one for a move.
    pub notes: Vec<Note>,
    /// The place in `notes` of the one to show first: the one that the headline speaks of, or else
    /// the winner's gravest mistake.
    pub main: Option<usize>,
}
