//! What the worker's answers, hints and Show the answer do to a puzzle and to its record.

use super::{Content, PuzzleState};
use crate::protocol::{Answer, Day, Judgement, Progress, Puzzle, Request};
use crate::records::{GameResult, HintLevel, PuzzleRecord, Record, Source};
use crate::store::common::{Command, Common};
use crate::store::{Activity, Attempt, Milestone};

impl PuzzleState {
    pub const fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        if let Content::Ready(attempt) = &mut self.current.content { Some(attempt) } else { None }
    }

    /// Applies the worker's answer that the puzzle is waiting for. Returns true if it had come.
    pub fn apply_answer(&mut self, common: &mut Common) -> bool {
        let answer = match &mut self.current.content {
            Content::Making(spec) => common.worker.take(&Request::Make(spec.clone())),
            Content::Ready(attempt) => attempt.apply_answer(common),
        };
        match answer {
            None => return false,
            Some(Answer::Puzzle(puzzle)) => self.begin(puzzle, common),
            Some(Answer::Judgement(Judgement { progress, .. })) => self.judged(progress, common),
            Some(Answer::Refusal(why)) => {
                self.current = self.earlier.pop().unwrap_or_default();
                common.emit(Command::PuzzleRefused(why));
            }
            Some(_) => {}
        }
        true
    }

    /// Lets the player start, now that the puzzle is made or checked.
    pub(super) fn begin(&mut self, puzzle: Puzzle, common: &mut Common) {
        let run = &mut self.current;
        let is_daily = run.source == Source::Daily;
        common.records.put(Record::Puzzle(PuzzleRecord {
            is_late: is_daily && run.id < common.now.today.0,
            timestamp: common.timestamp(),
            ..PuzzleRecord::new(run.id, run.source, &puzzle)
        }));
        let mut attempt = Attempt::new(puzzle);
        if is_daily && common.records.is_daily_solved(Day(run.id)) {
            attempt.ask_for_answer();
        }
        run.content = Content::Ready(attempt);
        self.next_seed.get_or_insert(common.now.seed);
    }

    fn judged(&self, progress: Progress, common: &mut Common) {
        match progress {
            Progress::Open => {}
            Progress::Solved => {
                let today = common.now.today;
                let streak = common.records.daily_streak(today);
                self.update_record(common, |record| {
                    record.progress = Progress::Solved;
                    // One that was begun on its day may be finished after midnight.
                    record.is_late |= record.source == Source::Daily && record.id + 1 < today.0;
                });
                let milestone = Milestone::of_streak(streak, common.records.daily_streak(today));
                common.emit(Command::ShowResult(Activity::Puzzle, GameResult::Win, milestone));
            }
            Progress::Failed => {
                self.update_record(common, |record| {
                    record.misses = record.misses.saturating_add(1)
                });
                common.emit(Command::ShowResult(Activity::Puzzle, GameResult::Loss, None));
            }
        }
    }

    /// Counts a hint for the move that the player is about to make.
    pub fn count_hint(&self, level: HintLevel, common: &mut Common) {
        if let Some(attempt) = self.current.attempt() {
            let bit = PuzzleRecord::hint_bit(attempt.moves_made() as u32, level);
            self.update_record(common, |record| record.hints |= bit);
        }
    }

    /// The answer costs what the same help would by hints, which is two for each move.
    pub fn show_answer(&mut self, common: &mut Common) {
        let Some(attempt) = self.attempt_mut() else { return };
        attempt.ask_for_answer();
        let moves = attempt.puzzle.aim.moves_to_win().unwrap_or(1);
        let bits = (0..moves.into()).flat_map(|made| {
            [HintLevel::Idea, HintLevel::Answer].map(|level| PuzzleRecord::hint_bit(made, level))
        });
        self.update_record(common, |record| {
            record.hints |= bits.sum::<u32>();
            record.progress = Progress::Failed;
        });
    }

    fn update_record(&self, common: &mut Common, change: impl FnOnce(&mut PuzzleRecord)) {
        if !self.current.is_retry() {
            common.records.update_puzzle(self.current.id, common.now.seconds, change);
        }
    }
}
