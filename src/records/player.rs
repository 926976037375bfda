//! The players on this device.
//!
//! The list is derived. Any id that owns a record is a player, even if its own [`PlayerRecord`] is
//! damaged or could never be stored. Ids that have been joined are one player.

use std::collections::BTreeSet;

use super::join::group_of;
use super::{Avatar, Flag, Key, Name, Record, Records};

/// What a player's records are stored under on this device.
pub type PlayerId = u32;

/// What tells a player from every other, on any device. It is random, and is also their
/// [`PlayerId`] everywhere but on the device of which they are the first player.
pub type Identity = u32;

/// The one that every device starts with.
pub const FIRST_PLAYER: PlayerId = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerRecord {
    pub id: PlayerId,
    pub identity: Identity,
    pub name: Name,
    pub avatar: Avatar,
    /// A removed player keeps all their records.
    pub removals: Flag,
    /// A timestamp that orders players by when they came to this device. The first player's is 0.
    pub since: u32,
    /// It is 0 until they choose a name or a picture.
    pub timestamp: u32,
}

impl PlayerRecord {
    pub fn key_of(id: PlayerId) -> Key {
        format!("player {id}")
    }
}

/// A person, as the page shows them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// The id whose record gives the name and the picture.
    pub id: PlayerId,
    /// That id, and all that have been joined to it.
    pub ids: Vec<PlayerId>,
    pub name: Name,
    /// Tells namesakes apart. It is 1 for the first player of this name.
    pub number: usize,
    pub avatar: Avatar,
    pub is_removed: bool,
    pub has_records: bool,
    pub since: u32,
    has_profile: bool,
}

impl Player {
    /// Whether it is the device's first player with no name, who is called Me.
    pub fn is_me(&self) -> bool {
        self.name.given().is_none() && self.ids.contains(&FIRST_PLAYER)
    }

    /// Whether nobody has done anything as this player, not even choose a picture.
    pub const fn is_unused(&self) -> bool {
        !self.has_records && !self.has_profile
    }

    /// A name that no other player here has.
    pub fn distinct_name(&self) -> Name {
        if self.number > 1 { self.name.numbered(self.number) } else { self.name.clone() }
    }
}

// Identities.
impl Records {
    /// Gives the first player an identity, if they have none yet.
    pub fn identify_first_player(&mut self, seed: u32) {
        let first = self.player_record(FIRST_PLAYER);
        if first.identity == FIRST_PLAYER {
            self.put(Record::Player(PlayerRecord { identity: self.new_identity(seed), ..first }));
        }
    }

    pub fn identity_of(&self, id: PlayerId) -> Identity {
        self.player_record(id).identity
    }

    /// The id that an identity has on this device, or would have.
    pub fn id_of(&self, identity: Identity) -> PlayerId {
        if identity == self.identity_of(FIRST_PLAYER) { FIRST_PLAYER } else { identity }
    }

    fn new_identity(&self, seed: u32) -> Identity {
        let (ids, mut identity) = (self.player_ids(), seed);
        while ids.contains(&self.id_of(identity)) {
            identity = identity.wrapping_add(1);
        }
        identity
    }

    fn player_ids(&self) -> BTreeSet<PlayerId> {
        let recorded = self.with_prefix("player ").filter_map(|record| match record {
            Record::Player(player) => Some(player.id),
            _ => None,
        });
        recorded.chain(self.owners()).chain([FIRST_PLAYER, self.owner()]).collect()
    }
}

// The list of players.
impl Records {
    /// The stored record, or else a stand-in with no name.
    pub fn player_record(&self, id: PlayerId) -> PlayerRecord {
        match self.get(&PlayerRecord::key_of(id)) {
            Some(Record::Player(player)) => player.clone(),
            _ => PlayerRecord {
                id,
                identity: id,
                avatar: Avatar::stand_in(id),
                ..PlayerRecord::default()
            },
        }
    }

    /// Everyone, in the order that they came, and last those who were removed.
    pub fn all_players(&self) -> Vec<Player> {
        let (mut ids, joins, mut players) = (self.player_ids(), self.joins(), Vec::new());
        while let Some(id) = ids.pop_first() {
            let player = self.player_of(group_of(id, &joins));
            ids.retain(|id| !player.ids.contains(id));
            players.push(player);
        }
        players.sort_by_key(|player| (player.is_removed, player.since));
        for index in 0..players.len() {
            let is_namesake = |it: &&Player| !it.is_me() && it.name.matches(&players[index].name);
            players[index].number = players[..=index].iter().filter(is_namesake).count();
        }
        players
    }

    /// Of several joined ids, the first to come here with a name gives the name and the picture.
    fn player_of(&self, ids: Vec<PlayerId>) -> Player {
        let records = || ids.iter().map(|&id| self.player_record(id));
        let first = records().min_by_key(|it| (it.name.given().is_none(), it.since));
        let PlayerRecord { id, name, avatar, since, .. } = first.unwrap_or_default();
        Player {
            id,
            name,
            number: 1,
            avatar,
            is_removed: records().any(|it| it.removals.is_on()),
            has_records: ids.iter().any(|&id| self.stored(id).next().is_some()),
            since,
            has_profile: records().any(|it| it.timestamp > 0),
            ids,
        }
    }

    /// Everyone who has not been removed.
    pub fn players(&self) -> Vec<Player> {
        self.all_players().into_iter().filter(|player| !player.is_removed).collect()
    }

    pub fn player(&self, id: PlayerId) -> Option<Player> {
        self.all_players().into_iter().find(|player| player.ids.contains(&id))
    }

    pub fn current_player(&self) -> Player {
        self.player(self.owner()).unwrap_or_default()
    }

    /// Everyone but the current player.
    pub fn other_players(&self) -> Vec<Player> {
        self.players().into_iter().filter(|player| !self.is_current(player.id)).collect()
    }

    /// The players who are called this. A blank name is nobody's.
    pub fn players_named(&self, name: &Name) -> Vec<Player> {
        let is_named = |player: &Player| name.given().is_some() && player.name.matches(name);
        self.players().into_iter().filter(is_named).collect()
    }

    pub fn is_removed(&self, id: PlayerId) -> bool {
        self.joined_ids(id).into_iter().any(|id| self.player_record(id).removals.is_on())
    }
}

// Changing them.
impl Records {
    /// Adds a player with a picture of their own. `seed` is a random number.
    pub fn add_player(&mut self, name: Name, seed: u32, seconds: u32) -> PlayerId {
        let (id, avatar) = (self.new_identity(seed), Avatar::rarest(&self.all_players(), None));
        self.set_profile(id, name, avatar, seconds);
        id
    }

    /// Gives a player a name and a picture. An id that is not yet here becomes a new player.
    pub fn set_profile(&mut self, id: PlayerId, name: Name, avatar: Avatar, seconds: u32) {
        let (old, timestamp) = (self.player_record(id), self.next_timestamp(seconds));
        let since = if self.player_ids().contains(&id) { old.since } else { timestamp };
        self.put(Record::Player(PlayerRecord { name, avatar, since, timestamp, ..old }));
    }

    pub fn set_removed(&mut self, id: PlayerId, is_removed: bool) {
        for id in self.joined_ids(id) {
            let old = self.player_record(id);
            if old.removals.is_on() != is_removed {
                let removals = old.removals.turned(is_removed);
                self.put(Record::Player(PlayerRecord { removals, ..old }));
            }
        }
    }
}
