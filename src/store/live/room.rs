//! One player's place at a table, and what they believe of each message.

use ed25519_compact::{KeyPair, Seed};

use super::{Acts, Person, PublicKey, Role, Round, Table, Topic};
use crate::games::{Game, Kind, Mark};
use crate::store::records::{Key, Standing};
use crate::store::{MoveList, Name, Opponent, Pair, Play, Setup, Turns};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub topic: Topic,
    pub kind: Kind,
    /// The guest's mark in the first game.
    pub side: Mark,
    pub from: Name,
}

/// A table as one player has signed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub sender: Role,
    pub table: Table,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// What this player signs with. The secret key is stored, but never sent to the relay.
    pub keys: KeyPair,
    pub table: Table,
    /// Whether the host has said who the guest is. Until then the guest's seat is only claimed.
    pub is_settled: bool,
    /// Whether the relay, or the friend, is known to have had all that this player has done.
    pub is_delivered: bool,
}

impl Room {
    pub fn as_host(secret: [u8; 32], name: Name, setup: Setup) -> Self {
        let keys = KeyPair::from_seed(Seed::new(secret));
        let table = Table {
            topic: Topic::of(&keys.pk),
            people: [Person { key: Some(*keys.pk), name }, Person::default()],
            round: Round::new(0, setup.you, Game::new(setup.kind)),
            previous: None,
        };
        Self { keys, table, is_settled: false, is_delivered: false }
    }

    pub fn as_guest(secret: [u8; 32], name: Name, invitation: Invitation) -> Self {
        let keys = KeyPair::from_seed(Seed::new(secret));
        let table = Table {
            topic: invitation.topic,
            people: [
                Person { key: None, name: invitation.from },
                Person { key: Some(*keys.pk), name },
            ],
            round: Round::new(0, invitation.side.other(), Game::new(invitation.kind)),
            previous: None,
        };
        Self { keys, table, is_settled: false, is_delivered: false }
    }

    pub fn key_of(topic: Topic) -> Key {
        format!("room {}", hex::encode(topic.0))
    }

    pub fn public_key(&self) -> PublicKey {
        *self.keys.pk
    }

    /// Someone who only watches has none.
    pub fn role(&self) -> Option<Role> {
        Role::BOTH.into_iter().find(|&role| self.table.person(role).key == Some(self.public_key()))
    }

    pub fn acts(&self) -> Option<Acts> {
        Some(self.table.acts(self.role()?))
    }

    pub fn game_id(&self) -> u32 {
        self.table.game_id(&self.table.round)
    }

    pub fn invitation(&self) -> Invitation {
        let Table { topic, round, .. } = &self.table;
        let side = if round.number.is_multiple_of(2) { round.host.other() } else { round.host };
        Invitation {
            topic: *topic,
            kind: round.game.kind(),
            side,
            from: self.table.person(Role::Host).name.clone(),
        }
    }

    /// Whether two people are surely playing. Two moves with the seats unsettled mean that the game
    /// has gone on by link.
    pub fn has_two_players(&self) -> bool {
        self.is_settled || self.table.round.game.len() > 1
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
        let Round { number, game, resigned, offers, .. } = &self.table.round;
        let flags = resigned.iter().chain(offers).filter(|&&flag| flag).count();
        let names = self.table.people.iter().filter_map(|person| person.name.given()).count();
        (self.is_settled, *number, game.len(), flags, names)
    }

    /// A round as the rest of the page knows it: a game by link. A watcher takes the host's side.
    pub fn play(&self, round: &Round) -> Play {
        let role = self.role().unwrap_or(Role::Host);
        let setup = Setup {
            kind: round.game.kind(),
            opponent: Opponent::Apart,
            you: round.mark_of(role),
            turns: Turns::Off,
        };
        // A player's own name may change, so their records leave it out.
        let own = if self.role().is_some() {
            Name::default()
        } else {
            self.table.person(role).name.clone()
        };
        let names = [own, self.table.person(role.other()).name.clone()];
        Play {
            moves: MoveList::whole(round.game.clone()),
            pair: Pair { names, match_score: None },
            resignation: round.outcome().filter(|_| !round.game.position().is_over()),
            standing: if self.role().is_some() { Standing::Counts } else { Standing::Linked },
            ..Play::new(self.table.game_id(round), setup)
        }
    }

    /// Makes a change of this player's, which the friend must then be told of.
    pub fn act(&mut self, change: impl FnOnce(&mut Round, Role)) {
        if let Some(role) = self.role() {
            change(&mut self.table.round, role);
            self.table.begin_agreed_rematch();
            self.is_delivered = false;
        }
    }

    pub fn may_give_name(&self) -> bool {
        self.role().is_some_and(|role| self.table.may_give_name(role))
    }

    pub fn give_name(&mut self, name: &Name) {
        if let Some(role) = self.role() {
            self.table.give_name(role, name);
            self.is_delivered = false;
        }
    }

    /// Takes in a message whose signature is good. `has_claimed` is whether the relay has already
    /// shown this player's own, so that any other claim to the guest's seat came later.
    pub fn hear(&mut self, Message { sender, table }: &Message, has_claimed: bool) {
        if table.topic != self.table.topic {
            return;
        }
        match sender {
            _ if self.is_settled => {}
            Role::Host => self.take_seats(table),
            Role::Guest => self.weigh_claim(table, has_claimed),
        }
        if table.person(*sender).key != self.table.person(*sender).key {
            return;
        }
        self.table.give_name(*sender, &table.person(*sender).name);
        match self.role() {
            None => self.table.take_all(table),
            Some(role) if role == *sender => self.follow_own(table),
            Some(_) => self.table.take_acts(table, *sender),
        }
        let has_own_seat = |&role: &Role| table.person(role).key == Some(self.public_key());
        if let Some(role) = self.role().filter(has_own_seat) {
            self.is_delivered |= table.acts(role) >= self.table.acts(role);
        }
    }

    /// The host's word settles the board, the sides and who the guest is, whatever a link said.
    fn take_seats(&mut self, theirs: &Table) {
        let guest = theirs.person(Role::Guest);
        let is_other_guest = guest.key.is_some() && guest.key != self.table.person(Role::Guest).key;
        let is_other_game = theirs.round.number == 0 && !theirs.round.is_like(&self.table.round);
        if self.role() != Some(Role::Host) && (is_other_guest || is_other_game) {
            (self.table.round, self.table.previous) =
                (theirs.round.clone(), theirs.previous.clone());
        }
        self.table.people[Role::Host as usize] = theirs.person(Role::Host).clone();
        if guest.key.is_some() {
            self.table.people[Role::Guest as usize] = guest.clone();
            self.is_settled = true;
        }
    }

    /// The first to claim the guest's seat gets it.
    fn weigh_claim(&mut self, theirs: &Table, has_claimed: bool) {
        let guest = theirs.person(Role::Guest);
        if !theirs.round.is_like(&self.table.round) || guest.key == Some(self.public_key()) {
            return;
        }
        match self.role() {
            Some(Role::Host) => (self.is_settled, self.is_delivered) = (true, false),
            Some(Role::Guest) if !has_claimed && !self.is_seated() => {
                self.table.round = theirs.round.clone()
            }
            _ => return,
        }
        self.table.people[Role::Guest as usize] = guest.clone();
    }

    /// Another tab of this player's may have moved. If both did, the relay's first stands.
    fn follow_own(&mut self, theirs: &Table) {
        let (own, other) = (&mut self.table.round, &theirs.round);
        if !self.is_delivered && own.is_like(other) && own.game.len() == other.game.len() {
            own.game = other.game.clone();
        }
        self.table.take_all(theirs);
    }
}
