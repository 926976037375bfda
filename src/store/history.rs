//! What can be done in History: resuming, deleting, resetting the score, and copies.

use super::records::{Library, Record};
use super::reducer::Done;
use super::state::Browsing;
use super::{Effect, Play, State, say};

impl State {
    pub(super) fn resume(&mut self, key: &str) {
        if let Some(play) = self.library.game(key).and_then(Play::from_record) {
            self.switch_to(play);
            self.notices.clear();
        }
    }

    pub(super) fn delete(&mut self, key: &str) {
        let Some(game) = self.library.game(key).filter(|game| game.moves.is_some()).cloned() else {
            return;
        };
        self.library.clear_game(&game);
        // Going back to a desk finds that its game is gone, and starts another.
        if self.desk.play.id == game.id {
            let place = self.place;
            self.browsing.deleted_play = Some(self.desk.play.clone());
            self.return_to(self.desk.clone());
            self.place = place;
        }
        self.before.take_if(|desk| desk.play.id == game.id);
        self.browsing.deleted.push(game);
        self.notify(say::deleted());
    }

    pub(super) fn undelete(&mut self, key: &str) {
        if let Some(at) = self.browsing.deleted.iter().position(|game| game.key() == key) {
            self.library.add(Record::Game(self.browsing.deleted.remove(at)));
            self.browsing.deleted_before_reset -=
                usize::from(at < self.browsing.deleted_before_reset);
            if let Some(play) = self.browsing.deleted_play.take_if(|play| play.key() == key) {
                self.desk.play = play;
            }
            self.notify(say::undeleted());
        }
    }

    /// Takes back the last deletion, or the reset of the score if that came later.
    pub(super) fn undo_in_history(&mut self) -> Done {
        let Browsing { deleted, before_reset, deleted_before_reset, .. } = &self.browsing;
        if before_reset.is_some() && deleted.len() <= *deleted_before_reset {
            self.reset_score();
        } else {
            self.undelete(&deleted.last().ok_or_else(say::nothing_to_undo)?.key());
        }
        Ok(())
    }

    pub(super) fn reset_score(&mut self) {
        if let Some(before) = self.browsing.before_reset.take() {
            self.library.undo_reset(before);
            self.notify(say::score_back());
        } else {
            self.browsing.before_reset = Some(self.library.reset_score());
            self.browsing.deleted_before_reset = self.browsing.deleted.len();
            self.notify(say::score_reset());
        }
    }

    pub(super) fn save_copy(&mut self) {
        self.effects.push(Effect::SaveCopy);
        self.notify(say::copy_saved(self.library.history_len()));
    }

    /// Adds the records of a copy to those that are here. Nothing that is here is lost.
    pub(super) fn restore(&mut self, records: Vec<Record>) {
        let before = self.library.history_len();
        let mut has_news = false;
        for record in records {
            has_news |= self.library.add(record);
        }
        let is_full = self.library.trim();
        let added = self.library.history_len().saturating_sub(before);
        self.notify(if has_news { say::restored(added) } else { say::restored_nothing() });
        self.notices.extend(is_full.then(|| say::history_full(Library::MOST_GAMES)));
    }
}
