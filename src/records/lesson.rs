//! What is kept of a lesson: its stars, and the step at which it was left.

use strum::VariantArray;

use super::{Key, PlayerId, Record, Records};
use crate::protocol::Lesson;

/// How far the player is through a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub lesson: Lesson,
    /// From 1. It is 0 once the lesson is finished.
    pub step: usize,
    /// One bit for each step in which the player made a wrong move or took a hint.
    pub slips: u32,
    pub timestamp: u32,
}

impl Bookmark {
    pub fn key_of(lesson: Lesson) -> Key {
        format!("lesson {lesson}")
    }
}

impl Records {
    /// The most stars that a lesson has earned.
    pub fn stars(&self, lesson: Lesson) -> u32 {
        self.stars_of(self.owner(), lesson)
    }

    /// Another player's are known only once `use_all_stars` has read them.
    pub fn stars_of(&self, player: PlayerId, lesson: Lesson) -> u32 {
        let is_earned = |&stars: &u32| {
            self.get_by_full_key(&Record::Stars(lesson, stars).full_key(player)).is_some()
        };
        (1..=3).rfind(is_earned).unwrap_or(0)
    }

    /// A pass is all of the exam's games in one go, with no mistake and no hint.
    pub fn has_passed_exam(&self, player: PlayerId) -> bool {
        self.stars_of(player, Lesson::Exam) == 3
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
