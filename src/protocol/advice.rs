//! Hints, values and reviews.

use serde::{Deserialize, Serialize};

use super::{Animation, Lesson, Msg, Puzzle, Scene};
use crate::games::{Square, Value};

/// What each legal move is worth to the side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values {
    pub each: Vec<(Square, Value)>,
    /// In a study: the best few moves, best first, each followed by its continuation. If a move's
    /// value is proved, its line runs to the end of the game. Otherwise the line is the engine's
    /// prediction, and may end sooner.
    pub lines: Vec<Vec<Square>>,
    /// For `Request::ThinkLonger`: the search depth of the estimates, counting both sides' moves.
    pub depth: Option<u8>,
}

impl Values {
    pub fn is_proved(&self) -> bool {
        self.each.iter().all(|(_, value)| value.is_proved())
    }
}

/// Advice for the side to move, revealed in two stages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// What to look for, without giving the square away.
    pub idea: Msg,
    /// The square, and why.
    pub answer: Scene,
    /// In a lost position: the length of the game at this side's last turn that was not lost, so
    /// that the player can go back to it.
    pub way_back: Option<usize>,
}

/// What a [`Note`] says of its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoteKind {
    /// It was the best move of the game.
    Praise,
    Mistake,
    /// It begins the moves in which a game slipped away, though none of them was a big mistake.
    Slide,
}

/// The review's comment on one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// How many moves came before it.
    pub index: usize,
    pub kind: NoteKind,
    /// The board just after the move.
    pub scene: Scene,
    /// Plays out the consequences of the move, or the better line that was missed.
    pub animation: Animation,
    /// The position before the move, as a puzzle to retry. Every mistake has one, and no other
    /// note has.
    pub retry: Option<Puzzle>,
    /// The lesson that teaches what was missed.
    pub lesson: Option<Lesson>,
}

/// The coach's review of a game that was finished or resigned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The game in one short sentence, which names no square and never blames the winner.
    pub headline: Msg,
    /// Whether the headline names a mistake.
    pub is_critical: bool,
    /// The value for X of the starting position, and then of the position after each move.
    pub values_for_x: Vec<Value>,
    /// In the order played, and at most one for a move.
    pub notes: Vec<Note>,
    /// The index in `notes` of the note to show first: the one that the headline is about, or else
    /// the winner's worst mistake.
    pub main: Option<usize>,
}
