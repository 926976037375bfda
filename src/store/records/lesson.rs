//! What is kept of a lesson: its stars, and the step at which it was left.

use strum::VariantArray;

use super::{Key, Record, Records};
use crate::protocol::Lesson;

/// How far the player is through a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub lesson: Lesson,
    /// From 1. It is 0 once the lesson is finished.
    pub step: usize,
    /// One bit for each step that took a wrong move or a hint.
    pub slips: u32,
    pub stamp: u32,
}

impl Bookmark {
    pub fn key_of(lesson: Lesson) -> Key {
        format!("lesson {lesson}")
    }
}

impl Records {
    /// The most stars that a lesson has earned.
    pub fn stars(&self, lesson: Lesson) -> u32 {
        (1..=3).rfind(|&n| self.get(&Record::Stars(lesson, n).key()).is_some()).unwrap_or(0)
    }

    pub fn total_stars(&self) -> usize {
        Lesson::VARIANTS.iter().map(|&lesson| self.stars(lesson) as usize).sum()
    }

    pub fn bookmark(&self, lesson: Lesson) -> Option<Bookmark> {
        match self.get(&Bookmark::key_of(lesson))? {
            Record::Bookmark(bookmark) => Some(*bookmark),
            _ => None,
        }
    }
}
