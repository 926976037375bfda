//! Implements [`Analyst`] for the plain boards with the exact solver. It always proves whether a
//! position is won, drawn or lost. Only the search for how many moves that takes has a budget.

use super::reason::{pattern, reason};
use super::{puzzles, tactics};
use crate::engine::{Analysis, Extent, Goal, Level, PAGE_BUDGET, Random, most_promising};
use crate::games::{
    Aim, Analyst, Appraisal, Effort, Engines, Pattern, Reason, Recipe, Theme, Value,
};
use crate::rules::{Mark, Position, Square};

/// A study proves its results first. If that visits fewer positions than this, the remainder is
/// spent on finding how many moves each win or loss takes.
const STUDY_BUDGET: u64 = 1_200_000;

impl Analyst for Position {
    fn reply(&self, _: &mut Engines, level: Level, seed: u32) -> Option<Square> {
        level.choose(self, seed.into())
    }

    fn appraise(&self, engines: &mut Engines, effort: Effort) -> Appraisal {
        let (goal, budget) = match effort {
            Effort::Quick => (Goal::Best, 15_000),
            Effort::EveryMove => (Goal::Every, 15_000),
            Effort::Repeatable => (Goal::Best, 50_000),
            // This finds the fastest win or the longest defence in all but the most open games.
            Effort::Full => (Goal::Best, PAGE_BUDGET / 2),
        };
        let result = engines.solver.prove(self, Extent::Position, &mut |_| ());
        appraisal(self, &engines.solver.resume(self, result, goal, budget, &mut |_| ()))
    }

    /// Never pauses, and calls `progress` at least every 1.5 million positions.
    fn study(
        &self,
        engines: &mut Engines,
        progress: &mut dyn FnMut(Vec<(Square, Value)>),
    ) -> Option<Appraisal> {
        let solver = &mut engines.solver;
        let mut report = |analysis: &Analysis| progress(values(analysis));
        let results = solver.prove(self, Extent::EveryMove, &mut report);
        // With this many free squares, finding the distances and then the best line takes long
        // enough that it is worth reporting partial results before each.
        let is_open = self.free().len() > 16;
        if is_open {
            report(&results);
        }
        let budget = STUDY_BUDGET.saturating_sub(solver.visited());
        let analysis = solver.resume(self, results, Goal::Every, budget, &mut |_| ());
        if is_open {
            report(&analysis);
        }
        Some(appraisal(self, &analysis))
    }

    fn wins_within(
        &self,
        engines: &mut Engines,
        mark: Mark,
        moves: u8,
        budget: &mut u64,
    ) -> Option<bool> {
        // In misère the game ends one ply later, when the loser has to complete a line.
        let plies = 2 * usize::from(moves) + usize::from(self.rules().is_misere());
        let plies = plies.saturating_sub(usize::from(mark == self.turn()));
        let start = engines.solver.visited();
        let wins = engines.solver.wins_within(self, mark, plies, *budget);
        *budget -= engines.solver.visited() - start;
        wins
    }

    fn threats(&self, mark: Mark) -> Pattern {
        match self.rules().is_misere() {
            true => Pattern::default(),
            false => tactics::gaps(self, mark, 1, self.completing(mark)),
        }
    }

    fn explain(&self, square: Square, values: &[(Square, Value)]) -> (Reason, Pattern) {
        let reason = reason(self, square, values);
        (reason, pattern(self, square, reason))
    }

    /// Breaks ties between moves with the same reason by the engine's heuristic score.
    fn easiest_to_explain(&self, equals: &[Square], values: &[(Square, Value)]) -> Option<Square> {
        let reasons: Vec<_> = equals.iter().map(|&it| (it, reason(self, it, values))).collect();
        let simplest = reasons.iter().map(|entry| entry.1).min()?;
        let squares = reasons.iter().filter(|entry| entry.1 == simplest).map(|entry| entry.0);
        most_promising(self, squares.collect(), 1).first()
    }

    fn puzzle_candidates(&self, recipe: Recipe, random: &mut Random) -> Vec<Vec<Square>> {
        puzzles::puzzle_candidates(self, recipe, random)
    }

    fn theme(&self, aim: Aim, answers: &[Square]) -> Option<Theme> {
        puzzles::theme(self, aim, answers.iter().copied().collect())
    }
}

fn appraisal(position: &Position, analysis: &Analysis) -> Appraisal {
    let (values, strongest) = (values(analysis), Vec::from_iter(analysis.strongest().iter()));
    let best_line = Vec::from_iter(position.easiest_to_explain(&strongest, &values));
    Appraisal { value: analysis.value().into(), values, best_line }
}

fn values(analysis: &Analysis) -> Vec<(Square, Value)> {
    analysis.verdicts().map(|(square, verdict)| (square, verdict.into())).collect()
}
