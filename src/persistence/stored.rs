//! Records in a storage: reading them, and writing one without losing what was there.

use crate::formats::record;
use crate::records::{Key, MergeSource, Record, Stored, hash};

/// Other apps may share the origin. `static/boot/shared.js` knows this prefix too.
pub const PREFIX: &str = "noughts2 ";
/// Where a text that cannot be read is moved, if its key is needed.
const ASIDE_PREFIX: &str = "noughts2.damaged ";

/// Texts under keys. It may refuse any write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Stores or removes a text, and returns whether it could.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

/// The full key of the record under a storage key, if it is a record's.
pub fn record_key(storage_key: &str) -> Option<Key> {
    storage_key.strip_prefix(PREFIX).map(Key::from)
}

/// The records in the storage that every tab shares. All keys here are full keys.
pub struct StoredRecords<S> {
    pub storage: S,
}

impl<S: Storage> StoredRecords<S> {
    pub fn keys(&self) -> impl Iterator<Item = Key> + use<S> {
        self.storage.keys().into_iter().filter_map(|key| record_key(&key))
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{key}"))
    }

    pub fn set_text(&self, key: &str, text: Option<&str>) -> bool {
        self.storage.set(&format!("{PREFIX}{key}"), text)
    }

    pub fn read(&self, key: &str) -> Stored {
        let Some(text) = self.text(key) else { return Stored::Nothing };
        let line = format!("{key} {text}");
        match record::parse(&line) {
            Some((_, record)) => Stored::Record(record),
            None => Stored::Damaged(hash(line.as_bytes())),
        }
    }

    /// Stores or removes a record, and returns whether it could. Another tab may have just changed
    /// it, so it is merged with what is there.
    pub fn write(&self, key: &str, record: Option<&Record>) -> bool {
        let stored = match self.read(key) {
            Stored::Record(stored) => Some(stored),
            Stored::Damaged(hash) => {
                let aside = format!("{ASIDE_PREFIX}{hash} {key}");
                if !self.storage.set(&aside, self.text(key).as_deref()) {
                    return false;
                }
                None
            }
            Stored::Nothing => None,
        };
        let merged = record.map(|record| record.clone().merge(stored.as_ref(), MergeSource::Tab));
        self.set_text(key, merged.as_ref().map(record::value).as_deref())
    }
}
