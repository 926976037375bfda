//! A friend on another device: one invitation, two people, and a series of games on any boards.
//!
//! Each message is the sender's whole [`Snapshot`], signed, so any one makes up for all that were
//! lost. `actions.rs` has what the player can do. `receive.rs` decides whose messages count, and `series.rs` what they may change.

mod actions;
mod receive;
mod round;
mod series;
mod snapshot;

use ed25519_compact::{KeyPair, Seed};
pub use round::{Round, Stage};
pub use series::Series;
pub use snapshot::{Message, Outgoing, Person, PublicKey, Role, Snapshot, Topic};
use strum::{Display, EnumString};

use super::{Key, Name, PlayerId, Record, Records};

/// After this long with nothing new, the page stops listening for a friend.
const QUIET_SECONDS: u32 = 14 * 86_400;

/// Whether the player's seat is theirs. The person in the other seat decides that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Seat {
    Watching,
    /// Another device has it, and the player has asked for it to move here.
    Asked,
    /// It seemed to be free, and the friend has yet to answer.
    Claimed,
    Held,
}

/// Who has to do something next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Turn {
    Yours,
    Theirs,
    #[strum(serialize = "none")]
    Nobodys,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    /// What the player signs with. The secret key is stored, but never sent.
    pub keys: KeyPair,
    pub seat: Seat,
    pub own: Snapshot,
    /// The friend's latest snapshot, which shows what they have.
    pub heard: Option<Snapshot>,
    /// The snapshot of another device that asks for the friend's seat.
    pub request: Option<Snapshot>,
    /// What the player calls the friend, in place of the name that they gave.
    pub nickname: Name,
    pub is_put_away: bool,
    /// Whether the friend has done something that the player has not looked at.
    pub has_news: bool,
    /// When either last did anything, in seconds. It is `None` until the invitation goes out.
    pub active_at: Option<u32>,
    pub timestamp: u32,
}

// Making one.
impl Friend {
    pub fn as_host(secret: [u8; 32], name: Name, series: Series) -> Self {
        let keys = KeyPair::from_seed(Seed::new(secret));
        let people = [Person { key: Some(*keys.pk), name, revision: 1 }, Person::default()];
        let topic = Topic::of(&keys.pk);
        let own = Snapshot { topic, role: Role::Host, people, series, unseated: Vec::new() };
        Self::new(keys, Seat::Held, own)
    }

    /// Someone who has opened a link, and has no seat yet.
    pub fn as_watcher(secret: [u8; 32], link: &Snapshot) -> Self {
        let own = link.for_seat(Role::Host);
        Self::new(KeyPair::from_seed(Seed::new(secret)), Seat::Watching, own)
    }

    pub fn new(keys: KeyPair, seat: Seat, own: Snapshot) -> Self {
        Self {
            keys,
            seat,
            own,
            heard: None,
            request: None,
            nickname: Name::default(),
            is_put_away: false,
            has_news: false,
            active_at: None,
            timestamp: 0,
        }
    }

    pub fn key_of(topic: Topic) -> Key {
        format!("friend {}", hex::encode(topic.0))
    }
}

// Selectors.
impl Friend {
    pub const fn topic(&self) -> Topic {
        self.own.topic
    }

    pub const fn role(&self) -> Role {
        self.own.role
    }

    pub const fn series(&self) -> &Series {
        &self.own.series
    }

    pub fn shown_round(&self) -> &Round {
        self.series().shown_to(self.role())
    }

    /// The friend's name, which may be blank.
    pub fn name(&self) -> &Name {
        let given = &self.own.person(self.role().other()).name;
        if self.nickname.given().is_some() { &self.nickname } else { given }
    }

    /// A watcher sends nothing.
    pub fn message(&self, is_here: bool) -> Option<Outgoing> {
        let message = Message { snapshot: self.own.clone(), is_here };
        (self.seat != Seat::Watching).then(|| Outgoing { message, keys: self.keys.clone() })
    }

    /// Whether there is someone in the other seat. A game that has gone on by plain links has two
    /// players, though one has no key.
    pub fn has_joined(&self) -> bool {
        let has_key = self.own.person(self.role().other()).key.is_some();
        let Series { previous, round, .. } = self.series();
        self.role() == Role::Guest || has_key || previous.is_some() || round.game.played().len() > 1
    }

    /// Whether a snapshot of the friend's has everything that the player has.
    pub fn is_all_in(&self, theirs: &Snapshot) -> bool {
        theirs.series == *self.series() && theirs.person(self.role()) == self.own.author()
    }

    pub fn is_delivered(&self) -> bool {
        self.heard.as_ref().is_some_and(|heard| self.is_all_in(heard))
    }

    /// Whether the friend is known to have the last move, whatever else they may lack.
    pub fn is_move_delivered(&self) -> bool {
        self.heard.as_ref().is_some_and(|heard| heard.series.round == self.series().round)
    }

    /// Whether the friend's games cannot be merged with the player's.
    pub fn differs(&self) -> bool {
        self.heard.as_ref().is_some_and(|it| self.series().merged(&it.series, it.role).is_none())
    }

    pub fn turn(&self) -> Turn {
        let (role, round) = (self.role(), &self.series().round);
        let is_asked = round.stage == Stage::Offered(role.other()) || self.request.is_some();
        match self.seat {
            Seat::Watching => Turn::Nobodys,
            _ if is_asked || round.is_turn_of(role) || self.differs() => Turn::Yours,
            _ if round.is_over() => Turn::Nobodys,
            _ => Turn::Theirs,
        }
    }

    /// Whether the friend is waiting for the player to do something, or to see something.
    pub fn is_waiting(&self) -> bool {
        let is_expected =
            self.has_joined() && self.series().round.stage != Stage::Offered(self.role());
        !self.is_put_away && (self.has_news || (is_expected && self.turn() == Turn::Yours))
    }

    /// Whether anything has happened lately, so that the page listens for more.
    pub fn is_recent(&self, now: u32) -> bool {
        self.active_at.is_some_and(|then| now.saturating_sub(then) < QUIET_SECONDS)
    }

    /// Whether either still has something to do or to see, and they have not gone quiet.
    pub fn is_in_play(&self, now: u32) -> bool {
        let is_seen = self.seat == Seat::Watching || (self.is_delivered() && !self.has_news);
        let is_done = self.series().round.is_over() && is_seen;
        !is_done && (self.active_at.is_none() || self.is_recent(now))
    }

    /// Whether a change of board has just ended a game in which either had moved. That can happen
    /// only if the host changes it before hearing that the guest has joined.
    pub fn has_dropped_moves_since(&self, old: &Self) -> bool {
        let Series { previous, round, .. } = self.series();
        let heard = self.heard.as_ref().filter(|_| self.heard != old.heard);
        let mut earlier = heard.map(|it| &it.series.round).into_iter().chain([&old.series().round]);
        earlier.any(|it| {
            let is_replaced = it.number < round.number && previous.is_none();
            is_replaced && !it.is_over() && !it.game.played().is_empty()
        })
    }

    /// Whether it is an invitation that was never sent, and has no moves.
    pub fn is_unused(&self) -> bool {
        self.active_at.is_none() && !self.has_joined() && self.series().round.game.len() == 0
    }
}

impl Records {
    pub fn friend(&self, topic: Topic) -> Option<&Friend> {
        match self.get(&Friend::key_of(topic))? {
            Record::Friend(friend) => Some(friend),
            _ => None,
        }
    }

    pub fn friends(&self) -> impl Iterator<Item = &Friend> {
        self.with_prefix("friend ").filter_map(|record| match record {
            Record::Friend(friend) => Some(&**friend),
            _ => None,
        })
    }

    /// Stores a change that is made at this time.
    pub fn put_friend(&mut self, friend: Friend, seconds: u32) {
        let timestamp = self.next_timestamp(seconds);
        self.put(Record::Friend(Box::new(Friend { timestamp, ..friend })));
    }

    /// The player of this device whose seat a friend's snapshot is meant for.
    pub fn addressee(&self, theirs: &Snapshot) -> Option<PlayerId> {
        let key = theirs.person(theirs.role.other()).key?;
        self.all().find_map(|(owner, record)| match record {
            Record::Friend(friend) if *friend.keys.pk == key => {
                owner.filter(|&id| !self.is_removed(id))
            }
            _ => None,
        })
    }

    /// The friend with whom the game with this id was played.
    pub fn friend_of_game(&self, id: u32) -> Option<&Friend> {
        let numbered = self.friends().filter_map(|it| Some((it.series().number_of(id)?, it)));
        numbered.min_by_key(|&(number, _)| number).map(|(_, friend)| friend)
    }
}
