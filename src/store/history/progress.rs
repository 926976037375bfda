//! The one thing that Progress suggests trying next.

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

/// Classic's first two trophies, then the course, and then the easiest trophy that is left.
pub fn next_step(achievements: &Achievements, records: &Records) -> NextStep {
    let open =
        Kind::VARIANTS.iter().filter_map(|&kind| Some((kind, achievements.next_level(kind)?)));
    let course = Lesson::COURSE.iter().find(|&&lesson| records.stars(lesson) == 0);
    match (achievements.next_level(Kind::Classic), course) {
        (Some(level @ (Level::Easy | Level::Medium)), _) => NextStep::Trophy(Kind::Classic, level),
        (_, Some(&lesson)) => NextStep::Lesson(lesson),
        _ => open
            .min_by_key(|&(_, level)| level as u8)
            .map_or(NextStep::Puzzle, |(kind, level)| NextStep::Trophy(kind, level)),
    }
}
