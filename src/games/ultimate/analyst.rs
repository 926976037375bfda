//! Implements [`Analyst`] for Ultimate. Moves and values come from the engine, which can prove only
//! endgames. Puzzles use only the prover, so retuning the engine never changes them.

use super::tactics::{big_lines, finishers};
use super::{from_ultimate, puzzles, reason, to_ultimate};
use crate::engine::{Budget, Level, Random};
use crate::games::{
    Aim, Analyst, Appraisal, Deepening, Effort, Engines, Gain, Line, Mark, Pattern, Reason, Recipe,
    Square, Theme, Value, value_of,
};
use crate::ultimate::{MOST_MOVES, Position, Prover};

impl Analyst for Position {
    fn reply(&self, engines: &mut Engines, level: Level, seed: u32) -> Option<Square> {
        engines.ultimate.reply(self, level, seed).map(from_ultimate)
    }

    fn appraise(&self, engines: &mut Engines, effort: Effort) -> Appraisal {
        engines.ultimate.appraise(self, effort)
    }

    fn study(
        &self,
        engines: &mut Engines,
        progress: &mut dyn FnMut(Vec<(Square, Value)>),
    ) -> Option<Appraisal> {
        engines.ultimate.study(self, progress)
    }

    fn deepen(&self, engines: &mut Engines, heartbeat: &mut dyn FnMut()) -> Option<Deepening> {
        Some(engines.ultimate.deepen(self, heartbeat))
    }

    fn wins_within(
        &self,
        engines: &mut Engines,
        mark: Mark,
        moves: u8,
        budget: &mut u64,
    ) -> Option<bool> {
        let (prover, allowance) =
            (engines.prover.get_or_insert_with(Prover::new), &mut Budget::new(*budget));
        let wins = prover.can_win(self, mark, moves.min(MOST_MOVES), allowance);
        *budget = allowance.left();
        wins.ok()
    }

    /// Only the side to move has threats, as the other side does not yet know where it will be
    /// sent.
    fn threats(&self, mark: Mark) -> Pattern {
        let squares = if mark == self.turn() { finishers(self) } else { Vec::new() };
        let lines = squares.iter().flat_map(|&it| big_lines(&self.after(it), mark)).collect();
        Pattern { squares: squares.into_iter().map(from_ultimate).collect(), lines }
    }

    fn explain(&self, square: Square, values: &[(Square, Value)]) -> (Reason, Pattern) {
        match to_ultimate(square).filter(|_| !value_of(square, values).is_loss()) {
            Some(square) => reason::explain(self, square),
            None => (Reason::Lost, Pattern::default()),
        }
    }

    fn gain(&self, line: &[Square]) -> (Gain, Vec<Line>) {
        reason::gain(self, &Vec::from_iter(line.iter().copied().filter_map(to_ultimate)))
    }

    fn puzzle_candidates(&self, _: Recipe, random: &mut Random) -> Vec<Vec<Square>> {
        puzzles::puzzle_candidates(self, random)
    }

    fn theme(&self, aim: Aim, _: &[Square]) -> Option<Theme> {
        puzzles::theme(self, aim)
    }
}
