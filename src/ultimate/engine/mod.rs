//! The engine: alpha-beta search with a small neural network for evaluation. It is exact in
//! endgames.
//!
//! | file | its job |
//! | --- | --- |
//! | `state`, `features`, `network` | a position, the network's inputs, and its static score |
//! | `search`, `table`, `root` | iterative deepening, until the budget runs out |
//! | `prover` | who wins within so many moves, for puzzles and distances |
//! | `level`, `analysis` | a move for an opponent, and values for the coach |
//! | `tuning` | makes `weights.bin` by self-play |

mod analysis;
mod features;
mod level;
mod network;
mod prover;
mod root;
mod search;
mod state;
mod table;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod tuning;

pub use analysis::{Analysis, DISTANCE_DIVISOR, PartialAnalysis, Value};
use network::Network;
pub use prover::{MOST_MOVES, Prover};
use search::Search;

use super::{Position, Square};
use crate::engine::{Budget, Level, seeded};

/// How many positions the page lets the [`Engine`] visit for one move or one analysis.
///
/// It is about a second's work, and may change from one release to the next.
pub const PAGE_BUDGET: u64 = 3_000_000;

/// Plays Ultimate, and caches its work from one move to the next.
///
/// ```
/// use noughts_and_crosses::engine::Level;
/// use noughts_and_crosses::ultimate::{Engine, Position};
///
/// let mut engine = Engine::new();
/// let mut position = Position::new();
/// while let Some(square) = engine.choose(&position, Level::Perfect, 1_000, 7) {
///     position = position.play(square).unwrap();
/// }
/// assert!(position.outcome().is_some());
/// ```
pub struct Engine {
    search: Search,
    prover: Prover,
    visited: u64,
}

impl Engine {
    /// An engine with empty caches, which take about 20 MB and never grow.
    pub fn new() -> Self {
        Self { search: Search::new(Network::tuned(), 20), prover: Prover::new(), visited: 0 }
    }

    /// An engine with a smaller table, for one search of a few hundred thousand positions.
    pub(crate) fn small() -> Self {
        Self { search: Search::new(Network::tuned(), 17), prover: Prover::new(), visited: 0 }
    }

    /// The move that `level` plays after visiting at most `budget` positions, or `None` if the game
    /// is over. [`Level::Perfect`] is the engine's best, but is truly perfect only in endgames.
    ///
    /// The same calls to a new engine give the same moves on any device.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        budget: u64,
        seed: u64,
    ) -> Option<Square> {
        let mut budget = Budget::new(budget);
        let square = self.pick(position, level, &mut budget, &mut seeded(seed));
        self.visited += budget.spent();
        square
    }

    /// How many positions it has visited in all its calls of [`choose`](Self::choose).
    pub const fn visited(&self) -> u64 {
        self.visited
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
