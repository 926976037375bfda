//! What each move is worth, and the best line of play.
//!
//! Whether a move wins, draws or loses is always proved. Only how soon has a budget.

#[cfg(test)]
mod tests;

use super::reason::plainest_move;
use super::sight::line_position;
use crate::engine::{Analysis, Extent, Goal, Solver, Verdict};
use crate::games::Game;
use crate::protocol::{Value, Values};
use crate::rules::{Position, Square};

/// What is left of this many positions, once the results are proved, goes on exact distances.
const DISTANCE_BUDGET: u64 = 1_200_000;
/// What each move of a line may spend on finding the fastest win or the longest defence.
const LINE_BUDGET: u64 = 20_000;

/// The proved value of every move of an unfinished game on a line board. Any other has none.
///
/// `progress` hears what is known so far at least every 1.5 million positions, about a second,
/// whether or not anything is new. A small board seldom calls it.
pub fn values(game: &Game, progress: &mut dyn FnMut(Values)) -> Values {
    let Some(position) = line_position(game).filter(|position| !position.is_over()) else {
        return Values::default();
    };
    let mut solver = Solver::new();
    let mut tell = |analysis: &Analysis| {
        progress(Values { each: each(analysis), best_line: Vec::new() });
    };
    let results = solver.prove(&position, Extent::EveryMove, &mut tell);
    // Only on boards this open is there a wait for the rest.
    let is_open = position.free().len() > 16;
    if is_open {
        tell(&results);
    }
    let budget = DISTANCE_BUDGET.saturating_sub(solver.visited());
    let analysis = solver.resume(&position, results, Goal::Every, budget, &mut |_| ());
    if is_open {
        tell(&analysis);
    }

    let mut best_line = Vec::from_iter(plainest_move(&position, &analysis));
    if let Some(&first) = best_line.first() {
        let mut pulse = |_: &Analysis| tell(&analysis);
        best_line.extend(best_play(position.after(first), &mut |later| {
            let result = solver.prove(later, Extent::Position, &mut pulse);
            solver.resume(later, result, Goal::Best, LINE_BUDGET, &mut |_| ())
        }));
    }
    Values { each: each(&analysis), best_line }
}

/// Proves a position's result, and then spends up to `budget` on which moves are the very best.
pub fn appraise(solver: &mut Solver, position: &Position, budget: u64) -> Analysis {
    if position.is_over() {
        return Analysis::default();
    }
    let result = solver.prove(position, Extent::Position, &mut |_| ());
    solver.resume(position, result, Goal::Best, budget, &mut |_| ())
}

/// The moves that the coach would make for both sides, to the end of the game.
pub fn best_play(
    mut position: Position,
    analyse: &mut dyn FnMut(&Position) -> Analysis,
) -> Vec<Square> {
    let mut moves = Vec::new();
    while !position.is_over()
        && let Some(square) = plainest_move(&position, &analyse(&position))
    {
        moves.push(square);
        position = position.after(square);
    }
    moves
}

pub const fn value_of(verdict: Verdict) -> Value {
    match verdict {
        Verdict::Win(moves) => Value::Win(moves),
        Verdict::Draw => Value::Draw,
        Verdict::Loss(moves) => Value::Loss(moves),
        Verdict::Unknown => Value::Unknown,
    }
}

fn each(analysis: &Analysis) -> Vec<(Square, Value)> {
    analysis.verdicts().map(|(square, verdict)| (square, value_of(verdict))).collect()
}
