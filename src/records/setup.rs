//! What is chosen before a game.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

use crate::engine::Level;
use crate::games::{Kind, Mark};

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Computer(Level),
    /// A second player at this device.
    Friend,
    /// A second player at another device. The moves travel in links, or through the relay.
    Remote,
}

impl Opponent {
    /// In the order that the page lists them.
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.iter().copied().map(Self::Computer).chain([Self::Friend, Self::Remote])
    }

    pub const fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }
}

/// Its fixed word in links and records.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Medium) => "medium",
            Self::Computer(Level::Hard) => "hard",
            Self::Computer(Level::Perfect) => "perfect",
            Self::Friend => "friend",
            Self::Remote => "apart",
        })
    }
}

impl FromStr for Opponent {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::all().find(|opponent| opponent.to_string() == word).ok_or(())
    }
}

/// Whether the two sides take turns to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Turns {
    On,
    /// Nobody has chosen, so two people begin to take turns when they press Play again.
    Off,
    /// The player has chosen who starts.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub kind: Kind,
    pub opponent: Opponent,
    /// The player's mark or, with two at this device, the first player's.
    pub you: Mark,
    pub turns: Turns,
}

impl Default for Setup {
    fn default() -> Self {
        let opponent = Opponent::Computer(Level::Medium);
        Self { kind: Kind::Classic, opponent, you: Mark::X, turns: Turns::Off }
    }
}

impl Setup {
    /// A game in which a level's trophy can be won. On some boards it can only be won by starting.
    pub fn for_trophy(kind: Kind, level: Level) -> Self {
        Self { kind, opponent: Opponent::Computer(level), ..Self::default() }
    }

    pub const fn pairing(self) -> (Kind, Opponent) {
        (self.kind, self.opponent)
    }

    /// Two at one device take turns to start, unless they go on to say otherwise.
    pub fn with_opponent(self, opponent: Opponent) -> Self {
        let is_shared = opponent == Opponent::Friend;
        if is_shared == (self.opponent == Opponent::Friend) {
            Self { opponent, ..self }
        } else {
            let turns = if is_shared { Turns::On } else { Turns::Off };
            Self { opponent, you: Mark::X, turns, ..self }
        }
    }

    /// Whether two people at one device have not chosen who starts, and so will take turns.
    pub fn defaults_to_turns(self) -> bool {
        self.opponent == Opponent::Friend && self.turns == Turns::Off && self.you == Mark::X
    }

    /// Whether the sides take turns to start: by choice, or because nobody has chosen and the board
    /// favours the side that starts.
    pub fn takes_turns(self) -> bool {
        self.turns == Turns::On || self.turns == Turns::Off && self.kind.spec().favours_starter
    }

    /// The same choices on another board. A side that came only from the old board's taking turns
    /// is not carried over.
    pub fn with_board(self, kind: Kind) -> Self {
        let next = Self { kind, ..self };
        if self.takes_turns() && !next.takes_turns() { Self { you: Mark::X, ..next } } else { next }
    }

    /// For a game that the page starts by itself. A remote friend has not agreed to one, so
    /// the computer plays instead.
    pub fn on_this_device(self) -> Self {
        match self.opponent {
            Opponent::Remote => Self { kind: self.kind, ..Self::default() },
            Opponent::Computer(_) | Opponent::Friend => self,
        }
    }

    /// The side that "you" means, unless two people share the device.
    pub fn player(self) -> Option<Mark> {
        (self.opponent != Opponent::Friend).then_some(self.you)
    }

    /// Whether both have the same board and opponent, and the player has the same side.
    pub fn has_same_sides(self, other: Self) -> bool {
        (self.pairing(), self.player()) == (other.pairing(), other.player())
    }

    /// Whether someone at this device makes the move that follows the first `count`.
    pub fn is_local_turn(self, count: usize) -> bool {
        self.player().is_none_or(|you| you == Mark::to_move_after(count))
    }
}
