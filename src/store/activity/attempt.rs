//! A go at a position with a goal. Puzzles, second tries and the steps of lessons all use it.

use super::Activity;
use crate::games::{Game, Keyword, Square};
use crate::protocol::{Aim, Answer, Progress, Puzzle, Request};
use crate::store::records::Finish;
use crate::store::reducer::Done;
use crate::store::state::Disclosure;
use crate::store::{State, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Its claim came from a link or an old save, and is not yet trusted.
    Checking,
    Turn,
    /// The coach has yet to answer the last move.
    Judging,
    Failed,
    Solved,
    /// The player has asked for the answer, which is on its way.
    Asking,
    Shown,
}

impl Keyword for Stage {
    const ALL: &[Self] = &[
        Self::Checking,
        Self::Turn,
        Self::Judging,
        Self::Failed,
        Self::Solved,
        Self::Asking,
        Self::Shown,
    ];
    const WORDS: &str = "checking turn judging failed solved asking shown";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The puzzle's start, and the moves made since.
    pub game: Game,
    pub stage: Stage,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: puzzle.start.clone(), puzzle, stage: Stage::Turn }
    }

    pub fn request(&self) -> Option<Request> {
        let puzzle = self.puzzle.clone();
        match self.stage {
            Stage::Checking => Some(Request::Check(puzzle)),
            Stage::Judging => Some(Request::Judge(puzzle, self.game.clone())),
            Stage::Asking => Some(Request::Solution(puzzle)),
            Stage::Turn | Stage::Failed | Stage::Solved | Stage::Shown => None,
        }
    }

    pub(super) fn check_turn(&self) -> Done {
        match self.stage {
            Stage::Turn => Ok(()),
            Stage::Checking | Stage::Asking => Err(say::not_ready()),
            Stage::Judging => Err(say::out_of_turn(self.game.turn())),
            Stage::Failed | Stage::Shown => Err(say::try_again_first()),
            Stage::Solved => Err(say::already_solved()),
        }
    }

    pub(super) fn play(&mut self, square: Square) {
        if self.game.play(square).is_ok() {
            self.stage = Stage::Judging;
        }
    }

    /// The player's previous turn, while the goal is not met.
    pub fn undo_target(&self) -> Option<usize> {
        let start = self.puzzle.start.len();
        match self.stage {
            Stage::Checking | Stage::Solved => None,
            Stage::Asking | Stage::Shown => Some(start),
            _ => (start..self.game.len()).rfind(|count| (count - start).is_multiple_of(2)),
        }
    }

    pub(super) fn take_back(&mut self, count: usize) {
        self.game = self.game.truncated(count.max(self.puzzle.start.len()));
        self.stage = Stage::Turn;
    }
}

impl State {
    /// How the attempt on the board stands. A daily stays solved while its answer is shown.
    pub(in crate::store) fn progress(&self) -> Option<Progress> {
        Some(match self.desk.activity.attempt()?.stage {
            Stage::Solved => Progress::Solved,
            Stage::Asking | Stage::Shown if self.solved_daily().is_some() => Progress::Solved,
            Stage::Failed | Stage::Asking | Stage::Shown => Progress::Failed,
            Stage::Checking | Stage::Turn | Stage::Judging => Progress::Open,
        })
    }

    /// Takes the answer to the attempt's request.
    pub(in crate::store) fn hear_of_attempt(&mut self, answer: Answer) {
        let Some(attempt) = self.desk.activity.attempt_mut() else { return };
        match answer {
            Answer::Judgement(judgement) => {
                if let Some(last) = judgement.film.last()
                    && judgement.progress != Progress::Failed
                {
                    attempt.game = last.game.clone();
                }
                attempt.stage = match judgement.progress {
                    Progress::Open => Stage::Turn,
                    Progress::Solved => Stage::Solved,
                    Progress::Failed => Stage::Failed,
                };
                match judgement.progress {
                    Progress::Open => {}
                    Progress::Solved => self.count_solve(),
                    Progress::Failed => self.count_miss(),
                }
                self.show(judgement.film);
            }
            Answer::Film(film) => {
                attempt.stage = Stage::Shown;
                self.show(film);
            }
            Answer::Puzzle(puzzle) => self.set_puzzle(puzzle),
            other => self.drop_puzzle(other),
        }
    }

    pub(in crate::store) fn show_answer(&mut self) {
        self.show(Vec::new());
        if let Some(attempt) = self.desk.activity.attempt_mut() {
            attempt.take_back(0);
            attempt.stage = Stage::Asking;
            // It costs what the same help would by hints, which is two for each move.
            let moves = if let Aim::WinIn(moves) = attempt.puzzle.aim { moves } else { 1 };
            self.count_help(!u32::MAX.unbounded_shl(2 * u32::from(moves)));
            self.give_up_puzzle();
        }
    }

    fn count_solve(&mut self) {
        self.celebrate(Finish::Win);
        match self.desk.activity {
            Activity::Lesson(_) => self.solve_step(),
            _ => self.solve_puzzle(),
        }
    }

    fn count_miss(&mut self) {
        self.celebrate(Finish::Loss);
        match &mut self.desk.activity {
            Activity::Lesson(learning) => learning.slip(),
            _ => self.miss_puzzle(),
        }
    }

    /// Counts a hint for the move in hand.
    pub(super) fn count_hint(&mut self, dose: Disclosure) {
        if let Some(Attempt { puzzle, game, .. }) = self.desk.activity.attempt() {
            self.count_help((dose as u32).unbounded_shl((game.len() - puzzle.start.len()) as u32));
        }
    }

    fn count_help(&mut self, hints: u32) {
        match &mut self.desk.activity {
            Activity::Lesson(learning) => learning.slip(),
            _ => self.update_puzzle(&|record| record.hints |= hints),
        }
    }
}
