//! Each puzzle and lesson as it was when it last left the board.
//!
//! Undo and Back hold whole desks, whose tasks the player may since have gone on with. So every
//! way back to a task looks here first.

use super::{Activity, Puzzling, Slot, Stage};
use crate::protocol::Lesson;
use crate::store::State;
use crate::store::records::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson(Lesson),
    /// By the id of its record.
    Puzzle(u32),
}

impl Task {
    /// A second try has no record, and nor has a puzzle that is yet to be made or checked.
    fn of(activity: &Activity) -> Option<Self> {
        match activity {
            Activity::Lesson(learning) => Some(Self::Lesson(learning.lesson)),
            Activity::Puzzle(Puzzling { id, source, slot: Slot::Ready(attempt) })
                if *source != Source::Retry && attempt.stage != Stage::Checking =>
            {
                Some(Self::Puzzle(*id))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf(Vec<Activity>);

impl Shelf {
    pub fn put(&mut self, activity: &Activity) {
        if let Some(task) = Task::of(activity) {
            self.take(task);
            self.0.push(activity.clone());
        }
    }

    fn take(&mut self, task: Task) -> Option<Activity> {
        let at = self.0.iter().position(|activity| Task::of(activity) == Some(task))?;
        Some(self.0.swap_remove(at))
    }
}

impl State {
    /// A task as it now stands, whether it is on the board or has left it.
    pub(super) fn take_up(&mut self, task: Task) -> Option<Activity> {
        self.shelf.put(&self.desk.activity);
        self.shelf.take(task)
    }

    /// Turns back to an activity that was copied earlier, as the player last left it.
    pub(super) fn begin_again(&mut self, copy: Activity) {
        let latest = Task::of(&copy).and_then(|task| self.take_up(task));
        self.begin(latest.unwrap_or(copy));
    }
}
