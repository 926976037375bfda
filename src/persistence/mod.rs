//! Keeps one tab's state in step with storage, which other tabs may be changing too.

mod legacy;
mod stored;

pub use stored::Storage;

use self::legacy::{Import, Upgraded};
use self::stored::{StoredRecords, record_key};
use crate::formats::{backup, session};
use crate::protocol::Msg;
use crate::records::{BackupScope, Changes, FIRST_PLAYER, HistoryFull, Key, PlayerId, Records};
use crate::records::{Restored, Stored, owner_of};
use crate::store::common::Device;
use crate::store::study::{Study, StudyState};
use crate::store::{Language, Moment, Startup, State, say};

// Storage keys, of which `static/boot/` reads the first two. They must never change.
const SESSION: &str = "noughts2.desk";
const LINKED_LANGUAGE: &str = "noughts2.language";
const STUDIES: &str = "noughts2.studies";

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
    /// This tab's studies as they were last stored.
    studies: Vec<Study>,
}

impl<S: Storage> Persistence<S> {
    pub fn new(shared: S, own: S) -> Self {
        let [shared, own] = legacy::upgrade(shared, own);
        let session = own.get(SESSION).or_else(|| shared.get(SESSION));
        let studies = own.get(STUDIES).or_else(|| shared.get(STUDIES)).unwrap_or_default();
        Self {
            shared: StoredRecords { storage: shared },
            own,
            changes_seen: 0,
            pending: Vec::new(),
            import: Import::default(),
            session,
            studies: session::parse_studies(&studies),
        }
    }

    /// The first state: this tab's session or, in a new tab, the one that was last played in. Of
    /// the players' records, it reads only those of that session's player.
    pub fn load(&mut self, now: Moment, device: Device) -> State {
        let session_in = |storage: &Upgraded<S>| {
            let current = storage.get(SESSION).and_then(|text| session::parse(&text));
            current.or_else(|| Some((FIRST_PLAYER, storage.old_session(now)?)))
        };
        let (player, session) =
            session_in(&self.own).or_else(|| session_in(&self.shared.storage)).unzip();

        let mut records = Records::default();
        records.set_owner(player.unwrap_or(FIRST_PLAYER));
        let damaged = records.load(self.read_current(&records));
        self.import = Import::run(&self.shared.storage, &self.own, &mut records, now);
        let problems =
            [(damaged > 0).then(|| say::records_damaged(damaged)), self.import.problem.take()];
        let stored = Startup {
            records,
            session,
            studies: self.studies.clone(),
            linked_language: self.own.get(LINKED_LANGUAGE).and_then(|code| Language::of(&code)),
            problems: problems.into_iter().flatten().collect(),
        };
        State::new(stored, device, now)
    }

    /// Writes whatever has changed, and returns whether storage now holds everything.
    pub fn save(&mut self, state: &State) -> bool {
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
        self.save_studies(state.study.kept_studies());
        self.pending.is_empty() && session == self.session
    }

    /// The shared list keeps other tabs' studies too, so that a new tab lists them all.
    fn save_studies(&mut self, studies: Vec<Study>) {
        if studies == self.studies {
            return;
        }
        let shared = &self.shared.storage;
        let stored = session::parse_studies(&shared.get(STUDIES).unwrap_or_default());
        let others = stored.iter().filter(|it| !self.studies.contains(it) && !studies.contains(it));
        let all = Vec::from_iter(studies.iter().chain(others).take(StudyState::MOST_KEPT).cloned());
        self.own.set(STUDIES, Some(&session::write_studies(&studies)));
        if shared.set(STUDIES, Some(&session::write_studies(&all))) {
            self.studies = studies;
        }
    }

    /// Removals come last, and only when all else is written. So a full storage, or
    /// a tab that is closed between two writes, loses nothing.
    fn save_records(&mut self, records: &Records) {
        let changed = records.changes_after(self.changes_seen).cloned();
        // The latest go first, as clearing a game may make room for the others.
        self.pending.splice(..0, changed);
        self.changes_seen = records.change_count();

        let write = |key: &str| self.shared.write(key, records.get_by_full_key(key));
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

    /// What storage holds for the device and the current player.
    pub fn read_current(&self, records: &Records) -> Changes {
        let stored =
            self.shared.keys().filter(|key| owner_of(key).is_none_or(|it| it == records.owner()));
        self.read(records.all().map(|(key, _)| key.clone()).chain(stored))
    }

    pub fn read_player(&self, player: PlayerId) -> Changes {
        self.read(self.shared.keys().filter(|key| owner_of(key) == Some(player)))
    }

    /// The stars of every player.
    pub fn read_stars(&self) -> Changes {
        self.read(self.shared.keys().filter(|key| key.split(' ').any(|word| word == "stars")))
    }

    /// `records` with every player's added, and the stored lines that cannot be read.
    fn read_everyone(&self, records: &Records) -> (Records, Vec<String>) {
        let (mut everyone, changes) = (records.clone(), self.read(self.shared.keys()));
        let damaged = changes.iter().filter(|(_, found)| matches!(found, Stored::Damaged(_)));
        let damaged = damaged
            .filter_map(|(key, _)| Some(format!("{key} {}", self.shared.text(key)?)))
            .collect();
        everyone.load(changes);
        (everyone, damaged)
    }

    /// The text of a backup, and how many games are in it.
    pub fn backup(&self, records: &Records, scope: BackupScope) -> (String, usize) {
        let (everyone, damaged) = self.read_everyone(records);
        backup::write(&everyone, scope, &damaged)
    }

    /// Merges a backup into storage, whole or not at all. `Event::Restored` then tells the state.
    pub fn restore(&self, records: &Records, text: &str) -> Result<Restored, Msg> {
        let backup::Contents { records: restored, damaged_lines } = read_backup(text)?;
        let (mut everyone, _) = self.read_everyone(records);
        let changes_before = everyone.change_count();
        let arrivals = everyone
            .restore(restored)
            .map_err(|HistoryFull| say::backup_too_many(Records::MOST_GAMES))?;

        let mut keys: Vec<&Key> = everyone.changes_after(changes_before).collect();
        keys.sort_by_key(|key| everyone.get_by_full_key(key).is_none());
        let mut written = Vec::new();
        for &key in &keys {
            written.push((key, self.shared.text(key)));
            if !self.shared.write(key, everyone.get_by_full_key(key)) {
                for (key, text) in written.into_iter().rev() {
                    self.shared.set_text(key, text.as_deref());
                }
                return Err(say::backup_no_room());
            }
        }
        let found = |key: &Key| {
            everyone.get_by_full_key(key).cloned().map_or(Stored::Nothing, Stored::Record)
        };
        let changes = keys.into_iter().map(|key| (key.clone(), found(key))).collect();
        Ok(Restored { changes, arrivals, damaged_lines })
    }
}

/// Reads a backup from this release or from any earlier one.
pub fn read_backup(text: &str) -> Result<backup::Contents, Msg> {
    backup::parse(text, legacy::backup_upgrader(text))
}
