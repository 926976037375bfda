//! One game between the two friends.

use super::Role;
use crate::games::{Game, Mark, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 0.
    pub number: u32,
    /// The host's mark.
    pub host: Mark,
    pub game: Game,
    /// Whether the host and the guest have resigned.
    pub resigned: [bool; 2],
    /// Whether each has asked for a rematch.
    pub offers: [bool; 2],
}

impl Round {
    pub const fn new(number: u32, host: Mark, game: Game) -> Self {
        Self { number, host, game, resigned: [false; 2], offers: [false; 2] }
    }

    /// The rematch, in which the other starts.
    pub fn next(&self) -> Self {
        Self::new(self.number.saturating_add(1), self.host.other(), Game::new(self.game.kind()))
    }

    pub const fn mark_of(&self, role: Role) -> Mark {
        match role {
            Role::Host => self.host,
            Role::Guest => self.host.other(),
        }
    }

    /// A player may resign while the last move, or the other's resignation, is on its way. Both
    /// friends still get the same result: the board's if it has one, and a draw if both resigned.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(match self.resigned {
            [false, false] => None,
            [true, false] => Some(Outcome::Won(self.host.other())),
            [false, true] => Some(Outcome::Won(self.host)),
            [true, true] => Some(Outcome::Draw),
        })
    }

    pub const fn has_resigned(&self, role: Role) -> bool {
        self.resigned[role as usize]
    }

    pub const fn resign(&mut self, role: Role) {
        self.resigned[role as usize] = true;
    }

    pub const fn wants_rematch(&self, role: Role) -> bool {
        self.offers[role as usize]
    }

    /// It has no effect until the game is over.
    pub fn offer_rematch(&mut self, role: Role) {
        self.offers[role as usize] = self.outcome().is_some();
    }

    /// Whether it is the same game, though perhaps at another move.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.number, self.host, self.game.kind()) == (other.number, other.host, other.game.kind())
    }

    /// Merges in only what the sender is allowed to do: one move of their own, resigning,
    /// and asking for a rematch. A copy that claims any other move changes nothing.
    pub fn merge_from_opponent(&mut self, theirs: &Self, sender: Role) {
        let is_their_move = theirs.game.len() == self.game.len() + 1
            && theirs.game.continues(&self.game)
            && self.game.turn() == self.mark_of(sender)
            && !self.has_resigned(sender);
        let is_sound = is_their_move || self.game.continues(&theirs.game);
        if !self.is_same_game(theirs) || !is_sound || self.wants_rematch(sender) {
            return;
        }
        if is_their_move {
            self.game = theirs.game.clone();
        }
        if theirs.has_resigned(sender) {
            self.resign(sender);
        }
        if theirs.wants_rematch(sender) {
            self.offer_rematch(sender);
        }
    }

    /// Merges in everything from a trusted copy of the same game.
    pub fn merge_trusted(&mut self, theirs: &Self) {
        if theirs.game.continues(&self.game) {
            self.game = theirs.game.clone();
        }
        for seat in 0..2 {
            self.resigned[seat] |= theirs.resigned[seat];
            self.offers[seat] |= theirs.offers[seat];
        }
    }
}
