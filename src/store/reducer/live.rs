//! A live game. Every change is made to its room, and the game in play then follows that.

use crate::games::Outcome;
use crate::protocol::Msg;
use crate::store::live::{Connection, Invitation, RelayEvent, Role, Room, Round};
use crate::store::{Alarm, Dialog, Name, Opponent, Page, Play, Setup, State, say};

impl State {
    /// Starts a live game. If one with this board and side is under way, it returns to that instead,
    /// so that its invitation stays valid.
    pub(super) fn choose_live_game(&mut self, setup: Setup, name: &Name) -> Result<(), Msg> {
        if *name != self.records.current_player().name {
            self.rename_player(name.as_str())?;
        }
        let own = self.current_game().setup;
        let is_same = (own.kind, own.you) == (setup.kind, setup.you);
        if is_same && self.is_live_and_unfinished() && !self.is_watching() {
            self.go(Page::Play);
            return Ok(());
        }
        self.invite(setup)
    }

    /// New game must not leave a friend waiting. So during play it offers to resign, after the end
    /// it asks for a rematch, and with nobody there it opens the chooser.
    pub(super) fn new_game_in_room(&mut self) {
        if self.activity().is_task() {
            self.go(Page::Play);
        } else if self.can_resign() {
            self.open(Dialog::Resign);
        } else if self.current_game().outcome().is_some() && !self.is_watching() {
            self.go(Page::Play);
            self.offer_rematch();
        } else {
            self.open(Dialog::Setup);
        }
    }

    pub(super) fn invite(&mut self, setup: Setup) -> Result<(), Msg> {
        let (secret, name) = self.new_identity()?;
        self.enter(Room::as_host(secret, name, setup));
        Ok(())
    }

    /// Someone who has been here before gets their own place back, and that includes the host.
    pub(super) fn accept(&mut self, invitation: Invitation) -> Result<(), Msg> {
        let (secret, name) = self.new_identity()?;
        let known =
            self.records.room(invitation.topic).filter(|it| it.is_confirmed || it.role().is_some());
        let room = known.cloned().unwrap_or_else(|| {
            let mut room = Room::as_guest(secret, name, invitation);
            // The game may have begun by link.
            let begun = self.records.versions(room.game_id()).find_map(|record| record.game());
            room.series.round.game = begun.unwrap_or(room.series.round.game);
            room
        });
        self.enter(room);
        Ok(())
    }

    fn new_identity(&self) -> Result<([u8; 32], Name), Msg> {
        let secret = self.now.secret.filter(|_| self.relay().is_some());
        Ok((secret.ok_or_else(say::no_live)?, self.records.current_player().name))
    }

    fn enter(&mut self, room: Room) {
        self.switch_to(room.play(&room.series.round));
        self.records.put_room(room);
    }

    /// Makes a change of the player's to the live game. It gets the round, and their role.
    pub(super) fn act_in_room(&mut self, change: impl FnOnce(&mut Round, Role)) {
        if let Some(mut room) = self.room().cloned() {
            room.act(change);
            self.records.put_room(room);
        }
    }

    pub(super) fn resign(&mut self) {
        self.navigation.set_dialog(None);
        if self.can_resign() {
            self.act_in_room(Round::resign);
        }
    }

    pub(super) fn offer_rematch(&mut self) {
        self.act_in_room(Round::offer_rematch);
    }

    /// Takes a friend's link into its live game, and says whether it had one.
    pub(super) fn take_link_to_room(&mut self, sent: &Play) -> bool {
        let Some((role, mut room)) = self.room_of_link(sent.id) else { return false };
        let before = room.series.round.clone();
        let mut theirs = Round::new(before.number, before.host, sent.moves.game.clone());
        if sent.resignation == Some(Outcome::Won(before.mark_of(role))) {
            theirs.resign(role.other());
        }
        room.series.round.merge_from_opponent(&theirs, role.other());

        let is_news = room.series.round != before;
        // An answer shows that the friend has had this player's move.
        room.is_delivered |= room.series.round.game != before.game;
        self.switch_to(room.play(&before));
        self.records.put_room(room);
        self.notices.replace(if is_news { say::link_opened() } else { say::link_not_new() });
        true
    }

    /// A link to the next game shows that the friend has agreed to this player's offer of one.
    fn room_of_link(&self, id: u32) -> Option<(Role, Room)> {
        self.relay()?;
        let known = self.records.room_of_game(id).or(self.records.room_of_game(id.wrapping_sub(1)));
        let (role, mut room) = (known?.role()?, known?.clone());
        if room.game_id() != id {
            room.series.round.offer_rematch(role.other());
            room.series.begin_agreed_rematch();
        }
        (room.game_id() == id).then_some((role, room))
    }

    pub(super) fn hear_relay(&mut self, event: &RelayEvent) {
        let Some(mut room) = self.room().cloned() else { return };
        let Some(connection) = &mut self.connection else { return };
        let (has_claimed, before) = (connection.has_echo(), room.clone());
        connection.handle(event, &mut self.timers);
        let RelayEvent::Heard(Some(message)) = event else { return };
        room.receive(message, has_claimed);

        if room.series.round != before.series.round || room.role() != before.role() {
            self.notices.clear();
        }
        if let Some(role) = room.role().filter(|_| room.is_confirmed && !before.is_confirmed) {
            let friend = say::friend_name(&room.series.person(role.other()).name);
            self.notices.replace(if role == Role::Host {
                say::joined(friend)
            } else {
                say::is_here()
            });
            self.sessions.forget_replaced();
            self.navigation.close(Dialog::Link);
        }
        let has_news = room.series.round != before.series.round;
        self.records.put_room(room);
        if has_news {
            self.tell_of_live_game();
        }
    }

    /// Says what the friend has done, to a player who is looking at something else.
    fn tell_of_live_game(&mut self) {
        self.follow_room();
        if let Some(news) = self.live_title().filter(|_| !self.is_at_game()) {
            self.notices.replace(say::live_news(news));
        }
    }

    pub(super) fn ring_relay(&mut self, alarm: Alarm) {
        if let Some(connection) = &mut self.connection {
            connection.ring(alarm, &mut self.timers);
        }
    }

    /// Connects to the room of the game in play, if it has one, and brings the game up to date.
    pub(super) fn follow_room(&mut self) {
        let Some(mut room) = self.room_of_current_game().cloned() else {
            self.connection = None;
            return;
        };
        let name = self.records.current_player().name;
        if room.may_give_name() && name.given().is_some() {
            room.give_name(&name);
            self.records.put_room(room.clone());
        }
        let is_known =
            |it: &Connection| (it.topic, it.key) == (room.series.topic, room.public_key());
        let known = self.connection.take().filter(is_known);
        let mut connection = known.unwrap_or_else(|| Connection::new(&room, &mut self.timers));
        connection.game_id = room.game_id();
        connection.offer(&room, &mut self.timers);
        self.connection = Some(connection);

        if self.current_game().id != room.game_id() {
            if let Some(previous) = &room.series.previous {
                self.catch_up_with(room.play(previous));
            }
            self.begin_rematch(Play::new(room.game_id(), room.play(&room.series.round).setup));
        }
        self.catch_up_with(room.play(&room.series.round));
        self.record_game_if_missing();
    }

    fn room_of_current_game(&self) -> Option<&Room> {
        let play =
            Some(self.current_game()).filter(|play| play.setup.opponent == Opponent::Remote)?;
        self.relay()?;
        // A room that is connected may just have gone on to a rematch.
        let is_connected = self.connection.as_ref().is_some_and(|it| it.game_id == play.id);
        self.room().filter(|_| is_connected).or_else(|| self.records.room_of_game(play.id))
    }

    fn catch_up_with(&mut self, play: Play) {
        let old = self.current_game();
        let facts =
            |it: &Play| (it.moves.clone(), it.resignation, it.setup, it.pair.clone(), it.scoring);
        if old.id != play.id || facts(old) == facts(&play) {
            return;
        }
        let (replaces, was_over) =
            (Some(old.key()).filter(|key| *key != play.key()), old.outcome().is_some());
        *self.sessions.current_game_mut() = play;
        self.sessions.forget_replaced();
        if was_over || !self.activity().is_play() {
            self.record_game(replaces)
        } else {
            self.record_game_and_mark_ending(replaces)
        }
    }

    /// Puts the rematch in play. It is shown at once, unless a lesson, a puzzle or the editor is open.
    fn begin_rematch(&mut self, play: Play) {
        if self.activity().is_play_or_study() {
            self.replace_game(play);
        } else {
            *self.sessions.current_game_mut() = play;
        }
        self.sessions.forget_replaced();
    }
}
