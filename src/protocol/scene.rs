//! What the coach draws on the board, and the messages that go with it.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Msg;
use crate::games::{Game, Line, Square};

/// Why the coach points at a square.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Pointer {
    /// Play here.
    Hint,
    Mistake,
    /// This would have been better, or was the best move of the game.
    Better,
    /// A line can be finished here.
    Threat,
}

/// One frame of advice. Every square that its messages mention has a pointer or is the last move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// The moves on the board.
    pub game: Game,
    /// Highlighted squares. If a square is listed twice, its first pointer is drawn.
    pub pointers: Vec<(Square, Pointer)>,
    /// Drawn dotted.
    pub lines: Vec<Line>,
    /// Whole sentences. If it is empty, an animation keeps showing those of the previous scene.
    pub says: Vec<Msg>,
}

/// Scenes shown one after another, about a second apart. The last one stays.
pub type Animation = Vec<Scene>;
