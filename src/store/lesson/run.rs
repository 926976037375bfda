//! A lesson that is under way: the animation of its idea, its steps, and then its stars.

use crate::games::Game;
use crate::protocol::{Lesson, LessonContent, Request, Step};
use crate::store::{Attempt, Stage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonRun {
    pub lesson: Lesson,
    /// 0 is the animation of its idea, then come the steps from 1, and one past the last is the
    /// end.
    pub step: usize,
    /// One bit for each step in which the player made a wrong move or took a hint.
    pub slips: u32,
    pub attempt: Option<Attempt>,
    /// The board while there is no attempt. `None` means that this step is not set up yet.
    /// `LessonState::apply_answer` does that, as soon as the worker has sent the lesson's content.
    pub backdrop: Option<Game>,
}

/// What `LessonState` holds until a lesson is opened. It is never shown.
impl Default for LessonRun {
    fn default() -> Self {
        Self::new(Lesson::Win)
    }
}

impl LessonRun {
    pub const fn new(lesson: Lesson) -> Self {
        Self { lesson, step: 0, slips: 0, attempt: None, backdrop: None }
    }

    pub fn game(&self) -> Game {
        let game = self.attempt.as_ref().map(|attempt| &attempt.game).or(self.backdrop.as_ref());
        game.cloned().unwrap_or_default()
    }

    /// Whether it is showing its idea, before the first step.
    pub const fn is_intro(&self) -> bool {
        self.step == 0
    }

    /// Whether the step is solved, or the whole lesson is finished.
    pub fn is_over(&self) -> bool {
        self.attempt.as_ref().map_or(!self.is_intro(), |attempt| attempt.stage == Stage::Solved)
    }

    /// What it needs from the worker before it can go on.
    pub fn request(&self) -> Option<Request> {
        match self.backdrop {
            None => Some(Request::Lesson(self.lesson)),
            Some(_) => self.attempt.as_ref()?.request(),
        }
    }

    pub const fn slip(&mut self) {
        self.slips |= 1 << (self.step % 32);
    }

    /// Sets the board for this step of `content`.
    pub fn set_up(&mut self, content: &LessonContent) {
        self.backdrop =
            Some(content.idea.last().map(|scene| scene.game.clone()).unwrap_or_default());
        if let Some(step) = self.current_step(content) {
            // After a reload, the moves already made in this step stay.
            self.attempt.take_if(|attempt| attempt.puzzle != step.puzzle);
            self.attempt.get_or_insert_with(|| Attempt::new(step.puzzle.clone()));
        }
    }

    pub fn current_step<'a>(&self, content: &'a LessonContent) -> Option<&'a Step> {
        content.steps.get(self.step.checked_sub(1)?)
    }

    /// Whether it is the exam, and there has been no mistake and no hint.
    pub fn has_passed(&self) -> bool {
        self.lesson == Lesson::Exam && self.slips == 0
    }

    pub fn has_failed(&self) -> bool {
        self.lesson == Lesson::Exam && self.slips != 0
    }

    /// Three for no slip, two for one or two, and one for getting to the end.
    pub const fn stars(&self) -> u32 {
        match self.slips.count_ones() {
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        }
    }
}
