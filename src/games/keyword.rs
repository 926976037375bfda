//! The fixed words for choices in links, records and the page's attributes.

use super::Kind;
use crate::engine::Level;
use crate::protocol::{Lesson, Pointer, Progress, Theme};
use crate::rules::{Mark, Outcome};

/// A choice with a fixed word. The words are a public promise, and are never shown to a player.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every value, in the order that the page lists them.
    const ALL: &[Self];
    /// Their words, in the same order, between spaces.
    const WORDS: &str;

    fn keyword(self) -> &'static str {
        word_at(Self::WORDS, Self::ALL.iter().position(|&value| value == self))
    }

    fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.get(place_of(Self::WORDS, word)?).copied()
    }
}

// These two are not generic, so that the page holds one copy of each.

fn word_at(words: &'static str, place: Option<usize>) -> &'static str {
    place.and_then(|place| words.split(' ').nth(place)).unwrap_or_default()
}

fn place_of(words: &str, word: &str) -> Option<usize> {
    words.split(' ').position(|known| known == word)
}

impl Keyword for Mark {
    const ALL: &[Self] = &[Self::X, Self::O];
    const WORDS: &str = "x o";
}

impl Keyword for Level {
    const ALL: &[Self] = Self::ALL;
    const WORDS: &str = "easy medium hard perfect";
}

impl Keyword for Option<Outcome> {
    const ALL: &[Self] =
        &[Some(Outcome::Won(Mark::X)), Some(Outcome::Won(Mark::O)), Some(Outcome::Draw), None];
    const WORDS: &str = "x-won o-won draw unfinished";
}

impl Keyword for bool {
    const ALL: &[Self] = &[false, true];
    const WORDS: &str = "off on";
}

impl Keyword for Kind {
    const ALL: &[Self] =
        &[Self::Classic, Self::Misere, Self::Four, Self::Five, Self::Six, Self::Ultimate];
    const WORDS: &str = "classic misere 4x4 5x5 6x6 ultimate";
}

impl Keyword for Theme {
    const ALL: &[Self] =
        &[Self::Finish, Self::Block, Self::Fork, Self::StopFork, Self::Chain, Self::Quiet];
    const WORDS: &str = "finish block fork stop-fork chain quiet";
}

impl Keyword for Lesson {
    const ALL: &[Self] = &[
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::StopFork,
        Self::Opening,
        Self::Exam,
        Self::Misere,
        Self::Four,
        Self::Ultimate,
    ];
    const WORDS: &str = "win block fork stop-fork opening exam misere four ultimate";
}

impl Keyword for Progress {
    const ALL: &[Self] = &[Self::Open, Self::Solved, Self::Failed];
    const WORDS: &str = "open solved failed";
}

impl Keyword for Pointer {
    const ALL: &[Self] = &[Self::Hint, Self::Mistake, Self::Better, Self::Threat];
    const WORDS: &str = "hint mistake better threat";
}
