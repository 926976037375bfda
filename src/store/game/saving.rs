//! Keeping the game in play and its record in step, when either of them changes.

use super::{GameState, OpenGame};
use crate::records::{Key, Opponent, Records, Scoring, Tally};
use crate::store::common::{Command, Common};
use crate::store::{Activity, Milestone, say};

// From the game to its record.
impl GameState {
    /// Call this before changing the moves. It returns the key of the record that the change will
    /// replace. A finished game is never replaced: playing on from an earlier move makes a new one.
    pub(super) fn prepare_to_change(&mut self, common: &Common) -> Option<Key> {
        let (id, game) = (self.unused_id(common), &mut self.current);
        if game.outcome().is_some() {
            game.branch_off(id);
            return None;
        }
        // Tabs that opened on the same empty board are about to play different games.
        if !game.is_begun() && game.scoring.counts() && game.setup.opponent != Opponent::Remote {
            (game.id, game.scoring) = (id, Scoring::Counts);
        }
        Some(game.key())
    }

    /// Brings the game's record up to date. `use_saving` then writes it to storage.
    pub fn save(&mut self, replaces: Option<Key>, common: &mut Common) {
        let (timestamp, game, records) =
            (common.timestamp(), &mut self.current, &mut common.records);
        let is_remote = game.setup.opponent == Opponent::Remote;
        if is_remote && records.friend_of_game(game.id).is_some() {
            return; // `friends/saving.rs` saves a friend's games
        }
        // Another tab, or a friend's link, may have ended this game in another way.
        let has_ended_before = records.versions(game.id).any(|old| old.result().is_some())
            && records.game(&game.key()).is_none();
        if has_ended_before && (game.scoring == Scoring::Counts || is_remote) {
            game.scoring = Scoring::Replay;
        }
        if game.is_begun() {
            let record = game.record(timestamp, common.now.today);
            records.change_for_both(&game.pair, |it| {
                it.save_game(record.clone(), replaces.as_deref())
            });
        }
        if records.clear_excess(game.id) {
            common.notices.add(say::history_full(Records::MOST_GAMES));
        }
    }

    pub fn save_if_missing(&mut self, common: &mut Common) {
        if !self.is_saved(&common.records) {
            self.save(None, common);
        }
    }

    pub fn is_saved(&self, records: &Records) -> bool {
        records.game(&self.current.key()).is_some()
    }

    /// Saves the game. If it has just ended, shows the result and any milestone that it has earned.
    pub fn save_and_show_result(&mut self, replaces: Option<Key>, common: &mut Common) {
        let Some(result) = self.current.result() else {
            return self.save(replaces, common);
        };
        let (is_new, before) = (!self.is_saved(&common.records), common.records.achievements());
        self.save(replaces, common);

        let (game, mut after) = (&self.current, before.clone());
        if is_new && game.scoring.counts() {
            after.add(game.setup.pairing(), Tally::run_of(result, 1), game.is_helped);
        }
        let milestone = Milestone::of_game(game.setup.pairing(), &before, &after);
        common.emit(Command::ShowResult(Activity::Game, result, milestone));
    }
}

// From the record to the game. Another tab or a backup may have played on in it, or deleted it.
impl GameState {
    /// A stored version of the game in play that has more moves.
    fn continuation(&self, records: &Records) -> Option<OpenGame> {
        let own = Some(&self.current).filter(|game| game.is_begun())?;
        let longer = OpenGame::from_record(records.continuation(own.id, &own.moves.game)?)?;
        Some(OpenGame { values: own.values, ..longer })
    }

    /// Takes any moves that were made elsewhere. Returns true if there were some.
    pub fn catch_up(&mut self, records: &Records) -> bool {
        let Some(longer) = self.continuation(records) else { return false };
        self.current = longer;
        true
    }

    /// Responds to another tab's changes. `was_saved` is whether the game had a record before them.
    /// Returns true if that tab has finished the game, and the board has caught up.
    ///
    /// If that tab has only moved on, or taken this tab's moves back, they are saved again, and
    /// the game may then have two versions.
    pub fn follow_other_tab(&mut self, was_saved: bool, common: &mut Common) -> bool {
        if self.table.is_some() {
            return false; // its friend's record keeps it up to date
        }
        if self.continuation(&common.records).is_some_and(|game| game.outcome().is_some()) {
            return self.catch_up(&common.records);
        }
        if was_saved && !common.records.versions(self.current.id).any(|it| it.is_deleted()) {
            self.save_if_missing(common);
        }
        false
    }

    /// Replaces the game in play with its latest record, or with an empty game if it was deleted.
    /// Returns true if that changed it.
    pub fn reload(&mut self, common: &mut Common) -> bool {
        if self.table.is_some() {
            return false;
        }
        let (own, records, key) = (&self.current, &common.records, self.current.key());
        let latest = records.continuation(own.id, &own.moves.game).or(records.game(&key));
        let newer = match latest.or_else(|| records.versions(own.id).find(|it| it.is_deleted())) {
            Some(record) if record.is_deleted() => {
                Some(self.empty_game(own.setup.on_this_device(), common))
            }
            Some(record) if record.key() != key => {
                OpenGame::from_record(record).map(|game| OpenGame { values: own.values, ..game })
            }
            _ => None,
        };
        if let Some(game) = newer {
            self.current = game;
        }
        self.save_if_missing(common);
        self.current.key() != key
    }

    /// Makes sure that Undo does not bring back a game that was deleted.
    pub fn forget_game(&mut self, id: u32) {
        self.replaced.take_if(|session| session.game.id == id);
    }
}
