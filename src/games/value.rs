//! What a move is worth: a proof or an estimate.

use serde::{Deserialize, Serialize};

use super::{Kind, Square};
use crate::engine::Verdict;

/// What a move or a position is worth to one side: a proved result, an estimate, or unknown.
///
/// The number in a win or a loss is its distance: how many more moves are made by the side that
/// completes the line, including this move. It is `None` if only the result is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Win(Option<u8>),
    Draw,
    Loss(Option<u8>),
    /// An estimate of the side's expected score in percent, where a win is 100 and a draw is 50.
    Chance(u8),
    Unknown,
}

impl Value {
    pub const fn is_proved(self) -> bool {
        matches!(self, Self::Win(_) | Self::Draw | Self::Loss(_))
    }

    pub const fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    pub const fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// What the same position is worth to the other side. For the value of the move that led to
    /// the position, use [`of_last_move`](Self::of_last_move), whose distance includes that move.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves),
            Self::Loss(moves) => Self::Win(moves),
            Self::Chance(percent) => Self::Chance(100 - percent),
            Self::Draw | Self::Unknown => self,
        }
    }

    /// Given what a position is worth to the side to move, what the move that led to it was worth
    /// to the side that made it.
    #[must_use]
    pub fn of_last_move(self, kind: Kind) -> Self {
        let one_more = |moves: Option<u8>| moves.map(|moves| moves + 1);
        match (self.opposite(), kind.spec().lines_lose) {
            (Self::Win(moves), false) => Self::Win(one_more(moves)),
            (Self::Loss(moves), true) => Self::Loss(one_more(moves)),
            (value, _) => value,
        }
    }

    /// A sort key that is greater for a better value. A quicker win or a slower loss is better.
    pub fn rank(self) -> (u8, u8) {
        let length = match self {
            Self::Win(moves) => u8::MAX - moves.unwrap_or(u8::MAX),
            Self::Loss(moves) => moves.unwrap_or(u8::MAX),
            _ => 0,
        };
        (self.expected_score(), length)
    }

    /// The expected score in percent, where a win is 100 and a draw is 50.
    pub const fn expected_score(self) -> u8 {
        match self {
            Self::Win(_) => 100,
            Self::Loss(_) => 0,
            Self::Chance(percent) => percent,
            Self::Draw | Self::Unknown => 50,
        }
    }
}

impl From<Verdict> for Value {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win(moves) => Self::Win(moves),
            Verdict::Draw => Self::Draw,
            Verdict::Loss(moves) => Self::Loss(moves),
            Verdict::Unknown => Self::Unknown,
        }
    }
}

/// Looks up `square` in `values`. Returns `Unknown` if it is not there.
pub fn value_of(square: Square, values: &[(Square, Value)]) -> Value {
    values.iter().find(|entry| entry.0 == square).map_or(Value::Unknown, |entry| entry.1)
}
