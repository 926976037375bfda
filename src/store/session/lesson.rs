//! A lesson that is under way: the animation of its idea, its steps, and then its stars.

use super::Attempt;
use crate::games::Game;
use crate::protocol::{Course, Lesson, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonRun {
    pub lesson: Lesson,
    /// 0 is the animation of its idea, then come the steps from 1, and one past the last is the end.
    pub step: usize,
    /// One bit for each step that took a wrong move or a hint.
    pub slips: u32,
    pub attempt: Option<Attempt>,
    /// The board between steps. It is `None` until the lesson's content has arrived.
    pub backdrop: Option<Game>,
}

impl LessonRun {
    pub const fn new(lesson: Lesson) -> Self {
        Self { lesson, step: 0, slips: 0, attempt: None, backdrop: None }
    }

    pub fn game(&self) -> Game {
        let game = self.attempt.as_ref().map(|attempt| &attempt.game).or(self.backdrop.as_ref());
        game.cloned().unwrap_or_default()
    }

    pub const fn slip(&mut self) {
        self.slips |= 1 << (self.step % 32);
    }

    /// Sets the board for this step of `course`.
    pub fn set_up(&mut self, course: &Course) {
        self.backdrop =
            Some(course.idea.last().map(|scene| scene.game.clone()).unwrap_or_default());
        if let Some(step) = self.current_step(course) {
            // After a reload, the moves already made in this step stay.
            self.attempt.take_if(|attempt| attempt.puzzle != step.puzzle);
            self.attempt.get_or_insert_with(|| Attempt::new(step.puzzle.clone()));
        }
    }

    pub fn current_step<'a>(&self, course: &'a Course) -> Option<&'a Step> {
        course.steps.get(self.step.checked_sub(1)?)
    }

    pub const fn next(&self) -> Self {
        Self {
            lesson: self.lesson,
            step: self.step + 1,
            slips: self.slips,
            attempt: None,
            backdrop: None,
        }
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
