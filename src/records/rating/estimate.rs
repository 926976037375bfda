//! How one game changes what is known of a player's strength.
//!
//! This is Glickman's Glicko system, for an opponent whose strength is known exactly. The less
//! certain an estimate is, the more a game moves it. So it settles quickly, and is steady after.

use std::f64::consts::LN_10;

use crate::records::GameResult;

/// Turns a difference in strength into the natural logarithm of the odds.
const SLOPE: f64 = LN_10 / 400.0;

/// What each game adds to the variance, so that the estimate can follow a player who improves.
const DRIFT: f64 = 15.0 * 15.0;

/// With more variance than this, an estimate is a guess. About ten even games bring it below.
const GUESS: f64 = 110.0 * 110.0;

/// A win at the ceiling does not say how far above it the player is. So such wins leave at least
/// this much variance, and the estimate stays a guess.
const AT_CEILING: f64 = 200.0 * 200.0;

/// No run of losses takes a rating below this.
const FLOOR: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    mean: f64,
    variance: f64,
}

impl Estimate {
    /// As strong as Easy, but so uncertain that a few wins can lead to any level.
    pub const NEWCOMER: Self = Self { mean: 500.0, variance: 500.0 * 500.0 };

    /// The number that the player sees.
    pub fn points(self) -> usize {
        self.mean.round() as usize
    }

    pub fn is_guess(self) -> bool {
        self.variance > GUESS
    }

    /// The estimate after a game against an opponent of this `strength`, which cannot raise it
    /// above `ceiling`.
    #[must_use]
    pub(super) fn after(self, strength: usize, result: GameResult, ceiling: Option<usize>) -> Self {
        let score = match result {
            GameResult::Win => 1.0,
            GameResult::Draw => 0.5,
            GameResult::Loss => 0.0,
        };
        let expected = 1.0 / (1.0 + (SLOPE * (strength as f64 - self.mean)).exp());
        let information = SLOPE * SLOPE * expected * (1.0 - expected);
        let variance = 1.0 / (1.0 / (self.variance + DRIFT) + information);
        let mean = (self.mean + variance * SLOPE * (score - expected)).max(FLOOR);
        match ceiling.map(|ceiling| self.mean.max(ceiling as f64)) {
            Some(highest) if mean > highest => {
                Self { mean: highest, variance: variance.max(AT_CEILING).min(self.variance) }
            }
            _ => Self { mean, variance },
        }
    }
}
