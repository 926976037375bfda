//! One tab's copy of the records, and its list of those that it has yet to write.

use super::{Key, Record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    /// In order of key.
    records: Vec<(Key, Record)>,
    /// The keys that this tab has changed or removed, and storage has not yet taken.
    unsaved: Vec<Key>,
    latest_stamp: u32,
}

impl Library {
    pub fn get(&self, key: &str) -> Option<&Record> {
        Some(&self.records.get(self.find(key).ok()?)?.1)
    }

    /// The records whose keys start with `prefix`.
    pub fn under(&self, prefix: &str) -> &[(Key, Record)] {
        let (Ok(start) | Err(start)) = self.find(prefix);
        let rest = self.records.get(start..).unwrap_or_default();
        rest.get(..rest.partition_point(|entry| entry.0.starts_with(prefix))).unwrap_or_default()
    }

    /// A stamp later than any other, whatever the clock says.
    pub fn next_stamp(&self, seconds: u32) -> u32 {
        seconds.max(self.latest_stamp.saturating_add(1))
    }

    pub fn put(&mut self, record: Record) {
        let key = record.key();
        self.set(key.clone(), Some(record));
        self.unsaved.push(key);
    }

    pub fn remove(&mut self, key: &str) {
        self.set(key.into(), None);
        self.unsaved.push(key.into());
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

    /// Takes in what storage holds under a key, unless this tab has something newer to write there.
    pub fn learn(&mut self, key: Key, record: Option<Record>) {
        if !self.unsaved.contains(&key) {
            self.set(key, record);
        }
    }

    /// Hands each unsaved change to `write`, which says whether storage took it.
    ///
    /// Removals come last, and only when all else is written: the record that a game replaces
    /// must outlast a full storage, or a tab that is closed between two writes.
    pub fn save(&mut self, write: &mut dyn FnMut(&str, Option<&Record>) -> bool) {
        /// After this many refusals the storage is plainly full, and the rest can wait.
        const PATIENCE: usize = 8;
        let (mut unsaved, mut refused) = (std::mem::take(&mut self.unsaved), 0);
        // The latest first, as a deletion may make room for the others.
        unsaved.reverse();
        unsaved.retain(|key| {
            let Some(record) = self.get(key) else { return true };
            let is_written = refused < PATIENCE && write(key, Some(record));
            refused += usize::from(!is_written);
            !is_written
        });
        unsaved.retain(|key| refused > 0 || !write(key, None));
        unsaved.reverse();
        self.unsaved = unsaved;
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.records.binary_search_by(|entry| entry.0.as_str().cmp(key))
    }

    fn set(&mut self, key: Key, record: Option<Record>) {
        let found = self.find(&key);
        if let Ok(at) = found {
            self.records.remove(at);
        }
        if let (Some(record), Ok(at) | Err(at)) = (record, found) {
            self.latest_stamp = self.latest_stamp.max(record.stamp());
            self.records.insert(at, (key, record));
        }
    }
}
