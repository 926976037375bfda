//! What is chosen before a game.

use crate::engine::Level;
use crate::games::{Keyword, Kind, Mark};

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A second player at this device.
    Friend,
    /// A second player at another device. The moves go back and forth in links.
    Apart,
}

impl Keyword for Opponent {
    const ALL: &[Self] = &[
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Perfect),
        Self::Friend,
        Self::Apart,
    ];
    const WORDS: &str = "easy medium hard perfect friend apart";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub kind: Kind,
    pub opponent: Opponent,
    /// The player's mark or, with two at this device, the first player's.
    pub you: Mark,
    /// Whether the two take turns to start.
    pub takes_turns: bool,
}

impl Default for Setup {
    fn default() -> Self {
        let opponent = Opponent::Computer(Level::Medium);
        Self { kind: Kind::Classic, opponent, you: Mark::X, takes_turns: false }
    }
}

impl Setup {
    pub const fn pairing(self) -> (Kind, Opponent) {
        (self.kind, self.opponent)
    }

    /// The side that "you" means, unless two people share the device.
    pub fn player(self) -> Option<Mark> {
        (self.opponent != Opponent::Friend).then_some(self.you)
    }

    /// Whether someone at this device makes the move that follows the first `count`.
    pub fn is_local_turn(self, count: usize) -> bool {
        self.player().is_none_or(|you| you == Mark::to_move_after(count))
    }
}
