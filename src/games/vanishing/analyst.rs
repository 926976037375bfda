//! Vanishing's analyst. The whole game is solved, so every answer is exact at every effort.

use super::{puzzles, reason};
use crate::engine::{Level, Random, Verdict};
use crate::games::{
    Aim, Analyst, Appraisal, Effort, Engines, Mark, Pattern, Reason, Recipe, Square, Theme, Value,
    value_of,
};
use crate::vanishing::{MOVE_LIMIT, Position};

impl Analyst for Position {
    fn reply(&self, engines: &mut Engines, level: Level, seed: u32) -> Option<Square> {
        engines.vanishing.get_or_insert_default().choose(self, level, seed.into())
    }

    fn appraise(&self, engines: &mut Engines, _: Effort) -> Appraisal {
        let solver = engines.vanishing.get_or_insert_default();
        let value = |square| Some((square, solver.verdict(self, square).ok()?.into()));
        let values: Vec<_> = self.legal_moves().filter_map(value).collect();
        let score = |square| solver.score(self, square, MOVE_LIMIT);
        let top = self.legal_moves().map(score).max();
        let equals: Vec<_> = self.legal_moves().filter(|&it| Some(score(it)) == top).collect();
        let best = self.easiest_to_explain(&equals, &values);
        let value = best.map_or(Value::Unknown, |best| value_of(best, &values));
        Appraisal { value, values, best_line: Vec::from_iter(best) }
    }

    fn wins_within(
        &self,
        engines: &mut Engines,
        mark: Mark,
        moves: u8,
        _: &mut u64,
    ) -> Option<bool> {
        let solver = engines.vanishing.get_or_insert_default();
        let is_in_time = |needed: Option<u8>| needed.is_some_and(|needed| needed <= moves);
        let mut verdicts = self.legal_moves().flat_map(|square| solver.verdict(self, square));
        Some(match mark == self.turn() {
            true => verdicts.any(|it| matches!(it, Verdict::Win(needed) if is_in_time(needed))),
            false => verdicts.all(|it| matches!(it, Verdict::Loss(needed) if is_in_time(needed))),
        })
    }

    fn threats(&self, mark: Mark) -> Pattern {
        reason::threat(self, mark).unwrap_or_default()
    }

    fn explain(&self, square: Square, values: &[(Square, Value)]) -> (Reason, Pattern) {
        reason::explain(self, square, values)
    }

    fn puzzle_candidates(&self, recipe: Recipe, random: &mut Random) -> Vec<Vec<Square>> {
        puzzles::puzzle_candidates(self, recipe, random)
    }

    fn theme(&self, aim: Aim, answers: &[Square]) -> Option<Theme> {
        puzzles::theme(self, aim, answers)
    }
}
