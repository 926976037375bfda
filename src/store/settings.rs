//! What a player chooses before a game, and the words that links and saves use for it.

use crate::engine::Level;
use crate::rules::{Mark, Variant};

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    Friend,
}

impl Opponent {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Friend => "A friend",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub variant: Variant,
    pub opponent: Opponent,
    /// The player's side against the computer. It is kept, unused, against a friend.
    pub you: Mark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            variant: Variant::Classic,
            opponent: Opponent::Computer(Level::Medium),
            you: Mark::X,
        }
    }
}

impl Settings {
    /// The side that "you" means, unless two people share the device.
    pub fn player(self) -> Option<Mark> {
        (self.opponent != Opponent::Friend).then_some(self.you)
    }

    /// The level that plays `mark`, if the computer does.
    pub fn computer(self, mark: Mark) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) if mark != self.you => Some(level),
            _ => None,
        }
    }
}

/// A choice with a fixed word in links and saves. The words are a public promise.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every value, in the order that the page lists them.
    const KEYWORDS: &[(Self, &str)];

    fn keyword(self) -> &'static str {
        Self::KEYWORDS.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    fn from_keyword(word: &str) -> Option<Self> {
        Self::KEYWORDS.iter().find(|entry| entry.1 == word).map(|entry| entry.0)
    }
}

impl Keyword for Variant {
    const KEYWORDS: &[(Self, &str)] = &[
        (Self::Classic, "classic"),
        (Self::Misere, "misere"),
        (Self::Four, "4x4"),
        (Self::Five, "5x5"),
        (Self::Six, "6x6"),
    ];
}

impl Keyword for Opponent {
    const KEYWORDS: &[(Self, &str)] = &[
        (Self::Computer(Level::Easy), "easy"),
        (Self::Computer(Level::Medium), "medium"),
        (Self::Computer(Level::Hard), "hard"),
        (Self::Computer(Level::Perfect), "perfect"),
        (Self::Friend, "friend"),
    ];
}

impl Keyword for Mark {
    const KEYWORDS: &[(Self, &str)] = &[(Self::X, "x"), (Self::O, "o")];
}

impl Keyword for bool {
    const KEYWORDS: &[(Self, &str)] = &[(false, "off"), (true, "on")];
}
