//! What can be done in History: resuming, deleting, resetting the score, and copies.

use super::Done;
use crate::protocol::Msg;
use crate::store::records::{Record, Records};
use crate::store::{Play, State, say};

impl State {
    pub(super) fn resume(&mut self, key: &str) {
        if let Some(play) = self.records.game(key).and_then(Play::from_record) {
            self.switch_to(play);
            self.notices.clear();
        }
    }

    pub(super) fn delete(&mut self, key: &str) {
        let Some(game) = self.records.game(key).filter(|game| game.moves.is_some()).cloned() else {
            return;
        };
        self.records.clear_game(&game);
        let in_play = Some(self.play().clone()).filter(|play| play.id == game.id);
        if in_play.is_some() {
            // `return_to` finds that the game is gone, and starts another behind the page.
            let navigation = self.navigation.clone();
            self.return_to(self.session().clone());
            self.navigation = navigation;
        }
        self.sessions.forget_game(game.id);
        self.trash.add_game(game, in_play.filter(|play| play.key() == key));
        self.notices.add(say::deleted());
    }

    pub(super) fn undelete(&mut self, key: &str) {
        let Some((record, play)) = self.trash.take_game(key) else { return };
        self.records.add(Record::Game(record));
        if let Some(play) = play {
            *self.sessions.play_mut() = play;
        }
        self.notices.add(say::undeleted());
    }

    /// Takes back the last deletion, or the reset of the score if that came later.
    pub(super) fn undo_in_history(&mut self) -> Done {
        match self.trash.last_game() {
            Some(key) => self.undelete(&key),
            None if self.trash.has_score() => self.reset_score(),
            None => return Err(say::nothing_to_undo()),
        }
        Ok(())
    }

    pub(super) fn reset_score(&mut self) {
        if let Some(before) = self.trash.take_score() {
            self.records.undo_reset(before);
            self.notices.add(say::score_back());
        } else {
            self.trash.add_score(self.records.reset_score());
            self.notices.add(say::score_reset());
        }
    }

    /// A page cannot see whether a download ends well, so this claims only that it was asked for.
    pub(super) fn report_copy(&mut self, is_taken: bool) {
        let games = self.records.history_len();
        self.notices.replace(if is_taken { say::copy_offered(games) } else { say::copy_failed() });
    }

    /// Adds the records of a copy to those that are here. Nothing that is here is lost.
    pub(super) fn restore(&mut self, copy: Result<Vec<Record>, Msg>) {
        self.notices.clear();
        let records = match copy {
            Ok(records) => records,
            Err(why) => return self.notices.set_refusal(Some(why)),
        };
        let before = self.records.history_len();
        let mut has_news = false;
        for record in records {
            has_news |= self.records.add(record);
        }
        let is_full = self.records.trim();
        let added = self.records.history_len().saturating_sub(before);
        self.notices.add(if has_news { say::restored(added) } else { say::restored_nothing() });
        if is_full {
            self.notices.add(say::history_full(Records::MOST_GAMES));
        }
    }
}
