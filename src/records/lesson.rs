//! What is kept of a lesson: its stars, and the step at which it was left.

use strum::VariantArray;

use super::{Key, Player, PlayerId, Record, Records};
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

fn best_stars(lesson: Lesson, is_stored: impl Fn(&Record) -> bool) -> u32 {
    (1..=3).rfind(|&stars| is_stored(&Record::Stars(lesson, stars))).unwrap_or(0)
}

impl Records {
    /// The most stars that a lesson has earned.
    pub fn stars(&self, lesson: Lesson) -> u32 {
        best_stars(lesson, |record| self.get(&record.key()).is_some())
    }

    pub fn stars_of(&self, player: &Player, lesson: Lesson) -> u32 {
        self.stars_under(&player.ids, lesson)
    }

    pub(super) fn stars_under(&self, ids: &[PlayerId], lesson: Lesson) -> u32 {
        best_stars(lesson, |record| {
            ids.iter().any(|&id| self.get_by_full_key(&record.full_key(id)).is_some())
        })
    }

    /// A pass is all of the exam's games in one go, with no mistake and no hint.
    pub fn has_passed_exam(&self, player: &Player) -> bool {
        self.stars_of(player, Lesson::Exam) == 3
    }

    pub fn total_stars(&self) -> usize {
        self.total_stars_of(&self.current_player())
    }

    pub fn total_stars_of(&self, player: &Player) -> usize {
        Lesson::VARIANTS.iter().map(|&lesson| self.stars_of(player, lesson) as usize).sum()
    }

    pub fn bookmark(&self, lesson: Lesson) -> Option<Bookmark> {
        match self.get(&Bookmark::key_of(lesson))? {
            Record::Bookmark(bookmark) => Some(*bookmark),
            _ => None,
        }
    }
}
