//! What can be done in History: opening, deleting, resetting the score, and making room.

use crate::protocol::Msg;
use crate::records::{Key, Record};
use crate::store::trash::Trash;
use crate::store::{Filter, Play, State, say};

/// Make room clears a tenth of History, and at least this many games.
const ROOM_GAMES: usize = 20;

impl State {
    pub(super) fn filter_history(&mut self, filter: Filter) {
        self.trash = Trash::default();
        self.navigation.set_filter(filter);
    }

    pub(super) fn resume(&mut self, key: Key, scroll: i32) {
        let Some(play) = self.records.game(&key).and_then(Play::from_record) else { return };
        let place = self.navigation.history().clone();
        self.switch_to(play);
        self.navigation.keep_place(place, key, scroll);
        // Undo is for this game's moves. The one that it replaced is in the list.
        self.sessions.forget_replaced();
        self.notices.clear();
    }

    pub(super) fn delete(&mut self, key: &str) {
        let Some(game) = self.records.game(key).filter(|game| !game.is_deleted()).cloned() else {
            return;
        };
        // Keeping its moves would take the room that the player is trying to free.
        let gone =
            if self.records.is_unsaved() { game.clone().cleared() } else { game.clone().deleted() };
        self.records.drop_earlier_versions(&game);
        self.records.put(Record::Game(gone));
        let in_play = Some(self.current_game().clone()).filter(|play| play.id == game.id);
        if in_play.is_some() {
            // `return_to` finds that the game is gone, and starts another behind the page.
            self.return_to(self.session().clone());
        }
        self.sessions.forget_game(game.id);
        self.trash.add_game(game, in_play.filter(|play| play.key() == key));
        self.notices.add(say::deleted());
    }

    pub(super) fn undelete(&mut self, key: &str) {
        let stored =
            || Some((self.records.game(key).filter(|it| it.moves.is_some())?.clone(), None));
        let Some((record, play)) = self.trash.take_game(key).or_else(stored) else { return };
        self.records.undelete(record);
        if let Some(play) = play {
            *self.sessions.current_game_mut() = play;
        }
        self.notices.add(say::undeleted());
    }

    /// Takes back the last deletion, or the reset of the score if that came later.
    pub(super) fn undo_in_history(&mut self) -> Result<(), Msg> {
        match self.trash.last_game() {
            Some(key) => self.undelete(&key),
            None if self.trash.is_empty() => return Err(say::nothing_to_undo()),
            None => self.unreset_score(),
        }
        Ok(())
    }

    /// Resets the score of the game in play, and no other.
    pub(super) fn reset_score(&mut self) -> Result<(), Msg> {
        if self.tally().games() == 0 {
            return Err(say::score_is_zero());
        }
        let Play { setup, pair, .. } = &self.sessions.current().play;
        self.records.reset_score(setup.pairing(), &pair.names);
        self.trash.add_score();
        self.notices.add(say::score_reset());
        Ok(())
    }

    pub(super) fn unreset_score(&mut self) {
        let Play { setup, pair, .. } = &self.sessions.current().play;
        self.records.undo_reset(setup.pairing(), &pair.names);
        self.trash.take_score();
        self.notices.add(say::score_back());
    }

    pub(super) fn make_room(&mut self) {
        let count = ROOM_GAMES.max(self.records.history_len() / 10);
        let cleared = self.records.clear_oldest(count, self.current_game().id);
        self.notices.add(say::room_made(cleared));
    }
}
