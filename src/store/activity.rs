//! Questions about the board, each passed on to the activity that is on it.

use super::navigation::Activity;
use super::{Attempt, SavedActivity, Session, State, say};
use crate::games::{Game, Kind, Square};
use crate::protocol::{Msg, Progress, Request};

impl State {
    pub fn activity(&self) -> Activity {
        self.navigation.activity()
    }

    /// The moves of the activity, apart from any animation.
    pub fn activity_game(&self) -> Game {
        match self.activity() {
            Activity::Game => self.game.current().moves.on_board(),
            Activity::Study => self.study.current().moves.on_board(),
            Activity::Editor => Game::new(self.editor.arrangement().kind),
            Activity::Puzzle => self.puzzle.current().game(),
            Activity::Lesson => self.lesson.current().game(),
        }
    }

    /// The moves that the player sees, which may be those of an animation.
    pub fn shown_game(&self) -> Game {
        self.board.scene().map_or_else(|| self.activity_game(), |scene| scene.game.clone())
    }

    /// A game that leads to the position on the board. In the editor there may be none.
    pub fn reachable_game(&self) -> Result<Game, Msg> {
        match self.activity() {
            Activity::Editor => self.editor.game(),
            _ => Ok(self.shown_game()),
        }
    }

    pub fn kind(&self) -> Kind {
        self.shown_game().kind()
    }

    /// The attempt at a puzzle or at a lesson's step, if one is on the board.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self.activity() {
            Activity::Puzzle => self.puzzle.current().attempt(),
            Activity::Lesson => self.lesson.current().attempt.as_ref(),
            Activity::Game | Activity::Study | Activity::Editor => None,
        }
    }

    /// Whether that attempt is open, solved or failed.
    pub fn progress(&self) -> Option<Progress> {
        match self.activity() {
            Activity::Puzzle => self.puzzle.progress(self.records()),
            _ => self.attempt().map(Attempt::progress),
        }
    }

    /// Whether the game, the puzzle, the lesson or its step has reached its end.
    pub(super) fn is_over(&self) -> bool {
        match self.activity() {
            Activity::Game => self.game.current().is_over(),
            Activity::Study => self.activity_game().position().is_over(),
            Activity::Editor => false,
            Activity::Puzzle => self.progress() == Some(Progress::Solved),
            Activity::Lesson => self.lesson.current().is_over(),
        }
    }

    /// Whether the player may move now, or why not.
    pub(super) fn check_turn(&self) -> Result<(), Msg> {
        match self.activity() {
            Activity::Editor => Err(say::study_first()),
            Activity::Puzzle | Activity::Lesson if self.is_over() => Err(say::already_solved()),
            Activity::Puzzle | Activity::Lesson => {
                self.attempt().ok_or_else(say::not_ready)?.check_turn()
            }
            _ if self.shown_game().position().is_over() => Err(say::game_over()),
            Activity::Game => match self.friend_game() {
                Some(game) => game.check_turn(),
                None if self.game.has_lost_friend() => Err(say::friend_gone()),
                None => self.game.current().check_turn(),
            },
            Activity::Study => Ok(()),
        }
    }

    /// Whether the player may take `square` now, or why not.
    pub(super) fn check_move(&self, square: Square) -> Result<(), Msg> {
        self.check_turn()?;
        self.shown_game().play(square).map_err(|why| say::illegal(why, self.kind()))
    }

    /// How many moves Undo would leave on the board.
    pub(super) fn undo_target(&self) -> Option<usize> {
        match self.activity() {
            Activity::Game => self.game.undo_target(),
            // The first Undo only stops an animation.
            Activity::Study if self.board.scene().is_some() => Some(self.activity_game().len()),
            Activity::Study => self.study.current().moves.previous(),
            Activity::Editor => None,
            Activity::Puzzle | Activity::Lesson => self.attempt()?.undo_target(),
        }
    }

    /// How many moves Redo would put on the board.
    pub(super) fn redo_target(&self) -> Option<usize> {
        match self.activity() {
            Activity::Game => self.game.current().redo_target(),
            Activity::Study => self.study.current().moves.next(),
            Activity::Editor | Activity::Puzzle | Activity::Lesson => None,
        }
    }

    /// The request that must be answered before the player can go on.
    pub fn blocking_request(&self) -> Option<Request> {
        match self.activity() {
            Activity::Game => self.game.reply_request(),
            Activity::Study | Activity::Editor => None,
            Activity::Puzzle => self.puzzle.current().request(),
            Activity::Lesson => self.lesson.current().request(),
        }
    }

    /// Whether the free squares show what they are worth. In a puzzle that would give the answer.
    pub fn shows_values(&self) -> bool {
        match self.activity() {
            Activity::Game => self.game.shows_values(&self.common),
            Activity::Study => self.study.current().shows_values,
            Activity::Editor | Activity::Puzzle | Activity::Lesson => false,
        }
    }

    pub fn session(&self) -> Session {
        let activity = match self.activity() {
            Activity::Game => SavedActivity::Game,
            Activity::Study => SavedActivity::Study(self.study.current().clone()),
            Activity::Editor => SavedActivity::Editor(self.editor.clone()),
            Activity::Puzzle => SavedActivity::Puzzle(self.puzzle.current().clone()),
            Activity::Lesson => SavedActivity::Lesson(self.lesson.current().clone()),
        };
        Session { game: self.game.current().clone(), activity, day: self.last_active.today }
    }
}
