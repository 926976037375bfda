//! Keeps one tab's state in step with storage, which other tabs may be changing too.

mod backups;
mod legacy;
mod stored;

pub use backups::BackupFile;
#[cfg(test)]
pub use backups::read_backup;
pub use stored::Storage;

use std::collections::BTreeSet;

use self::legacy::{Import, Upgraded};
use self::stored::{PREFIX, StoredRecords, record_key};
use crate::formats::session;
use crate::records::{Changes, FIRST_PLAYER, Key, Records, SaveStatus, owner_of};
use crate::store::common::Device;
use crate::store::{Language, Moment, Startup, State, say};

// Storage keys, which `static/boot/` reads too. They must never change.
const SESSION: &str = "noughts2.desk";
const LINKED_LANGUAGE: &str = "noughts2.language";

/// After this many refusals in one save, storage is plainly full and the rest can wait.
const MOST_REFUSALS: usize = 8;

pub struct Persistence<S> {
    /// The storage that every tab shares.
    shared: StoredRecords<Upgraded<S>>,
    /// This tab's own storage, which outlasts a reload.
    own: Upgraded<S>,
    /// How much of the records' log of changes it has seen.
    changes_seen: usize,
    /// The full keys that have yet to be written, the latest first.
    pending: Vec<Key>,
    import: Import,
    /// The session as it was last stored.
    session: Option<String>,
}

impl<S: Storage> Persistence<S> {
    pub fn new(shared: S, own: S) -> Self {
        let [shared, own] = legacy::upgrade(shared, own);
        let session = own.get(SESSION).or_else(|| shared.get(SESSION));
        Self {
            shared: StoredRecords { storage: shared },
            own,
            changes_seen: 0,
            pending: Vec::new(),
            import: Import::default(),
            session,
        }
    }

    /// The first state: this tab's session or, in a new tab, the one that was last played in.
    pub fn load(&mut self, now: Moment, device: Device) -> State {
        let session_in = |storage: &Upgraded<S>| {
            let current = storage.get(SESSION).and_then(|text| session::parse(&text));
            current.or_else(|| Some((FIRST_PLAYER, storage.old_session(now)?)))
        };
        let (player, session) =
            session_in(&self.own).or_else(|| session_in(&self.shared.storage)).unzip();

        let mut records = Records::default();
        records.set_owner(player.unwrap_or(FIRST_PLAYER));
        let damaged = records.load(self.read_all(&records));
        records.identify_first_player(now.seed);
        self.import = Import::run(&self.shared.storage, &self.own, &mut records, now);
        for storage in [&self.shared.storage, &self.own] {
            legacy::import_studies(storage, &mut records, now);
        }
        let problems =
            [(damaged > 0).then(|| say::records_damaged(damaged)), self.import.problem.take()];
        let stored = Startup {
            records,
            session,
            linked_language: self.own.get(LINKED_LANGUAGE).and_then(|code| Language::of(&code)),
            problems: problems.into_iter().flatten().collect(),
        };
        State::new(stored, device, now)
    }

    /// Writes whatever has changed, and returns whether storage now holds everything or, if not,
    /// why.
    pub fn save(&mut self, state: &State) -> SaveStatus {
        self.save_records(state.records());
        if self.pending.is_empty() {
            self.import.finish(&self.shared.storage);
        }
        let session = Some(session::write(state.records().owner(), &state.session()));
        self.own.set(SESSION, session.as_deref());
        self.own.set(LINKED_LANGUAGE, state.settings.linked_language().map(|it| it.code));
        // An idle tab leaves the shared session to the tab that is being played in.
        if session != self.session && self.shared.storage.set(SESSION, session.as_deref()) {
            self.session.clone_from(&session);
        }
        if self.pending.is_empty() && session == self.session {
            SaveStatus::Saved
        } else if self.could_clear() {
            SaveStatus::Full
        } else {
            SaveStatus::Blocked
        }
    }

    /// Whether storage has a player's record, and takes a write that needs no more room.
    fn could_clear(&self) -> bool {
        let key = self.shared.keys().find(|key| owner_of(key).is_some());
        key.is_some_and(|key| self.shared.storage.rewrite(&format!("{PREFIX}{key}")))
    }

    fn save_records(&mut self, records: &Records) {
        let changed = records.changes_after(self.changes_seen).cloned();
        // The latest go first, as clearing a game may make room for the others.
        self.pending.splice(..0, changed);
        self.changes_seen = records.change_count();
        // One write may make room for another that was refused before it, so try again for as
        // long as any gets through.
        while !self.pending.is_empty() {
            let count_before = self.pending.len();
            self.write_pending(records);
            if self.pending.len() == count_before {
                break;
            }
        }
    }

    /// Removals come last, and only when all else is written. So a full storage, or a tab that is
    /// closed between two writes, loses nothing. The exception is a removed player's records, which
    /// Make room erases for good.
    fn write_pending(&mut self, records: &Records) {
        let write = |key: &str| self.shared.write(key, records.get_by_full_key(key));
        let is_erased = |key: &str| owner_of(key).is_some_and(|player| records.is_erased(player));
        self.pending.retain(|key| !(is_erased(key) && write(key)));
        let mut refusals = 0;
        self.pending.retain(|key| {
            if records.get_by_full_key(key).is_none() {
                return true;
            }
            let is_written = refusals < MOST_REFUSALS && write(key);
            refusals += usize::from(!is_written);
            !is_written
        });
        if refusals == 0 {
            self.pending.retain(|key| !write(key));
        }
    }

    /// It skips any that this tab has yet to write, as this tab's version is the newer.
    fn read(&self, keys: impl Iterator<Item = Key>) -> Changes {
        let read = |key: Key| {
            let stored = self.shared.read(&key);
            (key, stored)
        };
        keys.filter(|key| !self.pending.contains(key)).map(read).collect()
    }

    /// Reads the records under these storage keys. Keys that are not records' are ignored.
    pub fn read_changes(&self, storage_keys: &[String]) -> Changes {
        self.read(storage_keys.iter().filter_map(|key| record_key(key)))
    }

    /// All that storage holds, and which of `records` it no longer has.
    pub fn read_all(&self, records: &Records) -> Changes {
        let known = records.all().map(|(owner, it)| it.full_key(owner.unwrap_or(FIRST_PLAYER)));
        self.read(BTreeSet::from_iter(known.chain(self.shared.keys())).into_iter())
    }
}
