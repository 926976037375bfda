//! The state, and what the page reads from it.

use super::attempt::Attempt;
use super::coaching::Coaching;
use super::link::Link;
use super::message::Refusal;
use super::{Notice, Record, Save, Session, Stage, Task, typed};
use crate::rules::{Game, IllegalMove, Mark, Outcome, Position, Square};

/// The games in one tab.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub session: Session,
    /// Unfinished games that a link or a change of settings put aside, the latest first.
    pub kept: Vec<Session>,
    /// Whether free squares show what they are worth.
    pub values: bool,
}

/// Whose move it is on the board, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Thinking,
    Over(Outcome),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub table: Table,
    /// The puzzle that the board shows in place of the game.
    pub attempt: Option<Attempt>,
    pub record: Record,
    pub notices: Vec<Notice>,
    /// How many times the player has acted. It lets the same words be announced twice.
    pub actions: u32,
    pub(super) refusal: Option<Refusal>,
    /// A digit that may be the first of two.
    pub(super) digit: Option<usize>,
    pub(super) coaching: Coaching,
    /// A random number that tells this tab's results from another's.
    pub(super) tab: u32,
}

impl State {
    pub fn new(save: Save, tab: u32) -> Self {
        let attempt = save.puzzle.map(|(source, puzzle)| Attempt::checking(source, puzzle));
        Self { table: save.table, attempt, record: save.record, tab, ..Self::default() }
    }

    pub fn save(&self) -> Save {
        let puzzle = (self.attempt.as_ref())
            .filter(|attempt| !matches!(attempt.stage, Stage::Making(_) | Stage::Solved))
            .map(|attempt| (attempt.source, attempt.puzzle.clone()));
        Save { table: self.table.clone(), puzzle, record: self.record.clone() }
    }

    /// The fragment of a link to what is on the board.
    pub fn link(&self) -> String {
        match &self.attempt {
            Some(attempt) if !matches!(attempt.stage, Stage::Making(_)) => {
                Link::Puzzle(attempt.puzzle.clone())
            }
            _ => Link::Game { session: self.table.session.clone(), values: self.table.values },
        }
        .to_string()
    }

    /// The moves that are on the board.
    pub fn shown(&self) -> Game {
        let session = &self.table.session;
        match &self.attempt {
            Some(attempt) => attempt.game.clone(),
            None => session.game().truncated(session.shown()),
        }
    }

    pub fn position(&self) -> Position {
        self.shown().position()
    }

    /// The side that "you" means, unless two people share the device.
    pub fn player(&self) -> Option<Mark> {
        match &self.attempt {
            Some(attempt) => Some(attempt.puzzle.hero()),
            None => self.table.session.settings().player(),
        }
    }

    pub fn phase(&self) -> Phase {
        match self.position().outcome() {
            Some(outcome) => Phase::Over(outcome),
            None if self.urgent_task().is_some() => Phase::Thinking,
            None => Phase::Playing,
        }
    }

    /// The one piece of work that the page should be doing. Play comes before coaching.
    pub fn task(&self) -> Option<Task> {
        self.urgent_task().or_else(|| self.coaching_task())
    }

    fn urgent_task(&self) -> Option<Task> {
        let session = &self.table.session;
        match &self.attempt {
            Some(attempt) => attempt.task(),
            None => session.thinker().map(|level| Task::Reply(session.position(), level)),
        }
    }

    pub fn undo_target(&self) -> Option<usize> {
        self.attempt.as_ref().map_or_else(|| self.table.session.undo_target(), Attempt::undo_target)
    }

    pub fn redo_target(&self) -> Option<usize> {
        self.table.session.redo_target().filter(|_| self.attempt.is_none())
    }

    /// Whether the player may move now.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        let position = self.position();
        match self.attempt.as_ref().map(|attempt| &attempt.stage) {
            Some(Stage::Making(_) | Stage::Checking) => Err(Refusal::PuzzleNotReady),
            Some(Stage::Failed(_)) => Err(Refusal::PuzzleFailed),
            Some(Stage::Solved) => Err(Refusal::PuzzleSolved),
            _ if position.is_over() => Err(IllegalMove::GameOver.into()),
            _ if self.urgent_task().is_some() => Err(Refusal::OutOfTurn(position.turn())),
            None if self.table.session.is_paused() => Err(Refusal::Paused(position.turn())),
            _ => Ok(()),
        }
    }

    /// The square that entering `text` would play.
    pub fn read_move(&self, text: &str) -> Result<Square, Refusal> {
        self.check_turn()?;
        let number =
            typed::number(text).ok_or_else(|| Refusal::NotANumber(typed::excerpt(text.trim())))?;
        let position = self.position();
        let square = position.rules().square(number)?;
        position.play(square)?;
        Ok(square)
    }

    /// The number that pressing `digit` would make, with any digit before it.
    pub fn number_with(&self, digit: u8) -> usize {
        self.digit.unwrap_or(0) * 10 + usize::from(digit)
    }
}
