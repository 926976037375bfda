//! What a live game changes in the other features. `friends/` has the live game itself.

use crate::protocol::Msg;
use crate::records::live::Room;
use crate::store::common::Command;
use crate::store::friends::{self, FriendsIntent, RelayEvent};
use crate::store::game::OpenGame;
use crate::store::navigation::NavigationIntent;
use crate::store::{Activity, Dialog, Intent, Page, State, players, say};

impl State {
    pub(super) fn reduce_friends(&mut self, intent: FriendsIntent) -> Result<(), Msg> {
        if let FriendsIntent::Invite(_, name) = &intent
            && *name != self.records().current_player().name
        {
            players::rename(name.clone(), &mut self.common)?;
        }
        self.friends.reduce(intent, &self.game, &mut self.common)
    }

    /// New game, while the game in play is a live one. From a puzzle or a lesson it only goes back
    /// to that game.
    pub(super) fn new_live_game(&mut self) -> Result<(), Msg> {
        let Some(intent) = self.live_game().map(|live| live.new_game_intent()) else {
            return Ok(());
        };
        let is_busy = self.activity().is_puzzle_or_lesson();
        if is_busy || intent == Intent::Friends(FriendsIntent::Rematch) {
            self.navigate(NavigationIntent::Go(Page::Play));
        }
        if is_busy { Ok(()) } else { self.reduce_intent(intent) }
    }

    pub(super) fn receive_from_relay(&mut self, event: &RelayEvent) {
        let Some(news) = self.friends.receive(event, &mut self.common) else { return };
        if news.has_joined {
            self.game.forget_replaced();
            self.common.emit(Command::CloseDialog(Dialog::Share));
        }
        // A player who is looking at something else is told what the friend has done.
        self.follow_live_room();
        if let Some(summary) = self.live_game().map(|live| live.summary())
            && news.has_played
            && !self.navigation.is_showing(Activity::Game)
        {
            self.common.notices.replace(say::live_news(summary));
        }
    }

    /// Connects to the room of the game in play, if it has one, and returns it.
    pub(super) fn connect_to_room(&mut self) -> Option<Room> {
        let room = self.friends.connect(self.game.current(), &mut self.common);
        self.game.set_live_role(room.as_ref().map(friends::role_in));
        room
    }

    /// Brings the game in play up to date with its room, if it has one.
    pub(super) fn follow_live_room(&mut self) {
        let Some(room) = self.connect_to_room() else { return };
        let latest = friends::game_of(&room, &room.series.round);
        if self.game.current().id != latest.id {
            // A rematch has begun. First save how the game before it ended.
            if let Some(previous) = &room.series.previous {
                self.update_from_room(friends::game_of(&room, previous));
            }
            let rematch = OpenGame::new(latest.id, latest.setup);
            // It is shown at once, unless a lesson, a puzzle or the editor is open.
            if self.activity().is_game_or_study() {
                self.replace_game(rematch.clone());
            }
            self.game.set_current(rematch);
        }
        self.update_from_room(latest);
        self.game.save_if_missing(&mut self.common);
    }

    fn update_from_room(&mut self, game: OpenGame) {
        self.game.update_from_room(game, &mut self.common);
        self.run_commands();
    }

    /// Refuses help with the game in play, if that is a live game and is still going on.
    pub(super) fn check_help_with_game(&self) -> Result<(), Msg> {
        if self.game.is_live_and_unfinished() { Err(say::live_no_help()) } else { Ok(()) }
    }

    /// The same, but only if that game is in view.
    pub(super) fn check_help_with_board(&self) -> Result<(), Msg> {
        if self.navigation.is_showing(Activity::Game) {
            self.check_help_with_game()
        } else {
            Ok(())
        }
    }
}
