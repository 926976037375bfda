//! All that the two friends, and anyone who watches, know of their games.

use strum::{Display, EnumString};

use super::Round;
use crate::games::Mark;
use crate::store::Name;
use crate::store::records::fingerprint;

/// What a player's messages are checked with. It is new for each invitation.
pub type PublicKey = [u8; 32];

/// The first 128 bits of the host's key, so an invitation also says whose word settles the seats.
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
pub struct Table {
    pub topic: Topic,
    /// The host, and the guest.
    pub people: [Person; 2],
    pub round: Round,
    /// How the game before ended, for a friend who missed that.
    pub previous: Option<Round>,
}

/// How much one player has done. It only grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Acts {
    has_guest: bool,
    round: u32,
    moves: usize,
    has_resigned: bool,
    has_offered: bool,
    has_name: bool,
}

impl Table {
    pub const fn person(&self, role: Role) -> &Person {
        &self.people[role as usize]
    }

    /// The id of a round's record. It is the same for both friends, so links can carry it on.
    pub fn game_id(&self, round: &Round) -> u32 {
        fingerprint(&self.topic.0).wrapping_add(round.number)
    }

    pub fn acts(&self, role: Role) -> Acts {
        let round = &self.round;
        Acts {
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

    /// Takes what the other player has done. If they have begun the rematch, they had asked for it.
    pub fn take_acts(&mut self, theirs: &Self, sender: Role) {
        for round in theirs.previous.iter().chain([&theirs.round]) {
            self.round.take_acts(round, sender);
            self.begin_agreed_rematch();
        }
    }

    /// Takes all that a trusted copy has beyond this one.
    pub fn take_all(&mut self, theirs: &Self) {
        if theirs.round.number > self.round.number {
            (self.round, self.previous) = (theirs.round.clone(), theirs.previous.clone());
        } else if theirs.round.is_like(&self.round) {
            self.round.take_all(&theirs.round);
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
