//! The engine: alpha-beta search with a small neural network over line patterns, and a prover of
//! forced wins.
//!
//! | file | its job |
//! | --- | --- |
//! | `shape`, `geometry`, `board` | what each side would make on each square, kept up to date |
//! | `tactics` | the wins and forced moves that need no search |
//! | `features`, `network` | the static score of a position, and the appeal of each move |
//! | `root`, `search`, `chain` | iterative deepening, until the budget runs out |
//! | `pruning`, `history`, `moves`, `table` | which moves to search, and how deeply |
//! | `prover` | who wins within so many moves, by fours, or by fours and threes |
//! | `level`, `glance` | a move for an opponent |
//! | `analysis`, `value` | values for the coach |
//! | `tuning` | makes `weights.bin` by self-play |

mod analysis;
mod board;
mod chain;
mod features;
mod geometry;
mod glance;
mod history;
mod level;
mod moves;
mod network;
mod prover;
mod pruning;
mod root;
mod search;
mod shape;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod tuning;
mod value;

pub use analysis::Analysis;
use network::Network;
pub use prover::Prover;
use search::Search;
pub use value::Value;

use super::{Position, Square};
use crate::engine::{Budget, Level, seeded};

/// How many positions the page lets the [`Engine`] visit for one move or one analysis.
///
/// It is about a second's work, and may change from one release to the next.
pub const PAGE_BUDGET: u64 = 1_200_000;

/// Plays five in a row, and caches its work from one move to the next.
///
/// ```
/// use noughts_and_crosses::engine::Level;
/// use noughts_and_crosses::gomoku::{Engine, Position};
///
/// let mut engine = Engine::new();
/// let mut position = Position::new();
/// while let Some(square) = engine.choose(&position, Level::Perfect, 1_000, 7) {
///     position = position.play(square).unwrap();
/// }
/// assert!(position.outcome().is_some());
/// ```
pub struct Engine {
    search: Search<'static>,
    prover: Prover,
    visited: u64,
}

impl Engine {
    /// An engine with empty caches, which take about 10 MB and never grow.
    pub fn new() -> Self {
        Self::with_tables(19, 17)
    }

    /// An engine that is quick to make, for one search of up to a few hundred thousand positions.
    pub(crate) fn small() -> Self {
        Self::with_tables(15, 14)
    }

    fn with_tables(search_bits: u32, prover_bits: u32) -> Self {
        let search = Search::new(Network::tuned(), search_bits);
        Self { search, prover: Prover::with_table(prover_bits), visited: 0 }
    }

    /// The move that `level` plays after visiting at most `budget` positions, or `None` if the game
    /// is over. [`Level::Perfect`] is the engine's best, which is not perfect on this board.
    ///
    /// The same calls to a new engine give the same moves on any device.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        budget: u64,
        seed: u64,
    ) -> Option<Square> {
        self.choose_until(position, level, budget, seed, || false)
    }

    /// Like [`choose`](Self::choose), but also stops when `should_stop` returns true, as at a
    /// deadline. It is asked every few milliseconds, and must then keep returning true.
    pub fn choose_until(
        &mut self,
        position: &Position,
        level: Level,
        budget: u64,
        seed: u64,
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Square> {
        let mut budget = Budget::new(budget).or_until(&mut should_stop);
        let square = self.pick(position, level, &mut budget, &mut seeded(seed));
        self.visited += budget.spent();
        square
    }

    /// How many positions it has visited for all the moves that it has chosen.
    pub const fn visited(&self) -> u64 {
        self.visited
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
