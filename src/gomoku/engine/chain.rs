//! A quick look for a win by fours, where the main search stops. It may miss one.

use super::board::Board;
use super::geometry::in_line_with;
use super::search::win_in;
use super::tactics::Situation;
use crate::engine::{Budget, OutOfBudget};
use crate::gomoku::squares::Squares;

/// The worth of a four with an open two. A four that does less along its other lines seldom leads
/// on.
const LEAST_WORTH: u8 = 51;

/// The score of a win by fours that starts on one of these squares. Each later four is in line with
/// the one before.
pub fn score(
    board: &Board,
    starts: Squares,
    budget: &mut Budget,
) -> Result<Option<i32>, OutOfBudget> {
    let mover = board.mover;
    for square in board.fours(mover) & starts {
        if board.pattern(mover, square).worth < LEAST_WORTH {
            continue;
        }
        let Some(block) = board.completion(mover, square) else { continue };
        budget.spend()?;
        let mut next = board.after(square);
        if next.fours(mover).is_empty() {
            continue;
        }
        next.place(block);
        let found = match next.situation() {
            Situation::Wins(_, moves) => Some(win_in(&next, 2 * i32::from(moves) - 1)),
            Situation::Loses(_) => None,
            Situation::MustBlock(reply) => score(&next, Squares::from_iter([reply]), budget)?,
            Situation::Open => score(&next, in_line_with(square), budget)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
