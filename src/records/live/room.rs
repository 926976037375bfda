//! One player's copy of a series, and the rules for what an incoming message may change in it.

use ed25519_compact::{KeyPair, Seed};

use super::{Person, PublicKey, Role, Round, Series, Topic, Version};
use crate::games::{Game, Kind, Mark};
use crate::records::{Key, Name, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub topic: Topic,
    pub kind: Kind,
    /// The guest's mark in the first game.
    pub side: Mark,
    pub from: Name,
}

/// A series as one player has signed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub sender: Role,
    pub series: Series,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// What this player signs with. The secret key is stored, but never sent to the relay.
    pub keys: KeyPair,
    pub series: Series,
    /// Whether the host has said who the guest is. Until then the guest's seat is only claimed.
    pub is_confirmed: bool,
    /// Whether the relay, or the friend, is known to have everything that this player has done.
    pub is_delivered: bool,
}

impl Room {
    pub fn as_host(secret: [u8; 32], name: Name, setup: Setup) -> Self {
        let keys = KeyPair::from_seed(Seed::new(secret));
        let series = Series {
            topic: Topic::of(&keys.pk),
            people: [Person { key: Some(*keys.pk), name }, Person::default()],
            round: Round::new(0, setup.you, Game::new(setup.kind)),
            previous: None,
        };
        Self { keys, series, is_confirmed: false, is_delivered: false }
    }

    pub fn as_guest(secret: [u8; 32], name: Name, invitation: Invitation) -> Self {
        let keys = KeyPair::from_seed(Seed::new(secret));
        let series = Series {
            topic: invitation.topic,
            people: [
                Person { key: None, name: invitation.from },
                Person { key: Some(*keys.pk), name },
            ],
            round: Round::new(0, invitation.side.other(), Game::new(invitation.kind)),
            previous: None,
        };
        Self { keys, series, is_confirmed: false, is_delivered: false }
    }

    pub fn key_of(topic: Topic) -> Key {
        format!("room {}", hex::encode(topic.0))
    }

    pub fn public_key(&self) -> PublicKey {
        *self.keys.pk
    }

    /// The player's seat, or `None` if they only watch.
    pub fn role(&self) -> Option<Role> {
        Role::BOTH.into_iter().find(|&role| self.series.person(role).key == Some(self.public_key()))
    }

    pub fn version(&self) -> Option<Version> {
        Some(self.series.version(self.role()?))
    }

    pub fn game_id(&self) -> u32 {
        self.series.game_id(&self.series.round)
    }

    pub fn invitation(&self) -> Invitation {
        let Series { topic, round, .. } = &self.series;
        let side = if round.number.is_multiple_of(2) { round.host.other() } else { round.host };
        Invitation {
            topic: *topic,
            kind: round.game.kind(),
            side,
            from: self.series.person(Role::Host).name.clone(),
        }
    }

    /// Whether two people are surely playing. If there are two moves and no confirmed guest, the
    /// game has gone on by link.
    pub fn has_two_players(&self) -> bool {
        self.is_confirmed || self.series.round.game.len() > 1
    }

    /// Whether this player is the host, and nobody has joined.
    pub fn awaits_guest(&self) -> bool {
        self.role() == Some(Role::Host) && !self.has_two_players()
    }

    /// Whether the seat is surely this player's, so that the games belong in their History.
    pub fn is_seated(&self) -> bool {
        self.role().is_some_and(|role| role == Role::Host || self.has_two_players())
    }

    /// How far its games have got. Of two copies of one room, the greater is the more up to date.
    pub fn progress(&self) -> (bool, u32, usize, usize, usize) {
        let Round { number, game, resigned, offers, .. } = &self.series.round;
        let flags = resigned.iter().chain(offers).filter(|&&flag| flag).count();
        let names = self.series.people.iter().filter_map(|person| person.name.given()).count();
        (self.is_confirmed, *number, game.len(), flags, names)
    }

    /// Applies something that this player does, and marks it as not yet delivered.
    pub fn act(&mut self, change: impl FnOnce(&mut Round, Role)) {
        if let Some(role) = self.role() {
            change(&mut self.series.round, role);
            self.series.begin_agreed_rematch();
            self.is_delivered = false;
        }
    }

    pub fn may_give_name(&self) -> bool {
        self.role().is_some_and(|role| self.series.may_give_name(role))
    }

    pub fn give_name(&mut self, name: &Name) {
        if let Some(role) = self.role() {
            self.series.give_name(role, name);
            self.is_delivered = false;
        }
    }

    /// Merges in a message whose signature has been verified. `has_claimed` is true once the relay
    /// has echoed a message of this player's, so any other claim to the guest's seat came later.
    pub fn receive(&mut self, Message { sender, series }: &Message, has_claimed: bool) {
        if series.topic != self.series.topic {
            return;
        }
        match sender {
            _ if self.is_confirmed => {}
            Role::Host => self.accept_host_seating(series),
            Role::Guest => self.accept_first_claim(series, has_claimed),
        }
        if series.person(*sender).key != self.series.person(*sender).key {
            return;
        }
        self.series.give_name(*sender, &series.person(*sender).name);
        match self.role() {
            None => self.series.merge_trusted(series),
            Some(role) if role == *sender => self.merge_own(series),
            Some(_) => self.series.merge_from_opponent(series, *sender),
        }
        let has_own_seat = |&role: &Role| series.person(role).key == Some(self.public_key());
        if let Some(role) = self.role().filter(has_own_seat) {
            self.is_delivered |= series.version(role) >= self.series.version(role);
        }
    }

    /// The host decides the board, the sides and who the guest is, whatever the invitation said.
    fn accept_host_seating(&mut self, theirs: &Series) {
        let guest = theirs.person(Role::Guest);
        let is_other_guest =
            guest.key.is_some() && guest.key != self.series.person(Role::Guest).key;
        let is_other_game =
            theirs.round.number == 0 && !theirs.round.is_same_game(&self.series.round);
        if self.role() != Some(Role::Host) && (is_other_guest || is_other_game) {
            (self.series.round, self.series.previous) =
                (theirs.round.clone(), theirs.previous.clone());
        }
        self.series.people[Role::Host as usize] = theirs.person(Role::Host).clone();
        if guest.key.is_some() {
            self.series.people[Role::Guest as usize] = guest.clone();
            self.is_confirmed = true;
        }
    }

    /// The first to claim the guest's seat gets it.
    fn accept_first_claim(&mut self, theirs: &Series, has_claimed: bool) {
        let guest = theirs.person(Role::Guest);
        if !theirs.round.is_same_game(&self.series.round) || guest.key == Some(self.public_key()) {
            return;
        }
        match self.role() {
            Some(Role::Host) => (self.is_confirmed, self.is_delivered) = (true, false),
            Some(Role::Guest) if !has_claimed && !self.is_seated() => {
                self.series.round = theirs.round.clone()
            }
            _ => return,
        }
        self.series.people[Role::Guest as usize] = guest.clone();
    }

    /// Merges a message from this player's other tab. If two tabs moved at once, keep the move that
    /// reached the relay first.
    fn merge_own(&mut self, theirs: &Series) {
        let (own, other) = (&mut self.series.round, &theirs.round);
        if !self.is_delivered && own.is_same_game(other) && own.game.len() == other.game.len() {
            own.game = other.game.clone();
        }
        self.series.merge_trusted(theirs);
    }
}
