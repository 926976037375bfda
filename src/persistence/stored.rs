//! Records in a storage: reading them, and writing one without losing what was there.

use crate::formats::record;
use crate::records::{Changes, Key, MergeSource, Record, Stored, hash};
use crate::store::Names;

/// Other apps may share the origin. `static/boot/shared.js` knows this prefix too.
const PREFIX: &str = "noughts2 ";
/// Where a text that cannot be read is moved, if its key is needed.
const ASIDE_PREFIX: &str = "noughts2.damaged ";

/// Texts under keys. It may refuse any write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Stores or removes a text, and says whether it could.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

/// The full key of the record under a storage key, if it is a record's.
pub fn record_key(storage_key: &str) -> Option<Key> {
    storage_key.strip_prefix(PREFIX).map(Key::from)
}

/// The records in the storage that every tab shares. All keys here are full keys.
pub struct StoredRecords<S> {
    pub storage: S,
    pub old_names: Names,
}

impl<S: Storage> StoredRecords<S> {
    pub fn new(storage: S) -> Self {
        let old_names = record::old_names(|key| storage.get(&format!("{PREFIX}{key}")));
        Self { storage, old_names }
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> + use<S> {
        self.storage.keys().into_iter().filter_map(|key| record_key(&key))
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{key}"))
    }

    pub fn set_text(&self, key: &str, text: Option<&str>) -> bool {
        self.storage.set(&format!("{PREFIX}{key}"), text)
    }

    pub fn read(&self, keys: impl Iterator<Item = Key>) -> Changes {
        keys.filter_map(|key| self.read_one(key)).collect()
    }

    fn read_one(&self, key: Key) -> Option<(Key, Stored)> {
        let Some(text) = self.text(&key) else { return Some((key, Stored::Nothing)) };
        let line = format!("{key} {text}");
        let Some((owner, record)) = record::parse(&line, &self.old_names) else {
            return Some((key, Stored::Damaged(hash(line.as_bytes()))));
        };
        // A few records had other keys in format 2. One under its new key is the later.
        let new_key = record.full_key(owner);
        (new_key == key || self.text(&new_key).is_none())
            .then_some((new_key, Stored::Record(record)))
    }

    /// Stores or removes a record, and says whether it could. Another tab may have changed it
    /// unheard, so it is merged with what is there.
    pub fn write(&self, key: &str, record: Option<&Record>) -> bool {
        let stored = match self.read_one(key.into()) {
            Some((_, Stored::Record(stored))) => Some(stored),
            Some((_, Stored::Damaged(hash))) => {
                let aside = format!("{ASIDE_PREFIX}{hash} {key}");
                if !self.storage.set(&aside, self.text(key).as_deref()) {
                    return false;
                }
                None
            }
            _ => None,
        };
        let merged = record.map(|record| record.clone().merge(stored.as_ref(), MergeSource::Tab));
        self.set_text(key, merged.as_ref().map(record::value).as_deref())
    }
}
