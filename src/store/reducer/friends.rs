//! What a friend changes in the other features. `friends/` has the friend itself.

use crate::protocol::Msg;
use crate::records::friend::Snapshot;
use crate::records::{Name, Setup};
use crate::store::friends::FriendsIntent;
use crate::store::game::{GameIntent, OpenGame};
use crate::store::navigation::NavigationIntent;
use crate::store::players::PlayersIntent;
use crate::store::{Activity, Intent, Page, State, players, say};

impl State {
    pub(super) fn reduce_friends(&mut self, intent: FriendsIntent) -> Result<(), Msg> {
        use FriendsIntent::{Invite, Join, Offer, Open, Rename};
        if let Invite(_, name) | Offer(_, name) | Join(name) | Rename { own: name, .. } = &intent {
            self.name_player(name);
        }
        let (is_undoable, mut result) = (matches!(intent, Open(_) | Join(_)), Ok(()));
        self.open_undoably(is_undoable, |state| {
            result = state.friends.reduce(intent, &state.game, &mut state.common);
        });
        result
    }

    /// A player who has no name takes the one that they give a friend, unless it is someone else's.
    fn name_player(&mut self, name: &Name) {
        if self.records().current_player().name.given().is_none() {
            players::rename(name.clone(), &mut self.common).ok();
        }
    }

    /// A new name goes to the friends who knew the player by the old one.
    pub(super) fn reduce_players(&mut self, intent: PlayersIntent) -> Result<(), Msg> {
        let old = self.records().current_player();
        self.players.reduce(intent, &mut self.common)?;
        let new = self.records().current_player();
        if new.id == old.id && new.name != old.name {
            self.friends.player_renamed(&old.name, &new.name, &mut self.common);
        }
        Ok(())
    }

    /// With a friend on another device, what happens next is for both to agree on.
    pub(super) fn reduce_remote_game(&mut self, intent: GameIntent) -> Result<(), Msg> {
        let (current, new_game) =
            (self.game.current(), self.friend_game().map(|it| it.new_game_intent()));
        match (intent, new_game) {
            // From a puzzle or a lesson, New game only goes back to the game.
            (GameIntent::New, Some(_)) if self.activity().is_puzzle_or_lesson() => {
                self.navigate(NavigationIntent::Go(Page::Play));
            }
            (GameIntent::New | GameIntent::PlayAgain, Some(again @ Intent::Friends(_))) => {
                self.navigate(NavigationIntent::Go(Page::Play));
                self.reduce_intent(again)?;
            }
            (GameIntent::New, Some(intent)) => self.reduce_intent(intent)?,
            (GameIntent::PlayAgain, Some(_)) => {}
            (GameIntent::FinishDraw, Some(_)) => {
                self.check_turn()?;
                self.friends.play(&current.drawing_moves(), &mut self.common);
            }
            (intent, _) => self.game.reduce(intent, &mut self.common)?,
        }
        Ok(())
    }

    /// Brings the game in play up to date with its friend, if it has one.
    pub(super) fn follow_friend(&mut self) {
        let is_in_view = self.navigation.is_showing(Activity::Game);
        let (table, latest) =
            self.friends.follow(self.game.current(), is_in_view, &mut self.common).unzip();
        self.game.set_table(table);
        if let Some(latest) = latest.flatten() {
            let is_another = latest.id != self.game.current().id;
            self.game.set_current(latest);
            // Another game is shown at once, unless a lesson, a puzzle or the editor is open.
            if is_another && self.activity().is_game_or_study() {
                self.clear_board();
            }
        }
        self.run_commands();
    }

    /// Puts an empty game in place of a friend's. Whatever is in view stays there.
    pub(super) fn leave_game(&mut self, setup: Setup) {
        self.game.set_current(self.game.empty_game(setup, &self.common));
        self.game.set_table(None);
        if self.activity().is_game_or_study() {
            self.clear_board();
        }
    }

    /// On a shared device, a move goes to the player whose game it is.
    pub(super) fn open_friends_link(&mut self, link: Snapshot, is_pasted: bool) {
        if self.records().friend(link.topic).is_none()
            && let Some(player) = self.records().addressee(&link)
        {
            self.switch_player(player);
        }
        self.open_undoably(is_pasted, |state| state.friends.open_link(link, &mut state.common));
    }

    /// Opens a link that gives a remote game's id and moves, and is not signed.
    pub(super) fn open_plain_link(&mut self, sent: OpenGame) {
        if sent.id == 0 {
            self.start_game(OpenGame { id: self.game.unused_id(&self.common), ..sent });
        } else if self.friends.open_plain_link(&sent, &mut self.common) {
            return;
        } else {
            // The player may have the game already, and their record knows their side.
            let records = self.records();
            let known =
                records.continuation(sent.id, &sent.moves.game).and_then(OpenGame::from_record);
            let you = records.game(&sent.key()).map_or(sent.setup.you, |own| own.setup.you);
            let notice = if known.is_some() { say::link_not_new() } else { say::link_opened() };
            self.start_game(
                known.unwrap_or(OpenGame { setup: Setup { you, ..sent.setup }, ..sent }),
            );
            self.common.notices.replace(notice);
        }
        self.game.save_and_show_result(None, &mut self.common);
    }

    /// Refuses help with the game in play, if that is a friend's and is still going on.
    pub(super) fn check_help_with_game(&self) -> Result<(), Msg> {
        if self.game.forbids_help() { Err(say::friend_no_help()) } else { Ok(()) }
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
