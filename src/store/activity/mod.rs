//! What the board is being used for. Each activity has a file, and this one has what they share:
//! moving, going back, and asking for a hint.

mod attempt;
mod lesson;
mod line;
mod play;
mod puzzle;
mod shelf;
mod study;

pub use attempt::{Attempt, Stage};
pub use lesson::Learning;
pub use line::Line;
pub use play::Play;
pub use puzzle::{Puzzling, Slot, id_of_link};
pub use shelf::Shelf;
pub use study::Study;

use super::records::Source;
use super::reducer::Done;
use super::state::Disclosure;
use super::{Opponent, Place, State, say};
use crate::games::{Illegal, Kind, Square};
use crate::protocol::{Msg, Progress};

/// All but `Play` lie over the game in play, and never change it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Play,
    Study(Study),
    Puzzle(Puzzling),
    Lesson(Learning),
}

impl Activity {
    /// The position with a goal that is on the board, if one is.
    pub const fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Puzzle(Puzzling { slot: Slot::Ready(attempt), .. }) => Some(attempt),
            Self::Lesson(learning) => learning.attempt.as_ref(),
            _ => None,
        }
    }

    pub const fn is_play(&self) -> bool {
        matches!(self, Self::Play)
    }

    /// Whether it is a second try at one of the game's moves.
    pub const fn is_retry(&self) -> bool {
        matches!(self, Self::Puzzle(Puzzling { source: Source::Retry, .. }))
    }

    const fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match self {
            Self::Puzzle(Puzzling { slot: Slot::Ready(attempt), .. }) => Some(attempt),
            Self::Lesson(learning) => learning.attempt.as_mut(),
            _ => None,
        }
    }
}

impl State {
    /// Turns to an activity, and brings the board into view.
    pub(super) fn begin(&mut self, activity: Activity) {
        self.shelf.put(&self.desk.activity);
        self.desk.activity = activity;
        // A lesson's picture and a puzzle's answer are films, which have to be put on again.
        if let Activity::Lesson(learning @ Learning { step: 0, .. }) = &mut self.desk.activity {
            learning.backdrop = None;
        } else if let Some(Attempt { stage: stage @ Stage::Shown, .. }) =
            self.desk.activity.attempt_mut()
        {
            *stage = Stage::Asking;
        }
        (self.place, self.sheet, self.digit) = (Place::Play, None, None);
        self.show(Vec::new());
        self.passing.is_triumph = false;
        self.notice_new_position();
    }

    /// Whether the board has the game in play, or a study of it.
    pub(super) const fn is_of_game(&self) -> bool {
        matches!(self.desk.activity, Activity::Play | Activity::Study(_))
    }

    /// Whether the player may move now.
    pub(super) fn check_turn(&self) -> Done {
        match (&self.desk.activity, self.desk.activity.attempt()) {
            _ if !self.is_of_game() && self.is_ended() => Err(say::already_solved()),
            (_, Some(attempt)) => attempt.check_turn(),
            (Activity::Puzzle(_) | Activity::Lesson(_), None) => Err(say::not_ready()),
            _ if self.board().position().is_over() => Err(say::game_over()),
            (Activity::Play, _) => self.desk.play.check_turn(),
            (Activity::Study(_), _) => Ok(()),
        }
    }

    /// Whether the player may take `square` now.
    pub(super) fn check_move(&self, square: Square) -> Done {
        self.check_turn()?;
        let board = self.board();
        board.position().play(square).map(drop).map_err(|why| refusal(why, board.kind()))
    }

    /// Whether the game or the task on the board has reached its end.
    pub(super) fn is_ended(&self) -> bool {
        match (&self.desk.activity, self.progress()) {
            (_, Some(progress)) => progress == Progress::Solved,
            (Activity::Lesson(learning), None) => learning.step > 0,
            _ => self.game().position().is_over(),
        }
    }

    pub(super) fn play(&mut self, square: Square) -> Done {
        if self.is_watching_idea() {
            self.next_step(); // a child who taps the picture wants to begin
            return Ok(());
        }
        if let Err(why) = self.check_move(square) {
            if !self.is_ended() {
                return Err(why);
            }
            self.notify(why); // a result stays up, whatever is tapped
            return Ok(());
        }
        let board = self.board();
        self.show(Vec::new());
        match &mut self.desk.activity {
            Activity::Play => self.advance(square),
            Activity::Study(study) => study.play(board, square),
            activity => activity.attempt_mut().into_iter().for_each(|it| it.play(square)),
        }
        Ok(())
    }

    /// How many moves Undo would leave on the board.
    pub(super) fn undo_target(&self) -> Option<usize> {
        match &self.desk.activity {
            Activity::Play => self.desk.play.undo_target(),
            Activity::Study(study) if self.scene().is_some() => Some(study.line.shown),
            Activity::Study(study) => study.line.shown.checked_sub(1),
            activity => activity.attempt()?.undo_target(),
        }
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        match &self.desk.activity {
            Activity::Play => self.desk.play.redo_target(),
            Activity::Study(study) => Some(study.line.shown + 1).filter(|_| study.line.has_more()),
            Activity::Puzzle(_) | Activity::Lesson(_) => None,
        }
    }

    /// Whether Undo would bring back what a new game or a link replaced.
    pub(super) fn can_return(&self) -> bool {
        self.before.is_some() && self.desk.activity.is_play()
    }

    pub(super) fn undo(&mut self) -> Done {
        let can_return = self.can_return();
        if let Some(desk) = self.before.take_if(|_| can_return) {
            self.bring_back(desk);
            return Ok(());
        }
        self.jump(self.undo_target().ok_or_else(say::nothing_to_undo)?);
        if self.desk.activity.is_play() {
            let is_apart = self.desk.play.setup.opponent == Opponent::Apart;
            self.notify(if is_apart { say::undone_apart() } else { say::undone() });
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Done {
        self.jump(self.redo_target().ok_or_else(say::nothing_to_redo)?);
        if self.desk.activity.is_play() {
            self.notify(say::redone());
        }
        Ok(())
    }

    pub(super) fn jump(&mut self, count: usize) {
        self.show(Vec::new());
        match &mut self.desk.activity {
            Activity::Play => self.revisit(count),
            Activity::Study(study) => study.jump(count),
            activity => activity.attempt_mut().into_iter().for_each(|it| it.take_back(count)),
        }
    }

    pub(super) fn hint(&mut self) -> Done {
        if self.is_watching_idea() {
            self.next_step();
            return Ok(());
        }
        // After a miss, the help that is wanted is with the move that went wrong.
        if let Some(attempt) = self.desk.activity.attempt()
            && matches!(attempt.stage, Stage::Failed | Stage::Shown)
            && !self.is_ended()
        {
            self.undo()?;
        }
        self.check_turn()?;
        let board = self.board();
        if let Activity::Study(study) = &mut self.desk.activity {
            study.adopt(board);
        }
        self.show(Vec::new());
        if self.game() != self.passing.game {
            self.notice_new_position();
        }
        // A press that comes before the idea has been shown must not skip it.
        let dose = if self.given_hint().is_some() { Disclosure::Answer } else { Disclosure::Idea };
        self.count_hint(dose);
        (self.passing.hint, self.passing.touched) = (dose, None);
        Ok(())
    }
}

/// Why the rules forbid a move, and what to do instead.
pub(super) fn refusal(why: Illegal, kind: Kind) -> Msg {
    match why {
        Illegal::OffBoard if kind == Kind::Ultimate => say::off_big_board(),
        Illegal::OffBoard => say::off_board(kind.last_number()),
        Illegal::Taken(square, mark) => say::taken(square, mark),
        Illegal::WrongBoard(board) => say::wrong_board(board),
        Illegal::ClosedBoard(board) => say::closed_board(board),
        Illegal::GameOver => say::game_over(),
    }
}
