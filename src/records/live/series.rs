//! The games that two friends play from one invitation. This is what each message carries.

use strum::{Display, EnumString};

use super::Round;
use crate::games::Mark;
use crate::records::Name;
use crate::records::hash;

/// What a player's messages are checked with. It is new for each invitation.
pub type PublicKey = [u8; 32];

/// The name of the relay's channel. It is a prefix of the host's public key, so a guest can verify
/// which messages come from the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic(pub [u8; 16]);

impl Topic {
    pub fn of(key: &PublicKey) -> Self {
        Self(std::array::from_fn(|index| key[index]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    /// `None` until they have been heard from.
    pub key: Option<PublicKey>,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub topic: Topic,
    /// The host, and the guest.
    pub people: [Person; 2],
    pub round: Round,
    /// How the game before ended, for a friend who missed that.
    pub previous: Option<Round>,
}

/// How much one player has done in a series. It increases with each thing that they do, so it tells
/// which of two messages from them is the newer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    has_guest: bool,
    round: u32,
    moves: usize,
    has_resigned: bool,
    has_offered: bool,
    has_name: bool,
}

impl Series {
    pub const fn person(&self, role: Role) -> &Person {
        &self.people[role as usize]
    }

    /// The id of a round's record. It is the same for both friends, so links can carry it on.
    pub fn game_id(&self, round: &Round) -> u32 {
        hash(&self.topic.0).wrapping_add(round.number)
    }

    pub fn version(&self, role: Role) -> Version {
        let round = &self.round;
        Version {
            has_guest: self.person(Role::Guest).key.is_some(),
            round: round.number,
            moves: (round.game.len() + usize::from(round.mark_of(role) == Mark::X)) / 2,
            has_resigned: round.has_resigned(role),
            has_offered: round.wants_rematch(role),
            has_name: self.person(role).name.given().is_some(),
        }
    }

    /// The friend's score is kept under the name, so it can be added only before the first result.
    pub fn may_give_name(&self, role: Role) -> bool {
        let has_result = self.round.number > 0 || self.round.outcome().is_some();
        !has_result && self.person(role).name.given().is_none()
    }

    pub fn give_name(&mut self, role: Role, name: &Name) {
        if self.may_give_name(role) {
            self.people[role as usize].name = name.clone();
        }
    }

    /// Merges in what the other player has done. If they have begun the rematch, they had asked for
    /// it.
    pub fn merge_from_opponent(&mut self, theirs: &Self, sender: Role) {
        for round in theirs.previous.iter().chain([&theirs.round]) {
            self.round.merge_from_opponent(round, sender);
            self.begin_agreed_rematch();
        }
    }

    /// Merges in everything from a copy that is trusted, such as the player's own from another tab.
    pub fn merge_trusted(&mut self, theirs: &Self) {
        if theirs.round.number > self.round.number {
            (self.round, self.previous) = (theirs.round.clone(), theirs.previous.clone());
        } else if theirs.round.is_same_game(&self.round) {
            self.round.merge_trusted(&theirs.round);
            self.begin_agreed_rematch();
        }
    }

    pub fn begin_agreed_rematch(&mut self) {
        if self.round.offers == [true; 2] {
            let next = self.round.next();
            self.previous = Some(std::mem::replace(&mut self.round, next));
        }
    }
}
