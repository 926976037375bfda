//! What the player may do now.

use crate::games::{Game, Illegal, Kind, Outcome, Square};
use crate::protocol::{Msg, Progress};
use crate::records::{Setting, Source};
use crate::store::{Activity, Editor, Page, Stage, State, say, typed};

impl State {
    /// The moves that the player sees, which may be those of an animation.
    pub fn shown_game(&self) -> Game {
        self.showing.scene().map_or_else(|| self.session().game(), |scene| scene.game.clone())
    }

    /// A game that reaches the position on the board. In the editor there may be none.
    pub fn reachable_game(&self) -> Result<Game, Msg> {
        self.activity()
            .editor()
            .map_or_else(|| Ok(self.shown_game()), |it| it.game().map_err(say::unreachable))
    }

    pub fn kind(&self) -> Kind {
        self.shown_game().kind()
    }

    /// Whether the player may move now, or why not.
    pub(in crate::store) fn check_turn(&self) -> Result<(), Msg> {
        let activity = self.activity();
        match (activity, activity.attempt()) {
            (Activity::Edit(_), _) => Err(say::study_first()),
            _ if activity.is_task() && self.is_ended() => Err(say::already_solved()),
            (_, Some(attempt)) => attempt.check_turn(),
            (Activity::Puzzle(_) | Activity::Lesson(_), None) => Err(say::not_ready()),
            _ if self.shown_game().position().is_over() => Err(say::game_over()),
            (Activity::Play, _) => match self.room() {
                Some(room) => self.check_live_turn(room),
                None => self.current_game().check_turn(),
            },
            (Activity::Study(_), _) => Ok(()),
        }
    }

    /// Whether the player may take `square` now, or why not.
    pub(in crate::store) fn check_move(&self, square: Square) -> Result<(), Msg> {
        self.check_turn()?;
        self.shown_game()
            .position()
            .play(square)
            .map(drop)
            .map_err(|why| say::illegal(why, self.kind()))
    }

    pub(in crate::store) fn square(&self, number: usize) -> Result<Square, Msg> {
        self.kind().square(number).ok_or_else(|| say::illegal(Illegal::OffBoard, self.kind()))
    }

    pub(in crate::store) fn read_move(&self, text: &str) -> Result<Square, Msg> {
        match typed::number(text) {
            Some(number) => self.square(number),
            None if text.trim().is_empty() => Err(say::type_a_number()),
            None => Err(say::not_a_number(&typed::excerpt(text.trim()))),
        }
    }

    /// Whether entering `text` would make a move.
    pub fn accepts(&self, text: &str) -> bool {
        let is_editing = self.activity().editor().is_some();
        self.read_move(text).is_ok_and(|square| is_editing || self.check_move(square).is_ok())
    }

    /// The square that the keyboard is on.
    pub fn tab_stop(&self) -> Square {
        self.input.tab_stop(self.kind())
    }

    /// How the puzzle or step on the board stands. A daily stays solved while its answer is shown.
    pub fn progress(&self) -> Option<Progress> {
        Some(match self.activity().attempt()?.stage {
            Stage::Solved => Progress::Solved,
            Stage::Asking | Stage::Shown if self.solved_daily().is_some() => Progress::Solved,
            Stage::Failed | Stage::Asking | Stage::Shown => Progress::Failed,
            Stage::Checking | Stage::Turn | Stage::Judging => Progress::Open,
        })
    }

    /// Whether the game, puzzle or lesson on the board has reached its end.
    pub(in crate::store) fn is_ended(&self) -> bool {
        match (self.activity(), self.progress()) {
            (_, Some(progress)) => progress == Progress::Solved,
            (Activity::Lesson(run), None) => run.step > 0,
            _ => self.session().game().position().is_over() || self.resignation().is_some(),
        }
    }

    /// How the game on the board ended, if someone resigned.
    pub(super) fn resignation(&self) -> Option<Outcome> {
        self.current_game().resignation.filter(|_| self.activity().is_play())
    }

    /// How many moves Undo would leave on the board.
    pub(in crate::store) fn undo_target(&self) -> Option<usize> {
        match self.activity() {
            Activity::Play if self.room().is_some() => {
                self.moves_shown().checked_sub(1).filter(|_| self.is_ended())
            }
            Activity::Play => self.current_game().undo_target(),
            Activity::Study(study) if self.showing.scene().is_some() => Some(study.moves.shown),
            Activity::Study(study) => {
                study.moves.shown.checked_sub(1).filter(|&count| count >= study.moves.game.set_up())
            }
            activity => activity.attempt()?.undo_target(),
        }
    }

    pub(in crate::store) fn redo_target(&self) -> Option<usize> {
        match self.activity() {
            Activity::Play => self.current_game().redo_target(),
            Activity::Study(study) => study.moves.has_more().then_some(study.moves.shown + 1),
            Activity::Edit(_) | Activity::Puzzle(_) | Activity::Lesson(_) => None,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.input.touched().is_some()
            || self.sessions.replaced().is_some()
            || self.activity().editor().is_some_and(Editor::can_undo)
            || self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.redo_target().is_some()
    }

    pub fn shows_values(&self) -> bool {
        match self.activity() {
            Activity::Play if self.is_live_and_unfinished() => false,
            Activity::Play => self.current_game().values.unwrap_or(self.is_on(Setting::Values)),
            Activity::Study(study) => study.shows_values,
            Activity::Edit(_) => false,
            // They would give the answer away.
            Activity::Puzzle(_) | Activity::Lesson(_) => false,
        }
    }

    /// The page that is open, or that the activity on the board belongs to.
    pub fn section(&self) -> Page {
        match (self.navigation.page(), self.activity()) {
            (Page::Play, Activity::Puzzle(run)) if run.source != Source::Retry => Page::Puzzles,
            (Page::Play, Activity::Lesson(_) | Activity::Edit(_)) => Page::Learn,
            (page, _) if page.parent() != Page::Play => page.parent(),
            (page, _) => page,
        }
    }

    /// How many presses of the browser's Back button have something to close.
    pub fn depth(&self) -> usize {
        self.sessions.depth() + self.navigation.depth()
    }
}
