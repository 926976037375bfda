//! One tab's copy of the records, and a log of those that it has changed.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use rpds::{List, RedBlackTreeMap};

use super::{Key, Pairing, Record, Tally};

/// The `rpds` collections share their contents, so a clone is cheap however many games there are.
#[derive(Clone, Default)]
pub struct Records {
    by_key: RedBlackTreeMap<Key, Record>,
    /// The key of each change that this tab has made, the latest first. Saving follows this log.
    changes: List<Key>,
    /// Whether storage has refused any of them.
    is_unsaved: bool,

    // Kept up to date, so that a move need not look through every game.
    latest_stamp: u32,
    history_len: usize,
    tallies: Rc<OnceCell<HashMap<Pairing, Tally>>>,
}

impl Records {
    pub fn get(&self, key: &str) -> Option<&Record> {
        self.by_key.get(key)
    }

    /// In order of key.
    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.by_key.values()
    }

    pub(super) fn with_prefix(&self, prefix: &str) -> impl Iterator<Item = &Record> + use<'_> {
        let keys = prefix.to_owned()..format!("{prefix}{}", char::MAX);
        self.by_key.range(keys).map(|(_, record)| record)
    }

    /// How many games are in History.
    pub const fn history_len(&self) -> usize {
        self.history_len
    }

    pub fn tally(&self, pairing: Pairing) -> Tally {
        self.tallies.get_or_init(|| self.count_tallies()).get(&pairing).copied().unwrap_or_default()
    }

    /// A stamp later than any other, whatever the clock says.
    pub fn next_stamp(&self, seconds: u32) -> u32 {
        seconds.max(self.latest_stamp.saturating_add(1))
    }

    pub fn put(&mut self, record: Record) {
        let key = record.key();
        self.changes.push_front_mut(key.clone());
        self.load(key, Some(record));
    }

    pub fn remove(&mut self, key: &str) {
        self.changes.push_front_mut(key.into());
        self.load(key.into(), None);
    }

    /// Stores `record` unless what is there knows as much, and says if it did.
    pub fn add(&mut self, record: Record) -> bool {
        let old = self.get(&record.key());
        if old.is_some_and(|old| !record.improves_on(old)) {
            return false;
        }
        match record {
            Record::Game(game) if self.sequel(&game).is_some() => return false,
            Record::Game(mut game) => {
                if let Some(Record::Game(old)) = old {
                    game.standing = old.standing;
                }
                self.store_game(game);
            }
            record => self.put(record),
        }
        true
    }

    /// Takes in what storage holds under a key. That needs no saving, so it is not logged.
    pub fn load(&mut self, key: Key, record: Option<Record>) {
        let (old, new) = (self.by_key.get(&key), record.as_ref());
        self.history_len += usize::from(new.is_some_and(Record::is_listed));
        self.history_len -= usize::from(old.is_some_and(Record::is_listed));
        if old.into_iter().chain(new).any(Record::is_scored) {
            self.tallies = Rc::default();
        }
        if let Some(record) = record {
            self.latest_stamp = self.latest_stamp.max(record.stamp());
            self.by_key.insert_mut(key, record);
        } else {
            self.by_key.remove_mut(&key);
        }
    }

    /// The keys that have changed since the first `count` changes, the latest first.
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
