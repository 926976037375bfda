//! Perfect's choice: a best move, and of those the one that gives most chances to go wrong.

use super::{Analysis, Bounds, Goal, Score, Solver, most_promising};
use crate::rules::{Position, Squares};

/// With this few squares left, traps are also counted one turn further on. On Classic that is
/// enough to beat random play as often as any faultless player can.
const FEW_SQUARES: usize = 9;

/// The equally good moves of an unfinished position, found within `budget`.
pub fn moves(position: &Position, solver: &mut Solver, budget: u64) -> Squares {
    let start = solver.visited();
    let analysis = solver.pursue(position, Goal::Best, budget, &mut |_| ());
    let strongest = analysis.strongest();
    let Some(Bounds { worst: value, .. }) = analysis.bounds().filter(|value| value.is_exact())
    else {
        return most_promising(position, strongest, 1);
    };
    // Every reply to a winning move loses, so none of them sets more traps than another.
    let distinct = position.distinct(strongest);
    if value > Score::DRAW || !distinct.has_many() {
        return strongest;
    }

    // Traps are a luxury, and are not worth the whole wait.
    let spare = (budget - (solver.visited() - start)).min(budget / 2);
    let few_left = position.free().len() <= FEW_SQUARES;
    let mut trapper = Trapper { solver, losing: value < Score::DRAW, end: 0 };
    let (mut most, mut trickiest) = (0, Squares::NONE);
    for square in distinct.iter() {
        trapper.end = trapper.solver.visited() + spare / distinct.len() as u64;
        let traps = trapper.count(&position.after(square), few_left);
        if traps > most {
            (most, trickiest) = (traps, Squares::NONE);
        }
        if traps == most {
            trickiest |= position.twins(square);
        }
    }
    // Earlier on, building lines is what makes the traps of later turns.
    if few_left { trickiest } else { most_promising(position, trickiest, 2) }
}

struct Trapper<'a> {
    solver: &'a mut Solver,
    /// Whether the other side has a win to throw away, and not just a draw.
    losing: bool,
    /// The count of visited positions at which to stop.
    end: u64,
}

impl Trapper<'_> {
    /// How many of the other side's next moves, or pairs of next moves, are proved to be slips.
    fn count(&mut self, position: &Position, look_further: bool) -> usize {
        let slips = (self.analyse(position, Goal::Every)).moves_where(|reply| {
            reply.best < Score::DRAW || self.losing && reply.best == Score::DRAW
        });
        if !look_further || position.is_over() {
            return slips.len();
        }
        let second_moves = position.free().len().saturating_sub(2).max(1);
        let mut total = slips.len() * second_moves;
        for reply in position.distinct(position.free() - slips).iter() {
            let later = position.after(reply);
            let answers = later.distinct(self.analyse(&later, Goal::Best).strongest());
            let most = answers.iter().map(|answer| self.count(&later.after(answer), false)).max();
            total += position.twins(reply).len() * most.unwrap_or(0);
        }
        total
    }

    fn analyse(&mut self, position: &Position, goal: Goal) -> Analysis {
        self.solver.pursue(position, goal, self.end - self.solver.visited(), &mut |_| ())
    }
}
