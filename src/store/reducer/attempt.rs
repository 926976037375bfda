//! What solving, missing and asking for help do, in a puzzle or in a lesson's step.

use crate::protocol::{Aim, Animation, Judgement, Progress};
use crate::records::{GameResult, PuzzleRecord, Source};
use crate::store::showing::HintLevel;
use crate::store::{Attempt, Milestone, Stage, State};

impl State {
    pub(super) fn accept_judgement(&mut self, judgement: Judgement) {
        if let Some(attempt) = self.sessions.activity_mut().attempt_mut() {
            attempt.accept(&judgement);
        }
        match judgement.progress {
            Progress::Open => {}
            Progress::Solved => {
                self.award_stars();
                let today = self.now.today;
                let streak = self.records.daily_streak(today);
                self.update_puzzle(|record| {
                    record.progress = Progress::Solved;
                    // One that was begun on its day may be finished after midnight.
                    record.is_late |= record.source == Source::Daily && record.id + 1 < today.0;
                });
                self.mark_ending(
                    GameResult::Win,
                    Milestone::of_streak(streak, self.records.daily_streak(today)),
                );
            }
            Progress::Failed => {
                self.mark_ending(GameResult::Loss, None);
                self.count_slip();
                self.update_puzzle(|record| record.misses = record.misses.saturating_add(1));
            }
        }
        self.play_animation(judgement.animation);
    }

    pub(super) fn show_answer(&mut self) {
        self.stop_animation();
        let Some(attempt) = self.sessions.activity_mut().attempt_mut() else { return };
        attempt.take_back(0);
        attempt.stage = Stage::Asking;
        // It costs what the same help would by hints, which is two for each move.
        let moves = if let Aim::WinIn(moves) = attempt.puzzle.aim { moves } else { 1 };
        let bits = (0..moves.into()).flat_map(|made| {
            [HintLevel::Idea, HintLevel::Answer].map(|level| PuzzleRecord::hint_bit(made, level))
        });
        self.count_help(bits.sum());
        self.update_puzzle(|record| record.progress = Progress::Failed);
    }

    pub(super) fn play_solution(&mut self, solution: Animation) {
        if let Some(attempt) = self.sessions.activity_mut().attempt_mut() {
            attempt.stage = Stage::Shown;
        }
        self.play_animation(solution);
    }

    /// Counts a hint for the move in hand.
    pub(super) fn count_hint(&mut self, level: HintLevel) {
        if let Some(Attempt { puzzle, game, .. }) = self.activity().attempt() {
            let own_moves = (game.len() - puzzle.start.len()) / 2;
            self.count_help(PuzzleRecord::hint_bit(own_moves as u32, level));
        }
    }

    /// `hints` has the bits of [`PuzzleRecord::hints`].
    fn count_help(&mut self, hints: u32) {
        self.count_slip();
        self.update_puzzle(|record| record.hints |= hints);
    }

    /// Changes the record of the puzzle on the board, if there is one.
    fn update_puzzle(&mut self, change: impl FnOnce(&mut PuzzleRecord)) {
        if let Some(id) = self.puzzle_record().map(|record| record.id) {
            self.records.update_puzzle(id, self.now.seconds, change);
        }
    }
}
