//! Hints, values, reviews, lessons and puzzles, as data that is ready to display.
//!
//! It is generic over the traits in `games`, so all the games share one implementation. The main
//! difference between them here is whether values are proved or estimated.
//!
//! [`Coach`] runs in the worker. The page links only [`ladder`] and [`quick`], which use no solver.
//! `testing/claims/` says what each sentence claims, and checks it.

mod animation;
mod answer;
mod gain;
mod hint;
pub mod ladder;
mod lessons;
mod puzzles;
pub mod quick;
mod review;
mod say;
mod scene_builder;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turn;
mod values;
pub mod workshop;

pub use answer::Coach;
pub use say::{gomoku_makes, threat_name};

/// Every sentence that the coach can say, for the tests of the catalogues.
#[cfg(test)]
pub const SIGNATURES: &[&[&str]] =
    &[say::SIGNATURES, lessons::say::SIGNATURES, puzzles::say::SIGNATURES];
