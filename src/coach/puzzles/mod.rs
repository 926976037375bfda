//! Puzzles: generating them, validating those from links, judging moves and giving help.
//!
//! `docs/coach.md` describes the kinds, the ladder and the daily.

mod check;
mod daily;
mod daily_table;
mod help;
mod judge;
mod make;
mod own;
mod proof;
mod refute;
pub mod say;
#[cfg(test)]
mod tests;
mod worksheet;

pub use check::check;
pub use daily_table::daily_table;
pub use help::{hint, solution};
pub use judge::judge;
pub use make::{from_recipe, make};
pub use worksheet::worksheet;
