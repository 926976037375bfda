//! Keeps one tab's state in step with storage, which other tabs may be changing too.

mod stored;

pub use stored::Storage;

use self::stored::{StoredRecords, record_key};
use crate::formats::{backup, save1, session};
use crate::protocol::Msg;
use crate::records::{Changes, FIRST_PLAYER, Key, PlayerId, Record, Records, Stored};
use crate::records::{HistoryFull, Restored, hash, owner_of};
use crate::store::{BackupScope, Device, Language, Moment, OldSave, Session, State, Study, say};

// Storage keys, of which `static/boot/` reads the first two. Releases have fixed their words.
const SESSION: &str = "noughts2.desk";
const LINKED_LANGUAGE: &str = "noughts2.language";
const STUDIES: &str = "noughts2.studies";

/// After this many refusals in one save, storage is plainly full and the rest can wait.
const MOST_REFUSALS: usize = 8;

pub struct Persistence<S> {
    /// Every tab's.
    shared: StoredRecords<S>,
    /// This tab's alone. It outlasts a reload.
    own: S,
    /// How much of the records' log of changes it has seen.
    changes_seen: usize,
    /// The full keys that storage has yet to take, the latest first.
    pending: Vec<Key>,
    /// The session as it was last stored.
    session: Option<String>,
    /// This tab's studies as they were last stored.
    studies: Vec<Study>,
}

impl<S: Storage> Persistence<S> {
    pub fn new(shared: S, own: S) -> Self {
        let session = own.get(SESSION).or_else(|| shared.get(SESSION));
        let studies = own.get(STUDIES).or_else(|| shared.get(STUDIES)).unwrap_or_default();
        Self {
            studies: session::parse_studies(&studies),
            shared: StoredRecords::new(shared),
            own,
            changes_seen: 0,
            pending: Vec::new(),
            session,
        }
    }

    /// This tab's session or, in a new tab, the one that was last played in. Of the players'
    /// records, it reads only those of that session's player.
    pub fn load(&self, now: Moment, device: Device) -> State {
        let shared = &self.shared.storage;
        let (own, common) = (self.stored_session(&self.own), self.stored_session(shared));
        let old_session = match (&own, &common) {
            (Some(_), _) => None,
            (None, Some(_)) => readable_old_save(&self.own),
            (None, None) => readable_old_save(&self.own).or_else(|| readable_old_save(shared)),
        };
        let (player, session) = own.or(common).filter(|_| old_session.is_none()).unzip();
        let player = player.unwrap_or(FIRST_PLAYER);
        let stored =
            self.read(self.shared.keys().filter(|key| owner_of(key).is_none_or(|it| it == player)));
        let linked_language = self.own.get(LINKED_LANGUAGE).and_then(|code| Language::of(&code));

        let mut state = State::new(player, stored, session, now).on_device(device, linked_language);
        if let Some((hash, save)) = old_save(shared).filter(|_| player == FIRST_PLAYER) {
            state.import(hash, save);
        }
        if let Some(save) = old_session {
            state.continue_from(&save);
        }
        state
    }

    fn stored_session(&self, storage: &S) -> Option<(PlayerId, Session)> {
        let (player, session) = session::parse(&storage.get(SESSION)?, &self.shared.old_names)?;
        Some((player, Session { kept_studies: self.studies.clone(), ..session }))
    }

    /// Writes whatever has changed, and says whether storage now holds everything.
    pub fn save(&mut self, state: &State) -> bool {
        self.save_records(state.records());
        let session = Some(session::write(state.records().owner(), state.session()));
        self.own.set(SESSION, session.as_deref());
        self.own.set(LINKED_LANGUAGE, state.linked_language().map(|language| language.code));
        // An idle tab leaves the shared session to the tab that is being played in.
        if session != self.session && self.shared.storage.set(SESSION, session.as_deref()) {
            self.session.clone_from(&session);
        }
        self.save_studies(state.session().studies());
        self.pending.is_empty() && session == self.session
    }

    /// Those that only another tab has are kept too, for a new tab to list.
    fn save_studies(&mut self, studies: Vec<Study>) {
        if studies == self.studies {
            return;
        }
        let shared = &self.shared.storage;
        let stored = session::parse_studies(&shared.get(STUDIES).unwrap_or_default());
        let others = stored.iter().filter(|it| !self.studies.contains(it) && !studies.contains(it));
        let all = Vec::from_iter(studies.iter().chain(others).take(Session::MOST_STUDIES).cloned());
        self.own.set(STUDIES, Some(&session::write_studies(&studies)));
        if shared.set(STUDIES, Some(&session::write_studies(&all))) {
            self.studies = studies;
        }
    }

    /// Removals and the marks of an import come last, and only when all else is written. So a full
    /// storage, or a tab that is closed between two writes, loses nothing.
    fn save_records(&mut self, records: &Records) {
        let changed = records.changes_after(self.changes_seen).cloned();
        // The latest go first, as clearing a game may make room for the others.
        self.pending.splice(..0, changed);
        self.changes_seen = records.change_count();

        let comes_last = |key: &str| match records.get_by_full_key(key) {
            Some(Record::Setting(setting, _)) => setting.marks_import(),
            record => record.is_none(),
        };
        let write = |key: &str| self.shared.write(key, records.get_by_full_key(key));
        let mut refusals = 0;
        self.pending.retain(|key| {
            if comes_last(key) {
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

    /// It passes over any that this tab has yet to write, as this tab's version is the newer.
    fn read(&self, keys: impl Iterator<Item = Key>) -> Changes {
        let mut changes = self.shared.read(keys);
        changes.retain(|(key, _)| !self.pending.contains(key));
        changes
    }

    /// What storage holds under those of these storage keys that are records' keys.
    pub fn read_changes(&self, storage_keys: &[String]) -> Changes {
        self.read(storage_keys.iter().filter_map(|key| record_key(key)))
    }

    /// What storage holds for the device and the current player, when any of it may have changed.
    pub fn read_again(&self, records: &Records) -> Changes {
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

    /// The text of a copy, and how many games are in it.
    pub fn copy(&self, records: &Records, scope: BackupScope) -> (String, usize) {
        let (everyone, damaged) = self.read_everyone(records);
        backup::write(&everyone, scope, &damaged)
    }

    /// Merges a copy into storage, whole or not at all. `Event::Restored` then tells the state.
    pub fn restore(&self, records: &Records, text: &str) -> Result<Restored, Msg> {
        let backup::Contents { records: copy, damaged_lines } = backup::parse(text)?;
        let (mut everyone, _) = self.read_everyone(records);
        let changes_before = everyone.change_count();
        let arrivals = everyone
            .restore(copy)
            .map_err(|HistoryFull| say::copy_too_many(Records::MOST_GAMES))?;

        let mut keys: Vec<&Key> = everyone.changes_after(changes_before).collect();
        keys.sort_by_key(|key| everyone.get_by_full_key(key).is_none());
        let mut written = Vec::new();
        for &key in &keys {
            written.push((key, self.shared.text(key)));
            if !self.shared.write(key, everyone.get_by_full_key(key)) {
                for (key, text) in written.into_iter().rev() {
                    self.shared.set_text(key, text.as_deref());
                }
                return Err(say::copy_no_room());
            }
        }
        let found = |key: &Key| {
            everyone.get_by_full_key(key).cloned().map_or(Stored::Nothing, Stored::Record)
        };
        let changes = keys.into_iter().map(|key| (key.clone(), found(key))).collect();
        Ok(Restored { changes, arrivals, damaged_lines })
    }
}

fn readable_old_save(storage: &impl Storage) -> Option<OldSave> {
    old_save(storage)?.1.ok()
}

/// The first save in format 1 that can be read, or else the first that is there, with its
/// hash.
fn old_save(storage: &impl Storage) -> Option<(u32, Result<OldSave, Msg>)> {
    let texts = save1::KEYS.iter().filter_map(|key| storage.get(key));
    let saves = texts.map(|text| (hash(text.as_bytes()), save1::parse(&text)));
    saves.min_by_key(|(_, save)| save.is_err())
}
