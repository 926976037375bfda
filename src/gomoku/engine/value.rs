//! What a move is worth, in the terms that a player is told.

use crate::engine::Verdict;

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Never [`Verdict::Unknown`]. A distance is given only when it is exact.
    Proved(Verdict),
    /// The expected score in percent, from 1 to 99, where a win is 100 and a draw is 50.
    Chance(u8),
}

impl Value {
    /// The estimate for a score of the search: the logistic function, in integers. The score is
    /// first cut by a quarter, as results in self-play are less one-sided than the network expects.
    pub(super) fn estimate(score: i32) -> Self {
        /// Tenths of a percent, at every 128 points from 0.
        const CURVE: [i32; 11] = [500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993];
        let size = (score.abs() * 3 / 4).min(1279);
        let (low, high) = (CURVE[size as usize / 128], CURVE[size as usize / 128 + 1]);
        let percent = (low + (high - low) * (size % 128) / 128 + 5) / 10;
        Self::Chance(if score < 0 { 100 - percent } else { percent } as u8)
    }

    /// What is left of the best listed move's value, when an unlisted move might be better still.
    pub(super) fn or_better(self) -> Self {
        match self {
            Self::Proved(Verdict::Win(distance)) => {
                Self::Proved(Verdict::Win(distance.filter(|&moves| moves == 1)))
            }
            Self::Proved(Verdict::Loss(_)) => Self::Chance(1),
            Self::Proved(_) => Self::Chance(50),
            Self::Chance(_) => self,
        }
    }
}
