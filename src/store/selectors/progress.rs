//! One thing to try next.

use strum::VariantArray;

use crate::engine::Level;
use crate::games::Kind;
use crate::protocol::Lesson;
use crate::records::Achievements;
use crate::store::{Opponent, Setup, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Trophy(Kind, Level),
    Lesson(Lesson),
    Puzzle,
}

impl State {
    /// Classic's first two trophies, then the course, and then the easiest trophy that is left.
    pub fn next_step_to_try(&self, achievements: &Achievements) -> NextStep {
        let open =
            Kind::VARIANTS.iter().filter_map(|&kind| Some((kind, achievements.next_level(kind)?)));
        let course = self.next_lesson().filter(|&lesson| Lesson::COURSE.contains(&lesson));
        match (achievements.next_level(Kind::Classic), course) {
            (Some(level @ (Level::Easy | Level::Medium)), _) => {
                NextStep::Trophy(Kind::Classic, level)
            }
            (_, Some(lesson)) => NextStep::Lesson(lesson),
            _ => open
                .min_by_key(|&(_, level)| level as u8)
                .map_or(NextStep::Puzzle, |(kind, level)| NextStep::Trophy(kind, level)),
        }
    }
}

impl Setup {
    /// A game in which the trophy can be won: on some boards, only by starting.
    pub fn for_trophy(kind: Kind, level: Level) -> Self {
        Self { kind, opponent: Opponent::Computer(level), ..Self::default() }
    }
}
