//! What a move is worth, and how much of that is proved.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

use crate::rules::Rules;

/// What a move leads to with best play, for the side that makes it.
///
/// The number in a win or a loss is its distance: how many more moves are made by the side that
/// completes the line, including this move. It is `None` if only the result is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mover can force a win.
    Win(Option<u8>),
    /// Neither side can force a win.
    Draw,
    /// The other side can force a win.
    Loss(Option<u8>),
    /// The budget ran out before a proof was found.
    Unknown,
}

/// An exact result for the mover. Higher is better: a faster win, or a slower loss.
///
/// Lengths are in plies: the moves of both sides until the game ends, this one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Score(i8);

impl Score {
    pub const DRAW: Self = Self(0);
    /// Longer than any game, so that wins stay above a draw.
    const SPAN: i8 = 100;

    pub const fn win(plies: usize) -> Self {
        Self(Self::SPAN - plies as i8)
    }

    /// The length of a win or a loss.
    pub const fn plies(self) -> usize {
        (Self::SPAN - self.0.abs()) as usize
    }
}

impl Neg for Score {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The proved limits of a move's [`Score`], both included. Search only ever narrows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub worst: Score,
    pub best: Score,
}

impl Bounds {
    pub const fn exactly(score: Score) -> Self {
        Self { worst: score, best: score }
    }

    pub fn is_exact(self) -> bool {
        self.worst == self.best
    }

    /// Whether the limits are in order, and each is a draw or the length of a game.
    pub fn is_possible(self) -> bool {
        let lengths = Score::win(Rules::MAX_SQUARES).0..=Score::win(1).0;
        let is_score = |Score(score)| score == 0 || lengths.contains(&score.saturating_abs());
        self.worst <= self.best && is_score(self.worst) && is_score(self.best)
    }

    pub fn verdict(self) -> Verdict {
        let distance = self.is_exact().then(|| self.best.plies().div_ceil(2) as u8);
        if self.worst > Score::DRAW {
            Verdict::Win(distance)
        } else if self.best < Score::DRAW {
            Verdict::Loss(distance)
        } else if self.is_exact() {
            Verdict::Draw
        } else {
            Verdict::Unknown
        }
    }
}

/// The same limits as the other side sees them.
impl Neg for Bounds {
    type Output = Self;
    fn neg(self) -> Self {
        Self { worst: -self.best, best: -self.worst }
    }
}
