//! One tab's copy of the records, and a log of those that it has changed.

use std::cell::RefCell;
use std::rc::Rc;

use rpds::{List, RedBlackTreeMap};

use super::key::{belongs_to_device, full_key, split};
use super::{Key, MergeSource, Pair, Pairing, PlayerId, Record, Tally};

/// What storage holds under a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Record(Record),
    Nothing,
    /// A text that cannot be read, by its hash.
    Damaged(u32),
}

/// What was read from storage, by full key.
pub type Changes = Vec<(Key, Stored)>;

/// Whether storage holds all the records and, if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveStatus {
    #[default]
    Saved,
    /// It refuses to grow, so clearing old records would help.
    Full,
    /// It refuses every write, or none of our records is what fills it.
    Blocked,
}

type ByKey = RedBlackTreeMap<Key, Record>;

/// The records of the device, and of all its players.
///
/// A key such as `game 1 2` names a record of the current player. A "full key" also says whose the
/// record is, as in `@7 game 1 2`. Every method is about the current player unless it takes one.
///
/// The `rpds` collections share their contents, so a clone is cheap however many games there are.
#[derive(Clone, Default)]
pub struct Records {
    /// As they are stored. The device's are under `None`.
    by_owner: RedBlackTreeMap<Option<PlayerId>, ByKey>,
    owner: PlayerId,
    /// The full key of each change that this tab has made, the latest first. Saving reads this log.
    changes: List<Key>,
    save_status: SaveStatus,

    // These are derived. They are kept up to date, so that a move need not look through every game.
    /// `owner`, and any players who have been joined to them.
    own_ids: Vec<PlayerId>,
    /// The records of all those, merged.
    own: ByKey,
    latest_timestamp: u32,
    history_len: usize,
    last_tally: Rc<RefCell<Option<(Pairing, Pair, Tally)>>>,
}

// Whose records are in view.
impl Records {
    /// The current player.
    pub const fn owner(&self) -> PlayerId {
        self.owner
    }

    pub fn set_owner(&mut self, owner: PlayerId) {
        (self.owner, self.own_ids) = (owner, self.joined_ids(owner));
        self.own = self.by_owner.get(&Some(owner)).cloned().unwrap_or_default();
        let others = self.own_ids.iter().filter(|&&id| id != owner);
        let keys: Vec<Key> = others.flat_map(|&id| self.stored(id)).map(Record::key).collect();
        for key in keys {
            self.refresh_own(key);
        }
        self.history_len = self.with_prefix("game ").filter(|record| record.is_listed()).count();
        self.last_tally = Rc::default();
    }

    /// The same records, with another current player.
    pub fn of(&self, player: PlayerId) -> Self {
        let mut records = self.clone();
        records.set_owner(player);
        records
    }

    /// Makes a change to another player's records.
    pub(super) fn change_as(&mut self, player: PlayerId, change: impl FnOnce(&mut Self)) {
        let current = self.owner;
        self.set_owner(player);
        change(self);
        self.set_owner(current);
    }

    /// Whether this is the current player, or has been joined to them.
    pub fn is_current(&self, player: PlayerId) -> bool {
        player == self.owner || self.own_ids.contains(&player)
    }
}

// Reading.
impl Records {
    pub fn get(&self, key: &str) -> Option<&Record> {
        self.in_view(key)?.get(key)
    }

    pub(super) fn with_prefix(&self, prefix: &str) -> impl Iterator<Item = &Record> + use<'_> {
        let range = prefix.to_owned()..format!("{prefix}{}", char::MAX);
        let found = self.in_view(prefix).map(|records| records.range(range));
        found.into_iter().flatten().map(|(_, record)| record)
    }

    fn in_view(&self, key: &str) -> Option<&ByKey> {
        if belongs_to_device(key) { self.by_owner.get(&None) } else { Some(&self.own) }
    }

    pub fn get_by_full_key(&self, full_key: &str) -> Option<&Record> {
        let (owner, key) = split(full_key);
        self.by_owner.get(&owner)?.get(key)
    }

    /// Every record, with its owner. The device's come first, and have none.
    pub fn all(&self) -> impl Iterator<Item = (Option<PlayerId>, &Record)> {
        self.by_owner.iter().flat_map(|(&owner, all)| all.values().map(move |it| (owner, it)))
    }

    /// The records that are stored under one id, without those of anyone joined to it.
    pub(super) fn stored(&self, player: PlayerId) -> impl Iterator<Item = &Record> {
        self.by_owner.get(&Some(player)).into_iter().flat_map(ByKey::values)
    }

    /// Every id that has records stored under it.
    pub(super) fn owners(&self) -> impl Iterator<Item = PlayerId> {
        self.by_owner.iter().filter(|(_, all)| !all.is_empty()).filter_map(|(&owner, _)| owner)
    }

    /// Whether any player has made anything.
    pub fn has_any_work(&self) -> bool {
        self.owners().next().is_some()
    }

    /// How many games are in History.
    pub const fn history_len(&self) -> usize {
        self.history_len
    }

    /// The score on a board against an opponent or, between two people, for the first of them.
    pub fn tally(&self, pairing: Pairing, pair: &Pair) -> Tally {
        let mut last = self.last_tally.borrow_mut();
        last.take_if(|known| (known.0, &known.1) != (pairing, pair));
        last.get_or_insert_with(|| (pairing, pair.clone(), self.count_tally(pairing, pair))).2
    }

    /// A timestamp later than any other, whatever the clock says.
    pub fn next_timestamp(&self, seconds: u32) -> u32 {
        seconds.max(self.latest_timestamp.saturating_add(1))
    }
}

// Changing.
impl Records {
    /// Merges a change of this tab's into what is there. If another tab has removed the player,
    /// that brings them back, so that what they have just made can be reached.
    pub fn put(&mut self, record: Record) {
        let is_players = !belongs_to_device(&record.key());
        if self.merge(record, MergeSource::Tab) && is_players {
            self.set_removed(self.owner, false);
        }
    }

    /// Merges a record into what is there. Returns true if that changed anything.
    pub(super) fn merge(&mut self, record: Record, source: MergeSource) -> bool {
        let count_before = self.change_count();
        for key in self.full_keys(&record.key()) {
            let old = self.get_by_full_key(&key);
            let merged = record.clone().merge(old, source);
            if Some(&merged) != old {
                self.set(&key, Some(merged));
                self.changes.push_front_mut(key);
            }
        }
        self.change_count() > count_before
    }

    pub fn remove(&mut self, key: &str) {
        for key in self.full_keys(key) {
            self.set(&key, None);
            self.changes.push_front_mut(key);
        }
    }

    /// Where a change to this key goes. A record stays with whichever of several joined players has
    /// it, so that they can be separated again. A new one goes to the current player.
    fn full_keys(&self, key: &str) -> Vec<Key> {
        let keys = self.own_ids.iter().map(|&id| full_key(id, key));
        let mut held: Vec<Key> = keys.filter(|it| self.get_by_full_key(it).is_some()).collect();
        held.dedup(); // a record of the device has the same full key for every id
        if held.is_empty() { vec![full_key(self.owner, key)] } else { held }
    }

    /// Merges in what was read from storage. Returns how many damaged records are newly found.
    pub fn load(&mut self, changes: Changes) -> usize {
        let mut damaged = Vec::new();
        for (key, found) in changes {
            match found {
                Stored::Record(stored) => self.load_record(key, stored),
                Stored::Nothing => self.store(&key, None),
                Stored::Damaged(hash) => damaged.push(Record::Damaged(hash)),
            }
        }
        self.set_owner(self.owner); // works out all that is derived, once
        damaged.into_iter().map(|note| usize::from(self.merge(note, MergeSource::Tab))).sum()
    }

    /// The record is logged as a change only if this tab's copy adds something to the stored one.
    fn load_record(&mut self, full_key: Key, stored: Record) {
        let merged = stored.clone().merge(self.get_by_full_key(&full_key), MergeSource::Tab);
        let adds_something = merged != stored;
        self.store(&full_key, Some(merged));
        if adds_something {
            self.changes.push_front_mut(full_key);
        }
    }

    /// Stores or removes a record. The current player's `own` is then out of date.
    fn store(&mut self, full_key: &str, record: Option<Record>) {
        let (owner, key) = split(full_key);
        let mut records = self.by_owner.get_mut(&owner).map(std::mem::take).unwrap_or_default();
        if let Some(record) = record {
            self.latest_timestamp = self.latest_timestamp.max(record.timestamp());
            records.insert_mut(key.into(), record);
        } else {
            records.remove_mut(key);
        }
        self.by_owner.insert_mut(owner, records);
    }

    /// The same, and brings all that is derived up to date.
    fn set(&mut self, full_key: &str, record: Option<Record>) {
        self.store(full_key, record);
        let (owner, key) = split(full_key);
        match owner {
            Some(player) if self.is_current(player) => {
                let was_listed = self.own.get(key).is_some_and(Record::is_listed);
                let had_results = self.own.get(key).is_some_and(Record::has_results);
                self.refresh_own(key.into());
                let new = self.own.get(key);
                self.history_len += usize::from(new.is_some_and(Record::is_listed));
                self.history_len -= usize::from(was_listed);
                if had_results || new.is_some_and(Record::has_results) {
                    self.last_tally = Rc::default();
                }
            }
            None if self.joined_ids(self.owner) != self.own_ids => self.set_owner(self.owner),
            _ => {}
        }
    }

    /// Works out one record of `own` again. Joined players' are merged as a backup's would be.
    fn refresh_own(&mut self, key: Key) {
        let keys = self.full_keys(&key);
        let stored = keys.iter().filter_map(|key| self.get_by_full_key(key)).cloned();
        match stored.reduce(|one, other| one.merge(Some(&other), MergeSource::Backup)) {
            Some(record) => self.own.insert_mut(key, record),
            None => drop(self.own.remove_mut(&key)),
        }
    }
}

// Saving.
impl Records {
    /// How many changes this tab has made.
    pub fn change_count(&self) -> usize {
        self.changes.len()
    }

    /// The full keys that have changed since the first `count` changes, the latest first.
    pub fn changes_after(&self, count: usize) -> impl Iterator<Item = &Key> {
        self.changes.iter().take(self.changes.len() - count)
    }

    pub const fn save_status(&self) -> SaveStatus {
        self.save_status
    }

    pub fn is_unsaved(&self) -> bool {
        self.save_status != SaveStatus::Saved
    }

    pub const fn set_save_status(&mut self, status: SaveStatus) {
        self.save_status = status;
    }
}
