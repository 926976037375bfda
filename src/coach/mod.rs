//! Hints, values, reviews, lessons and puzzles, as finished data.
//!
//! [`Coach`] runs in the worker. The page links only [`ladder`] and [`quick`], which use no solver.
//! `docs/coach.md` and `docs/puzzles.md` say how the claims are checked.

mod answer;
mod hint;
pub mod ladder;
mod lessons;
mod puzzles;
pub mod quick;
mod reason;
mod replay;
mod review;
mod say;
mod sight;
mod tactics;
#[cfg(test)]
mod testing;
mod ultimate;
mod values;
pub mod workshop;

pub use answer::Coach;

/// Every sentence that the coach can say, for the tests of the catalogues.
#[cfg(test)]
pub const SIGNATURES: &[&[&str]] = &[
    say::SIGNATURES,
    lessons::say::SIGNATURES,
    puzzles::say::SIGNATURES,
    ultimate::say::SIGNATURES,
];
