//! The one thing that Progress suggests trying next.

use std::cmp::Reverse;

use strum::VariantArray;

use crate::engine::Level;
use crate::games::Kind;
use crate::protocol::Lesson;
use crate::records::{Achievements, Records};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Trophy(Kind, Level),
    Lesson(Lesson),
    Puzzle,
}

/// One step up from the furthest that the player has got. A beginner is sent to the course before
/// meeting Hard.
pub fn next_step(achievements: &Achievements, records: &Records) -> NextStep {
    let best = Kind::VARIANTS.iter().filter_map(|&kind| achievements.best_level(kind)).max();
    let open = Kind::VARIANTS.iter().filter_map(|&kind| {
        // What was earned on other boards lets the player skip the lower levels of this one.
        let highest_start = if kind.spec().is_solved { Level::Hard } else { Level::Medium };
        let start = best.unwrap_or(Level::Easy).min(highest_start);
        let is_next =
            |&level: &Level| level >= start && Some(level) > achievements.best_level(kind);
        Some((kind, Level::ALL.iter().copied().find(is_next)?))
    });
    let hardest = open.min_by_key(|&(_, level)| Reverse(level));
    let lesson = Lesson::COURSE.iter().find(|&&lesson| records.stars(lesson) == 0);
    match (hardest, lesson) {
        (Some((Kind::Classic, Level::Hard)), Some(&lesson)) if best == Some(Level::Medium) => {
            NextStep::Lesson(lesson)
        }
        (Some((kind, level)), _) => NextStep::Trophy(kind, level),
        (None, _) => NextStep::Puzzle,
    }
}
