//! What a link can hold. `formats::link` reads and writes it.

use super::{Language, Play};
use crate::protocol::{Day, Lesson, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub language: Option<Language>,
    pub target: Option<Target>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A game. Its `id` matters only between friends who are apart, whose links it ties together.
    Game(Play),
    Puzzle(Puzzle),
    /// The daily puzzle of a date, or of today.
    Daily(Option<Day>),
    Lesson(Lesson),
}
