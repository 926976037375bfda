//! Games with a friend on another device: live through the relay, or by sending links.
//!
//! In a live game every change is made to its `Room`, which is a record. After each action the root
//! reducer copies the room's game into the game in play, and `connect` posts whatever is new.

mod by_link;
mod connection;
mod live_game;

pub use by_link::ReceivedLink;
pub use connection::{Connection, RelayEvent};
pub use live_game::{LiveGame, game_of, role_in};

use super::common::{Command, Common, TimerKind};
use super::game::{GameState, OpenGame};
use super::navigation::NavigationIntent;
use super::{Dialog, Page, say};
use crate::games::Square;
use crate::protocol::Msg;
use crate::records::live::{Invitation, Role, Room, Round};
use crate::records::{Name, Opponent, Records, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FriendsIntent {
    /// Start a live game, and make its invitation. The player goes by this name from now on.
    Invite(Setup, Name),
    Resign,
    /// Ask a live friend for another game, or start one by link.
    Rematch,
}

/// What a message from the relay has changed.
pub struct RelayNews {
    /// The guest's seat has just been confirmed.
    pub has_joined: bool,
    /// There is a new move, a resignation or an offer of a rematch.
    pub has_played: bool,
}

#[derive(Clone, Default)]
pub struct FriendsState {
    /// `Some` while the game in play is a live one.
    connection: Option<Connection>,
}

// Selectors.
impl FriendsState {
    pub const fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }

    pub fn room<'a>(&self, records: &'a Records) -> Option<&'a Room> {
        records.room(self.connection.as_ref()?.topic)
    }

    pub fn live_game<'a>(
        &'a self,
        game: &'a GameState,
        common: &'a Common,
    ) -> Option<LiveGame<'a>> {
        let (room, connection) = (self.room(&common.records)?, self.connection.as_ref()?);
        Some(LiveGame { room, connection, game, common })
    }
}

// The reducer.
impl FriendsState {
    pub fn reduce(
        &self,
        intent: FriendsIntent,
        game: &GameState,
        common: &mut Common,
    ) -> Result<(), Msg> {
        match intent {
            FriendsIntent::Invite(setup, _) => {
                // Choosing the same game again returns to it, so that its invitation stays valid.
                let own = game.current().setup;
                let is_same = (own.kind, own.you) == (setup.kind, setup.you);
                if is_same && game.is_live_and_unfinished() && !game.is_spectator() {
                    common.emit(Command::Navigate(NavigationIntent::Go(Page::Play)));
                } else {
                    Self::invite(setup, common)?;
                }
            }
            FriendsIntent::Resign => {
                common.emit(Command::CloseDialog(Dialog::Resign));
                if self.live_game(game, common).is_some_and(|live| live.can_resign()) {
                    self.act(common, Round::resign);
                }
            }
            FriendsIntent::Rematch if self.connection.is_some() => {
                self.act(common, Round::offer_rematch);
            }
            FriendsIntent::Rematch => {
                common.emit(Command::StartGame(by_link::rematch(game.current(), &common.records)));
            }
        }
        Ok(())
    }

    /// Makes the player's move in the live game. It must be legal.
    pub fn play(&self, square: Square, common: &mut Common) {
        self.act(common, |round, _| round.game = round.game.after(square));
    }

    /// Makes a change of the player's to the room. `change` gets the round, and their role.
    fn act(&self, common: &mut Common, change: impl FnOnce(&mut Round, Role)) {
        if let Some(mut room) = self.room(&common.records).cloned() {
            room.act(change);
            common.records.put_room(room);
        }
    }

    /// Starts a live game as its host.
    pub fn invite(setup: Setup, common: &mut Common) -> Result<(), Msg> {
        let name = common.records.current_player().name;
        enter(Room::as_host(new_secret(common)?, name, setup), common);
        Ok(())
    }

    /// Opens an invitation. Someone who has opened it before, or sent it, gets their own seat back.
    pub fn accept(invitation: Invitation, common: &mut Common) -> Result<(), Msg> {
        let (secret, records) = (new_secret(common)?, &common.records);
        let known =
            records.room(invitation.topic).filter(|it| it.is_confirmed || it.role().is_some());
        let room = known.cloned().unwrap_or_else(|| {
            let mut room = Room::as_guest(secret, records.current_player().name, invitation);
            // The game may have begun by link.
            let begun = records.versions(room.game_id()).find_map(|record| record.game());
            room.series.round.game = begun.unwrap_or(room.series.round.game);
            room
        });
        enter(room, common);
        Ok(())
    }

    /// Keeps the connection on the room of `game`, and posts any change of the player's. Returns
    /// the room, or `None` if the game is not a live one.
    pub fn connect(&mut self, game: &OpenGame, common: &mut Common) -> Option<Room> {
        let room = self.room_of(game, common).cloned();
        let known = self.connection.take();
        let mut room = room?;
        let name = common.records.current_player().name;
        if room.may_give_name() && name.given().is_some() {
            room.give_name(&name);
            common.records.put_room(room.clone());
        }
        let known = known.filter(|it| (it.topic, it.key) == (room.series.topic, room.public_key()));
        let connection = known.unwrap_or_else(|| Connection::new(&room, &mut common.timers));
        let connection = self.connection.insert(connection);
        connection.game_id = room.game_id();
        connection.post_if_needed(&room, &mut common.timers);
        Some(room)
    }

    fn room_of<'a>(&self, game: &OpenGame, common: &'a Common) -> Option<&'a Room> {
        if game.setup.opponent != Opponent::Remote || common.device.relay.is_none() {
            return None;
        }
        // A room that is connected may just have gone on to a rematch, which has another id.
        let is_connected = self.connection.as_ref().is_some_and(|it| it.game_id == game.id);
        let connected = self.room(&common.records).filter(|_| is_connected);
        connected.or_else(|| common.records.room_of_game(game.id))
    }

    pub fn receive(&mut self, event: &RelayEvent, common: &mut Common) -> Option<RelayNews> {
        let before = self.room(&common.records)?.clone();
        let connection = self.connection.as_mut()?;
        let has_claimed = connection.has_echo();
        connection.handle(event, &mut common.timers);
        let RelayEvent::Received(Some(message)) = event else { return None };
        let mut room = before.clone();
        room.receive(message, has_claimed);

        let has_played = room.series.round != before.series.round;
        if has_played || room.role() != before.role() {
            common.notices.clear();
        }
        let joined_as = room.role().filter(|_| room.is_confirmed && !before.is_confirmed);
        let guest = say::friend_name(&room.series.person(Role::Guest).name);
        match joined_as {
            Some(Role::Host) => common.notices.replace(say::joined(guest)),
            Some(Role::Guest) => common.notices.replace(say::is_here()),
            None => {}
        }
        common.records.put_room(room);
        Some(RelayNews { has_joined: joined_as.is_some(), has_played })
    }

    pub fn timer_fired(&mut self, kind: TimerKind, common: &mut Common) {
        if let Some(connection) = &mut self.connection {
            connection.timer_fired(kind, &mut common.timers);
        }
    }
}

/// The seed for a player's keys. There are no live games without that, or without a relay.
fn new_secret(common: &Common) -> Result<[u8; 32], Msg> {
    common.now.secret.filter(|_| common.device.relay.is_some()).ok_or_else(say::no_live)
}

fn enter(room: Room, common: &mut Common) {
    common.emit(Command::StartGame(game_of(&room, &room.series.round)));
    common.records.put_room(room);
}
