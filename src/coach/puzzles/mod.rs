//! Puzzles on the line boards: making them, checking a link's, judging moves and giving help.
//!
//! `docs/puzzles.md` describes the kinds, the ladder and the daily.

mod almanac;
mod check;
mod daily;
mod help;
mod judge;
mod own;
mod proof;
mod recipe;
mod refute;
pub mod say;
mod steps;
#[cfg(test)]
mod tests;
mod theme;

pub use almanac::daily_table;
pub use check::check;
pub use help::{hint, solution};
pub use judge::judge;
pub use steps::LADDER;

use crate::engine::seeded;
use crate::protocol::{Msg, Order, Puzzle};

/// The puzzle that `order` asks for, or why there is none.
pub fn make(order: &Order) -> Result<Puzzle, Msg> {
    match *order {
        Order::Daily(day) => check(&daily::claim(day).ok_or_else(say::puzzle_no_daily)?),
        Order::Ladder { step, theme, kind, seed } => {
            let mut random = seeded(u64::from(step) << 32 | u64::from(seed));
            let recipe = steps::nearest(step, theme, kind, &mut random);
            recipe.and_then(|recipe| recipe.make(&mut random)).ok_or_else(say::puzzle_no_such_kind)
        }
        Order::Own { ref games, ref done } => {
            own::first_mistake(games, done).ok_or_else(say::puzzle_no_mistakes)
        }
    }
}
