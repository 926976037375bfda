//! Implements [`Analyst`] for five in a row. Moves and values come from the engine. Puzzles use
//! only the prover, so retuning the engine never changes them.

use std::cmp::Reverse;

use super::shapes::Grid;
use super::{from_gomoku, puzzles, reason};
use crate::engine::{Level, Random};
use crate::games::{
    Aim, Analyst, Appraisal, Deepening, Effort, Engines, Gain, Line, Mark, NO_MOVE_LIMIT, Pattern,
    Reason, Recipe, Square, Theme, Value, value_of,
};
use crate::gomoku::Position;

impl Analyst for Position {
    fn reply(&self, engines: &mut Engines, level: Level, seed: u32) -> Option<Square> {
        engines.gomoku.reply(self, level, seed).map(from_gomoku)
    }

    fn appraise(&self, engines: &mut Engines, effort: Effort) -> Appraisal {
        engines.gomoku.appraise(self, effort)
    }

    fn study(
        &self,
        engines: &mut Engines,
        progress: &mut dyn FnMut(Vec<(Square, Value)>),
    ) -> Option<Appraisal> {
        progress(self.appraise(engines, Effort::EveryMove).values);
        Some(engines.gomoku.study(self))
    }

    fn deepen(&self, engines: &mut Engines, heartbeat: &mut dyn FnMut()) -> Option<Deepening> {
        Some(engines.gomoku.deepen(self, heartbeat))
    }

    /// With no limit on the moves, a win by fours and threes can be found, but none can be ruled
    /// out.
    fn wins_within(
        &self,
        engines: &mut Engines,
        mark: Mark,
        moves: u8,
        budget: &mut u64,
    ) -> Option<bool> {
        engines.gomoku.prove(budget, |prover, budget| match moves {
            NO_MOVE_LIMIT => prover.forced_win(self, mark, budget).ok()?.map(|_| true),
            _ => prover.can_win(self, mark, moves, budget).ok(),
        })
    }

    fn shortest_chain(
        &self,
        engines: &mut Engines,
        moves: u8,
        budget: &mut u64,
    ) -> Option<Vec<Square>> {
        let chain =
            engines.gomoku.prove(budget, |it, budget| it.shortest_chain(self, moves, budget));
        Some(chain.ok()?.into_iter().flatten().map(from_gomoku).collect())
    }

    fn threats(&self, mark: Mark) -> Pattern {
        reason::fives(&Grid::of(self), mark)
    }

    fn explain(&self, square: Square, values: &[(Square, Value)]) -> (Reason, Pattern) {
        reason::explain(self, square, value_of(square, values))
    }

    fn gain(&self, line: &[Square]) -> (Gain, Vec<Line>) {
        reason::gain(self, line[0])
    }

    /// Most of the board is far from the play, so ties go to the square on the fullest lines.
    fn easiest_to_explain(&self, equals: &[Square], values: &[(Square, Value)]) -> Option<Square> {
        let grid = Grid::of(self);
        equals
            .iter()
            .copied()
            .min_by_key(|&it| (self.explain(it, values).0, Reverse(grid.promise(it))))
    }

    fn puzzle_candidates(&self, recipe: Recipe, random: &mut Random) -> Vec<Vec<Square>> {
        puzzles::puzzle_candidates(self, recipe, random)
    }

    fn theme(&self, aim: Aim, answers: &[Square]) -> Option<Theme> {
        puzzles::theme(self, aim, answers)
    }
}
