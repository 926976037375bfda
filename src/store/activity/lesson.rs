//! A lesson: its moving picture, its steps, and then its stars.

use super::shelf::Task;
use super::{Activity, Attempt};
use crate::games::Game;
use crate::protocol::{Answer, Course, Lesson, Request};
use crate::store::State;
use crate::store::records::{Finish, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learning {
    pub lesson: Lesson,
    /// 0 is the picture, then come the steps from 1, and one past the last is the end.
    pub step: usize,
    /// One bit for each step that took a wrong move or a hint.
    pub slips: u32,
    pub attempt: Option<Attempt>,
    /// The board between steps. It is `None` until the lesson's content has arrived.
    pub backdrop: Option<Game>,
}

impl Learning {
    pub const fn new(lesson: Lesson) -> Self {
        Self { lesson, step: 0, slips: 0, attempt: None, backdrop: None }
    }

    pub fn game(&self) -> Game {
        let game = self.attempt.as_ref().map(|attempt| &attempt.game).or(self.backdrop.as_ref());
        game.cloned().unwrap_or_default()
    }

    pub(super) const fn slip(&mut self) {
        self.slips |= 1 << (self.step % 32);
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

impl State {
    pub(super) fn learn(&mut self, lesson: Lesson) {
        self.begin(Activity::Lesson(Learning::new(lesson)));
    }

    /// Opens a lesson at the step where it was left in this visit, or else at its start.
    pub(in crate::store) fn open_lesson(&mut self, lesson: Lesson) {
        match self.take_up(Task::Lesson(lesson)) {
            Some(left) if left.attempt().is_some() => self.begin(left),
            _ => self.learn(lesson),
        }
    }

    pub(super) const fn is_watching_idea(&self) -> bool {
        matches!(self.desk.activity, Activity::Lesson(Learning { step: 0, .. }))
    }

    pub(in crate::store) fn course(&self) -> Option<&Course> {
        let Activity::Lesson(learning) = &self.desk.activity else { return None };
        match self.work.answer(&Request::Lesson(learning.lesson))? {
            Answer::Course(course) => Some(course),
            _ => None,
        }
    }

    /// Sets the board for the lesson's step, once its content has arrived, and says if it did.
    pub(in crate::store) fn set_step(&mut self) -> bool {
        let Some(Course { idea, steps }) = self.course().cloned() else { return false };
        let Activity::Lesson(learning @ Learning { backdrop: None, .. }) = &mut self.desk.activity
        else {
            return false;
        };
        let step = learning.step.checked_sub(1).and_then(|index| steps.get(index));
        learning.backdrop = Some(idea.last().map(|scene| scene.game.clone()).unwrap_or_default());
        if let Some(step) = step {
            // A reload keeps the moves made in it.
            learning.attempt.take_if(|attempt| attempt.puzzle != step.puzzle);
            learning.attempt.get_or_insert_with(|| Attempt::new(step.puzzle.clone()));
        } else if learning.step == 0 {
            self.show(idea);
        }
        true
    }

    pub(in crate::store) fn next_step(&mut self) {
        let Some(steps) = self.course().map(|course| course.steps.len()) else { return };
        let Activity::Lesson(learning) = &self.desk.activity else { return };
        let next = Learning {
            step: learning.step + 1,
            slips: learning.slips,
            ..Learning::new(learning.lesson)
        };
        let is_over = next.step > steps;
        self.begin(Activity::Lesson(next));
        if is_over {
            self.celebrate(Finish::Win);
        }
    }

    /// The last solve earns the stars, whether or not the player stays to see them.
    pub(super) fn solve_step(&mut self) {
        if let Activity::Lesson(learning) = &self.desk.activity
            && self.course().is_some_and(|course| learning.step == course.steps.len())
        {
            self.library.add(Record::Stars(learning.lesson, learning.stars()));
        }
    }
}
