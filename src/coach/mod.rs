//! Turns the solver's verdicts into reasons, reviews and puzzles, in words a child can follow.

mod hint;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;
mod words;

pub use hint::Hint;
pub use puzzle::{Puzzle, Recipe};
pub use review::{Mistake, Review};
pub use words::{count, second_try};
