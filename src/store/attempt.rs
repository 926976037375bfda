//! An attempt at a position with a goal. Puzzles, second tries and the steps of lessons all use it.

use strum::{Display, EnumString};

use super::common::{Command, Common, TimerKind};
use super::game::REPLY_DELAY_MS;
use super::report::{Narrator, Report, rule_now};
use super::say;
use crate::games::{Game, Square};
use crate::protocol::{Answer, Judgement, Msg, Progress, Puzzle, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// The worker has yet to check its claim, such as "win in 2", which came from a link.
    Checking,
    /// It waits for the player's move.
    Turn,
    /// The coach has yet to answer the last move.
    Judging,
    Failed,
    Solved,
    /// The player has asked for the answer, which is on its way.
    Asking,
    /// The answer is on the board.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The puzzle's start, and the moves made since.
    pub game: Game,
    pub stage: Stage,
    /// Whether the pause between the player's move and the coach's answer is still running.
    is_pausing: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::at(puzzle.start.clone(), puzzle, Stage::Turn)
    }

    pub const fn at(game: Game, puzzle: Puzzle, stage: Stage) -> Self {
        Self { puzzle, game, stage, is_pausing: false }
    }

    pub const fn progress(&self) -> Progress {
        match self.stage {
            Stage::Checking | Stage::Turn | Stage::Judging => Progress::Open,
            Stage::Solved => Progress::Solved,
            Stage::Failed | Stage::Asking | Stage::Shown => Progress::Failed,
        }
    }

    /// How many of the player's moves have been replied to.
    pub fn moves_made(&self) -> usize {
        (self.game.len() - self.puzzle.start.len()) / 2
    }

    /// What it needs from the worker before it can go on.
    pub fn request(&self) -> Option<Request> {
        let puzzle = self.puzzle.clone();
        match self.stage {
            Stage::Checking => Some(Request::Check(puzzle)),
            Stage::Judging => Some(Request::Judge(puzzle, self.game.clone())),
            Stage::Asking => Some(Request::Solution(puzzle)),
            Stage::Turn | Stage::Failed | Stage::Solved | Stage::Shown => None,
        }
    }

    pub fn check_turn(&self) -> Result<(), Msg> {
        match self.stage {
            Stage::Turn => Ok(()),
            Stage::Checking | Stage::Asking => Err(say::not_ready()),
            Stage::Judging => Err(say::out_of_turn(self.game.turn())),
            Stage::Failed | Stage::Shown => Err(say::try_again_first()),
            Stage::Solved => Err(say::already_solved()),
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

    /// The player's side, and what they still have to do.
    pub fn goal(&self) -> Vec<Msg> {
        vec![say::you_are(self.puzzle.player()), say::goal(self.puzzle.aim, self.moves_made())]
    }

    pub fn narrator(&self) -> Narrator {
        Narrator { you: Some(self.puzzle.player()), ..Narrator::default() }
    }

    /// What the status line says. `coach` is what the coach's animation has said, `praise` is for a
    /// solution, and `goal` words the task.
    pub fn report(&self, coach: Vec<Msg>, praise: Msg, goal: impl Fn(&Self) -> Vec<Msg>) -> Report {
        let mut report = Report::from(coach);
        match self.stage {
            Stage::Checking => report.words.push(say::checking_puzzle()),
            Stage::Asking => report.words.push(say::coach_thinking()),
            Stage::Judging => {
                report.narration = self.narrator().last_move(&self.game);
                report.narration.push(say::thinking(say::mark(self.game.turn())));
            }
            Stage::Solved => report.words.push(praise),
            Stage::Turn | Stage::Failed | Stage::Shown if !report.words.is_empty() => {}
            Stage::Turn => {
                report.narration.extend(rule_now(&self.game));
                report.words = goal(self);
            }
            // The page was reloaded, so the animation of what went wrong is gone.
            Stage::Failed | Stage::Shown => {
                report.words = goal(&Self::new(self.puzzle.clone()));
                report.words.extend(self.game.last_move().map(say::goal_missed));
            }
        }
        report
    }
}

// Changes.
impl Attempt {
    /// Makes the player's move. The coach answers it after a pause, as the computer would.
    ///
    /// `Stage::Judging` makes [`request`](Self::request) ask the worker about the move. Once the
    /// answer has come and the pause is over, the root reducer calls `apply_answer`.
    pub fn play(&mut self, square: Square, common: &mut Common) {
        if self.game.play(square).is_ok() {
            (self.stage, self.is_pausing) = (Stage::Judging, true);
            common.timers.start(TimerKind::Judgement, REPLY_DELAY_MS);
        }
    }

    pub const fn end_pause(&mut self) {
        self.is_pausing = false;
    }

    /// Goes back to the position after `count` moves, but no further than the puzzle's start.
    pub fn take_back(&mut self, count: usize) {
        self.game = self.game.truncated(count.max(self.puzzle.start.len()));
        (self.stage, self.is_pausing) = (Stage::Turn, false);
    }

    pub fn ask_for_answer(&mut self) {
        self.take_back(0);
        self.stage = Stage::Asking;
    }

    /// Prepares it to come back on the board. An answer that was shown is played again.
    pub fn resume(&mut self) {
        self.end_pause();
        if self.stage == Stage::Shown {
            self.stage = Stage::Asking;
        }
    }

    /// Applies the worker's answer to [`request`](Self::request), if that has come, and returns it.
    pub fn apply_answer(&mut self, common: &mut Common) -> Option<Answer> {
        let answer = common.worker.take(&self.request().filter(|_| !self.is_pausing)?)?;
        match &answer {
            Answer::Judgement(judgement) => {
                self.accept(judgement);
                common.emit(Command::Animate(judgement.animation.clone()));
            }
            Answer::Animation(solution) => {
                self.stage = Stage::Shown;
                common.emit(Command::Animate(solution.clone()));
            }
            _ => {}
        }
        Some(answer)
    }

    /// Moves on as the coach has judged. A failed move stays on the board, to be taken back.
    fn accept(&mut self, judgement: &Judgement) {
        self.stage = match judgement.progress {
            Progress::Open => Stage::Turn,
            Progress::Solved => Stage::Solved,
            Progress::Failed => Stage::Failed,
        };
        if let Some(last) = judgement.animation.last().filter(|_| self.stage != Stage::Failed) {
            self.game = last.game.clone();
        }
    }
}
