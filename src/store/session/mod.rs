//! What one tab has on its board. Each activity has a file.

mod attempt;
mod editor;
mod lesson;
mod move_list;
mod play;
mod puzzle;
mod sessions;
mod study;

pub use attempt::{Attempt, Stage};
pub use editor::Editor;
pub use lesson::LessonRun;
pub use move_list::MoveList;
pub use play::Play;
pub use puzzle::{PuzzleRun, Slot};
pub use sessions::{Sessions, Task};
pub use study::Study;

use crate::games::{Game, Mark};
use crate::protocol::{Day, Request};
use crate::records::Source;

/// The game in play, and what the board is being used for. A reload comes back to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub play: Play,
    pub activity: Activity,
    /// The studies that had anything to lose when they left the board, the latest first.
    pub kept_studies: Vec<Study>,
    /// When the player last did anything.
    pub day: Day,
}

impl Session {
    /// How many studies wait on Learn.
    pub const MOST_STUDIES: usize = 5;

    /// The moves on the board, apart from any animation.
    pub fn game(&self) -> Game {
        match &self.activity {
            Activity::Play => self.play.moves.on_board(),
            Activity::Study(study) => study.moves.on_board(),
            Activity::Edit(editor) => Game::new(editor.arrangement().kind),
            Activity::Puzzle(run) => run.game(),
            Activity::Lesson(run) => run.game(),
        }
    }

    /// The side that "you" means, unless both are played from here.
    pub fn player(&self) -> Option<Mark> {
        match &self.activity {
            Activity::Play => self.play.setup.player(),
            activity => activity.attempt().map(|attempt| attempt.puzzle.player()),
        }
    }

    /// The request that the board cannot go on without.
    pub fn urgent_request(&self) -> Option<Request> {
        match &self.activity {
            Activity::Play => Some(Request::Reply(self.game(), self.play.level_to_move()?)),
            Activity::Study(_) | Activity::Edit(_) => None,
            Activity::Puzzle(PuzzleRun { slot: Slot::Making(order), .. }) => {
                Some(Request::Make(order.clone()))
            }
            Activity::Lesson(LessonRun { lesson, backdrop: None, .. }) => {
                Some(Request::Lesson(*lesson))
            }
            activity => activity.attempt()?.request(),
        }
    }

    /// The study on the board, if it holds more than the game in play does.
    pub fn own_study(&self) -> Option<&Study> {
        let has_more =
            |study: &&Study| study.lines().iter().any(|line| !self.play.moves.game.continues(line));
        self.activity.study().filter(has_more)
    }

    /// The studies that have anything to lose, from the one on the board to the oldest.
    pub fn studies(&self) -> Vec<Study> {
        let own = self.own_study();
        let kept = self.kept_studies.iter().filter(|old| !own.is_some_and(|it| it.includes(old)));
        own.into_iter().chain(kept).take(Self::MOST_STUDIES).cloned().collect()
    }

    /// Whether it looks as the board in `index.html` does.
    pub fn is_first_screen(&self) -> bool {
        self.activity.is_play()
            && self.play.moves.game == Game::default()
            && self.play.setup.is_local_turn(0)
    }
}

/// All but `Play` lie over the game in play, and never change it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Play,
    Study(Study),
    Edit(Editor),
    Puzzle(PuzzleRun),
    Lesson(LessonRun),
}

impl Activity {
    /// The position with a goal that is on the board, if one is.
    pub const fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Puzzle(PuzzleRun { slot: Slot::Ready(attempt), .. }) => Some(attempt),
            Self::Lesson(run) => run.attempt.as_ref(),
            _ => None,
        }
    }

    pub const fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match self {
            Self::Puzzle(PuzzleRun { slot: Slot::Ready(attempt), .. }) => Some(attempt),
            Self::Lesson(run) => run.attempt.as_mut(),
            _ => None,
        }
    }

    pub const fn study(&self) -> Option<&Study> {
        if let Self::Study(study) = self { Some(study) } else { None }
    }

    pub const fn editor(&self) -> Option<&Editor> {
        if let Self::Edit(editor) = self { Some(editor) } else { None }
    }

    /// Whether it is a puzzle or a lesson.
    pub const fn is_task(&self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::Lesson(_))
    }

    pub const fn is_play(&self) -> bool {
        matches!(self, Self::Play)
    }

    /// Whether it is the game in play, or a study.
    pub const fn is_play_or_study(&self) -> bool {
        matches!(self, Self::Play | Self::Study(_))
    }

    /// Whether it is a second try at one of the game's moves.
    pub const fn is_retry(&self) -> bool {
        matches!(self, Self::Puzzle(PuzzleRun { source: Source::Retry, .. }))
    }

    /// Whether it is a lesson that has not reached its first step.
    pub const fn is_lesson_intro(&self) -> bool {
        matches!(self, Self::Lesson(LessonRun { step: 0, .. }))
    }

    /// Makes it ask again for any animation that it was showing: a lesson's idea, or a puzzle's answer.
    fn rewind_animation(&mut self) {
        if let Self::Lesson(run @ LessonRun { step: 0, .. }) = self {
            run.backdrop = None;
        } else if let Some(attempt) = self.attempt_mut().filter(|it| it.stage == Stage::Shown) {
            attempt.stage = Stage::Asking;
        }
    }
}
