//! A go at a position with a goal. Puzzles, second tries and the steps of lessons all use it.

use strum::{Display, EnumString};

use crate::games::{Game, Square};
use crate::protocol::{Judgement, Msg, Progress, Puzzle, Request};
use crate::store::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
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

    pub fn play(&mut self, square: Square) {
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

    /// Moves on as the coach has judged. A failed move stays on the board, to be taken back.
    pub fn accept(&mut self, judgement: &Judgement) {
        self.stage = match judgement.progress {
            Progress::Open => Stage::Turn,
            Progress::Solved => Stage::Solved,
            Progress::Failed => Stage::Failed,
        };
        if let Some(last) = judgement.animation.last().filter(|_| self.stage != Stage::Failed) {
            self.game = last.game.clone();
        }
    }

    /// Goes back to the position after `count` moves, but no further than the puzzle's start.
    pub fn take_back(&mut self, count: usize) {
        self.game = self.game.truncated(count.max(self.puzzle.start.len()));
        self.stage = Stage::Turn;
    }
}
