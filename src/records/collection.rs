//! One tab's copy of the records, and a log of those that it has changed.

use std::cell::RefCell;
use std::rc::Rc;

use rpds::{List, RedBlackTreeMap};

use super::{FIRST_PLAYER, Key, MergeSource, Pairing, PlayerId, Record, Tally};
use crate::records::Names;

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

/// The records of the device, and of the players that this tab has read.
///
/// A key such as `game 1 2` names a record of the current player. A "full key" also says whose the
/// record is, as in `@7 game 1 2`. Every method is about the current player unless it takes one.
///
/// The `rpds` collections share their contents, so a clone is cheap however many games there are.
#[derive(Clone, Default)]
pub struct Records {
    by_full_key: RedBlackTreeMap<Key, Record>,
    owner: PlayerId,
    /// The full key of each change that this tab has made, the latest first. Saving reads this log.
    changes: List<Key>,
    /// Whether storage has refused any of them.
    is_unsaved: bool,

    // Kept up to date, so that a move need not look through every game.
    latest_timestamp: u32,
    history_len: usize,
    last_tally: Rc<RefCell<Option<(Pairing, Names, Tally)>>>,
}

/// Puts `@ID` before the key of a player's record. The first player's have none.
pub(super) fn full_key(owner: PlayerId, key: &str) -> Key {
    if owner == FIRST_PLAYER || owner_of(key).is_none() {
        key.into()
    } else {
        format!("@{owner} {key}")
    }
}

/// The player whose record has this full key, or `None` if it is the device's.
pub fn owner_of(full_key: &str) -> Option<PlayerId> {
    let first_word = full_key.split(' ').next()?;
    if matches!(first_word, "player" | "setting" | "damaged") {
        return None;
    }
    Some(first_word.strip_prefix('@').and_then(|id| id.parse().ok()).unwrap_or(FIRST_PLAYER))
}

impl Records {
    /// The current player.
    pub const fn owner(&self) -> PlayerId {
        self.owner
    }

    pub fn set_owner(&mut self, owner: PlayerId) {
        self.owner = owner;
        self.history_len = self.with_prefix("game ").filter(|record| record.is_listed()).count();
        self.last_tally = Rc::default();
    }

    pub fn get(&self, key: &str) -> Option<&Record> {
        self.get_by_full_key(&full_key(self.owner, key))
    }

    pub fn get_by_full_key(&self, full_key: &str) -> Option<&Record> {
        self.by_full_key.get(full_key)
    }

    /// Everyone's, each with its full key, in that order.
    pub fn all(&self) -> impl Iterator<Item = (&Key, &Record)> {
        self.by_full_key.iter()
    }

    pub(super) fn with_prefix(&self, prefix: &str) -> impl Iterator<Item = &Record> + use<'_> {
        let first = full_key(self.owner, prefix);
        let last = format!("{first}{}", char::MAX);
        self.by_full_key.range(first..last).map(|(_, record)| record)
    }

    /// Whether the player has done nothing yet.
    pub fn is_blank(&self) -> bool {
        self.all().all(|(key, _)| owner_of(key) != Some(self.owner))
    }

    /// How many games are in History.
    pub const fn history_len(&self) -> usize {
        self.history_len
    }

    /// The score on a board against an opponent, for the first of `names`.
    pub fn tally(&self, pairing: Pairing, names: &Names) -> Tally {
        let mut last = self.last_tally.borrow_mut();
        last.take_if(|known| (known.0, &known.1) != (pairing, names));
        last.get_or_insert_with(|| (pairing, names.clone(), self.count_tally(pairing, names))).2
    }

    /// A timestamp later than any other, whatever the clock says.
    pub fn next_timestamp(&self, seconds: u32) -> u32 {
        seconds.max(self.latest_timestamp.saturating_add(1))
    }

    /// Merges a change of this tab's into what is there.
    pub fn put(&mut self, record: Record) {
        self.merge(record, MergeSource::Tab);
    }

    /// Merges a record into what is there. Returns true if that changed anything.
    pub(super) fn merge(&mut self, record: Record, source: MergeSource) -> bool {
        let key = record.full_key(self.owner);
        let old = self.by_full_key.get(&key);
        let merged = record.merge(old, source);
        let is_new = Some(&merged) != old;
        if is_new {
            self.changes.push_front_mut(key.clone());
            self.set(key, Some(merged));
        }
        is_new
    }

    pub fn remove(&mut self, key: &str) {
        let key = full_key(self.owner, key);
        self.changes.push_front_mut(key.clone());
        self.set(key, None);
    }

    /// Merges in what was read from storage. Returns how many damaged records are newly found.
    pub fn load(&mut self, changes: Changes) -> usize {
        let mut damaged = Vec::new();
        for (key, found) in changes {
            match found {
                Stored::Record(stored) => self.load_record(key, stored),
                Stored::Nothing => self.set(key, None),
                Stored::Damaged(hash) => damaged.push(Record::Damaged(hash)),
            }
        }
        damaged.into_iter().map(|note| usize::from(self.merge(note, MergeSource::Tab))).sum()
    }

    /// The record is logged as a change only if this tab's copy adds something to the stored one.
    fn load_record(&mut self, full_key: Key, mut record: Record) {
        if let Some(own) = self.by_full_key.get(&full_key) {
            let merged = record.clone().merge(Some(own), MergeSource::Tab);
            if merged != record {
                self.changes.push_front_mut(full_key.clone());
                record = merged;
            }
        }
        self.set(full_key, Some(record));
    }

    fn set(&mut self, full_key: Key, record: Option<Record>) {
        let (old, new) = (self.by_full_key.get(&full_key), record.as_ref());
        if owner_of(&full_key) == Some(self.owner) {
            self.history_len += usize::from(new.is_some_and(Record::is_listed));
            self.history_len -= usize::from(old.is_some_and(Record::is_listed));
            if old.into_iter().chain(new).any(Record::has_results) {
                self.last_tally = Rc::default();
            }
        }
        if let Some(record) = record {
            self.latest_timestamp = self.latest_timestamp.max(record.timestamp());
            self.by_full_key.insert_mut(full_key, record);
        } else {
            self.by_full_key.remove_mut(&full_key);
        }
    }

    /// How many changes this tab has made.
    pub fn change_count(&self) -> usize {
        self.changes.len()
    }

    /// The full keys that have changed since the first `count` changes, the latest first.
    pub fn changes_after(&self, count: usize) -> impl Iterator<Item = &Key> {
        self.changes.iter().take(self.changes.len() - count)
    }

    pub const fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub const fn set_unsaved(&mut self, is_unsaved: bool) {
        self.is_unsaved = is_unsaved;
    }
}
