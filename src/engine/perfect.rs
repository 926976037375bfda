//! Perfect's choice: among the best moves, those that give the opponent the most ways to go wrong.

use super::heuristics::obvious_moves;
use super::{Analysis, Bounds, Goal, Score, Solver, most_promising};
use crate::rules::{Position, Squares};

/// On a board this small, traps are counted against an opponent who may play any move. On a larger
/// one, the opponent is assumed to take wins and block, so a simple threat is no trap.
const SMALL_AREA: usize = 9;

/// With this few squares left, there is time to look for traps one turn further on.
const FEW_SQUARES: usize = 13;

/// Probability 1 in fixed point. Every number up to 16 divides it, so that dividing by a number of
/// replies is exact and equal probabilities compare equal.
const CERTAIN: usize = 720_720;

/// The equally good moves of an unfinished position, found within `budget`.
pub fn moves(position: &Position, solver: &mut Solver, budget: u64) -> Squares {
    let start = solver.visited();
    let analysis = solver.solve(position, Goal::Best, budget, &mut |_| ());
    // Among equally good moves, prefer a win or a block. So it blocks even in a lost position, as a
    // person would.
    let natural = analysis.strongest() & obvious_moves(position);
    let strongest = if natural.is_empty() { analysis.strongest() } else { natural };
    let Some(Bounds { worst: value, .. }) = analysis.bounds().filter(|value| value.is_exact())
    else {
        return most_promising(position, strongest, 1);
    };
    // Every reply to a winning move loses, so none of them sets more traps than another.
    let distinct = position.distinct(strongest);
    if value > Score::DRAW || !distinct.has_many() {
        return strongest;
    }

    // Looking for traps is optional, so give it at most half of the budget.
    let spare = (budget - (solver.visited() - start)).min(budget / 2);
    let few_left = position.free().len() <= FEW_SQUARES;
    let is_small = position.rules().area() <= SMALL_AREA;
    let mut counter = TrapCounter { solver, losing: value < Score::DRAW, end: 0 };
    let (mut most, mut trickiest) = (0, Squares::NONE);
    for square in distinct.iter() {
        counter.end = counter.solver.visited() + spare / distinct.len() as u64;
        let next = position.after(square);
        let traps =
            if is_small { counter.count(&next, true) } else { counter.chance(&next, few_left) };
        if traps > most {
            (most, trickiest) = (traps, Squares::NONE);
        }
        if traps == most {
            trickiest |= position.symmetric_squares(square);
        }
    }
    // On a larger board, break ties by the heuristic, as building lines creates later traps.
    if is_small { trickiest } else { most_promising(position, trickiest, 2) }
}

/// Counts the ways in which the other side can go wrong after a move.
struct TrapCounter<'a> {
    solver: &'a mut Solver,
    /// Whether Perfect is losing. If so, a reply that only draws is also a mistake.
    losing: bool,
    /// The count of visited positions at which to stop.
    end: u64,
}

impl TrapCounter<'_> {
    /// How many of the other side's next moves are proved to be mistakes. With `look_further`, it
    /// counts pairs of that side's next two moves. On Classic, two turns are enough to beat random
    /// play as often as any player can without risking a loss.
    fn count(&mut self, position: &Position, look_further: bool) -> usize {
        let mistakes = self.mistakes(position);
        if !look_further || position.is_over() {
            return mistakes.len();
        }
        let second_moves = position.free().len().saturating_sub(2).max(1);
        let mut total = mistakes.len() * second_moves;
        for reply in position.distinct(position.free() - mistakes).iter() {
            let later = position.after(reply);
            let answers = later.distinct(self.analyse(&later, Goal::Best).strongest());
            let most = answers.iter().map(|answer| self.count(&later.after(answer), false)).max();
            total += position.symmetric_squares(reply).len() * most.unwrap_or(0);
        }
        total
    }

    /// The probability, out of [`CERTAIN`], that the other side makes a mistake on this turn, or
    /// with `look_further` on this turn or the next. That side is assumed to take wins and block,
    /// and otherwise to move at random.
    fn chance(&mut self, position: &Position, look_further: bool) -> usize {
        if position.is_over() {
            return 0;
        }
        let replies = obvious_moves(position);
        let mistakes = self.mistakes(position) & replies;
        let mut total = mistakes.len() * CERTAIN;
        if look_further {
            for reply in position.distinct(replies - mistakes).iter() {
                let later = position.after(reply);
                let answers = later.distinct(self.analyse(&later, Goal::Best).strongest());
                let most =
                    answers.iter().map(|answer| self.chance(&later.after(answer), false)).max();
                total += position.symmetric_squares(reply).len() * most.unwrap_or(0);
            }
        }
        total / replies.len()
    }

    /// The other side's moves that are proved to make its result worse.
    fn mistakes(&mut self, position: &Position) -> Squares {
        (self.analyse(position, Goal::Every)).moves_where(|reply| {
            reply.best < Score::DRAW || self.losing && reply.best == Score::DRAW
        })
    }

    fn analyse(&mut self, position: &Position, goal: Goal) -> Analysis {
        self.solver.solve(position, goal, self.end - self.solver.visited(), &mut |_| ())
    }
}
