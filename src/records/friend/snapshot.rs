//! One player's copy of everything that two friends share. It is what each message carries.

use ed25519_compact::KeyPair;
use strum::{Display, EnumString};

use super::{Round, Series};
use crate::games::{Game, Kind, Mark};
use crate::records::{Name, hash, hash_moves};

/// What a player's messages are checked with. It is new for each friend and each device.
pub type PublicKey = [u8; 32];

/// Identifies an invitation, and names its channel on the relay. It is a prefix of the key of the
/// host who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic(pub [u8; 16]);

impl Topic {
    pub fn of(key: &PublicKey) -> Self {
        Self(std::array::from_fn(|index| key[index]))
    }
}

/// The host made the invitation, and the guest joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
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
    /// It rises with each thing that they do.
    pub revision: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub topic: Topic,
    /// Whose copy it is.
    pub role: Role,
    /// The host, and the guest.
    pub people: [Person; 2],
    pub series: Series,
    /// The hashes of the keys that its author has refused the other seat, or moved that seat from.
    pub unseated: Vec<u32>,
}

impl Snapshot {
    /// An invitation that gives no key. The host's first message is checked against its topic.
    pub fn unsigned_invitation(topic: Topic, name: Name, mark: Mark, kind: Kind) -> Self {
        let people = [Person { name, ..Person::default() }, Person::default()];
        let series = Series::new(hash(&topic.0), Round::new(0, mark, Game::new(kind)));
        Self { topic, role: Role::Host, people, series, unseated: Vec::new() }
    }

    pub const fn person(&self, role: Role) -> &Person {
        &self.people[role as usize]
    }

    /// The person whose copy it is.
    pub const fn author(&self) -> &Person {
        self.person(self.role)
    }

    pub(super) fn has_unseated(&self, key: &PublicKey) -> bool {
        self.unseated.contains(&hash(key))
    }

    /// The same facts, as the copy of the person in this seat.
    pub fn for_seat(&self, role: Role) -> Self {
        Self { role, unseated: Vec::new(), ..self.clone() }
    }

    /// Of two snapshots by one author, the one with the greater version is the newer.
    pub const fn version(&self) -> [u32; 2] {
        [self.author().revision, self.person(self.role.other()).revision]
    }

    /// Like `version`, but it also orders the snapshots of two tabs that acted at once.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let round = &self.series.round;
        let progress = (round.identity(), round.game.len(), round.stage, round.resigned);
        (self.version(), progress, hash_moves(round.game.moves()), self.author().name.clone())
    }
}

/// What travels between two friends, through the relay or in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub snapshot: Snapshot,
    /// Whether its author has the game open.
    pub is_here: bool,
}

/// A message of the player's, with the keys that will sign it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    pub message: Message,
    pub keys: KeyPair,
}
