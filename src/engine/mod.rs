//! The exact solver, and the opponents built on it.

mod budget;
mod heuristics;
mod level;
mod perfect;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, OutOfBudget};
pub(crate) use heuristics::most_promising;
pub use level::Level;
use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
pub use solver::{Analysis, Solver, Verdict};
pub(crate) use solver::{Bounds, Extent, Goal, Score, book};

/// How many positions the page lets the solver visit for one move or one analysis.
///
/// It is about a second's work, and may change from one release to the next.
pub const PAGE_BUDGET: u64 = 1_500_000;

/// A generator that gives the same numbers on every platform, which `SmallRng` does not.
pub(crate) type Random = Xoshiro128PlusPlus;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
