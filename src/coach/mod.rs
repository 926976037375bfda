//! Hints, values, reviews, lessons and puzzles, as finished data.
//!
//! All of it is written once, over the traits in `games`. The only difference between games that it
//! knows of is whether a value is proved or estimated.
//!
//! [`Coach`] runs in the worker. The page links only [`ladder`] and [`quick`], which use no solver.
//! `docs/coach.md` and `docs/puzzles.md` say how the claims are checked.

mod animation;
mod answer;
mod hint;
pub mod ladder;
mod lessons;
mod puzzles;
pub mod quick;
mod review;
mod say;
mod sketch;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turn;
mod values;
pub mod workshop;

pub use answer::Coach;

/// Every sentence that the coach can say, for the tests of the catalogues.
#[cfg(test)]
pub const SIGNATURES: &[&[&str]] =
    &[say::SIGNATURES, lessons::say::SIGNATURES, puzzles::say::SIGNATURES];
