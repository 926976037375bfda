//! A go at one puzzle. It lies over the game in progress and never touches it.

use super::{Answer, Task};
use crate::coach::{Puzzle, Recipe};
use crate::engine::Goal;
use crate::rules::{Game, IllegalMove, Outcome, Square};

/// Where a puzzle came from, which decides what solving it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ladder,
    /// The date, as YYYYMMDD.
    Daily(u32),
    Link,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Making(Recipe),
    /// Its claim came from a link or a save, and is not yet trusted.
    Checking,
    YourMove,
    Defending,
    /// Why the last move fails. The board shows the answer to it.
    Failed(String),
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub source: Source,
    pub puzzle: Puzzle,
    /// The puzzle's start, and the moves tried since.
    pub game: Game,
    pub stage: Stage,
}

impl Attempt {
    pub fn making(source: Source, recipe: Recipe) -> Self {
        let blank = Puzzle { start: Game::new(recipe.variant), moves: recipe.moves };
        Self { stage: Stage::Making(recipe), ..Self::checking(source, blank) }
    }

    pub fn checking(source: Source, puzzle: Puzzle) -> Self {
        Self { source, game: puzzle.start.clone(), puzzle, stage: Stage::Checking }
    }

    pub fn task(&self) -> Option<Task> {
        match self.stage {
            Stage::Making(recipe) => Some(Task::MakePuzzle(recipe)),
            Stage::Checking => Some(Task::Analyse(self.game.position(), Goal::Best)),
            Stage::Defending => Some(Task::Defend(self.game.position())),
            Stage::YourMove | Stage::Failed(_) | Stage::Solved => None,
        }
    }

    /// Takes the answer to [`task`](Self::task), or says why there is no puzzle after all.
    pub fn receive(&mut self, answer: Answer) -> Result<(), String> {
        match (&self.stage, answer) {
            (_, Answer::Puzzle(puzzle)) => {
                self.puzzle =
                    puzzle.ok_or("No puzzle could be made just now. Please try again.")?;
                self.game = self.puzzle.start.clone();
                self.stage = Stage::YourMove;
            }
            (Stage::Checking, Answer::Analysis(analysis)) => {
                self.puzzle.fault(&analysis).map_or(Ok(()), Err)?;
                self.stage = Stage::YourMove;
            }
            (Stage::Defending, Answer::Analysis(analysis)) => {
                let judgement = self.puzzle.judge(&self.game, &analysis);
                if let Some(reply) = judgement.reply {
                    self.game.play(reply).map_err(|illegal| illegal.to_string())?;
                }
                self.stage = judgement.failure.map_or(Stage::YourMove, Stage::Failed);
                self.notice_a_win();
            }
            _ => {}
        }
        Ok(())
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.game.play(square)?;
        self.stage = Stage::Defending;
        self.notice_a_win();
        Ok(())
    }

    /// The player's previous turn, while the puzzle is unsolved.
    pub fn undo_target(&self) -> Option<usize> {
        let turns = self.puzzle.start.moves().len()..self.game.moves().len();
        turns.step_by(2).next_back().filter(|_| self.stage != Stage::Solved)
    }

    pub fn take_back(&mut self, count: usize) {
        self.game = self.game.truncated(count);
        self.stage = Stage::YourMove;
    }

    fn notice_a_win(&mut self) {
        let won = self.game.position().outcome() == Some(Outcome::Won(self.puzzle.hero()));
        if won && !matches!(self.stage, Stage::Failed(_)) {
            self.stage = Stage::Solved;
        }
    }
}
