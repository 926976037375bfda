//! Keeps one tab's state in step with storage, which other tabs may be changing too.

use super::{record, save1, session};
use crate::protocol::Msg;
use crate::store::records::{Key, Record, Records, fingerprint};
use crate::store::{Language, Moment, OldSave, Session, State};

// Storage keys. Other apps may share the origin, and `static/boot.js` reads these too.
const RECORD_PREFIX: &str = "noughts2 ";
const SESSION: &str = "noughts2.desk";
const LINKED_LANGUAGE: &str = "noughts2.language";

/// After this many refusals in one save, storage is plainly full and the rest can wait.
const MOST_REFUSALS: usize = 8;

/// Texts under keys. It may refuse any write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Stores or removes a text, and says whether it could.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

pub struct Persistence<S> {
    /// Every tab's.
    shared: S,
    /// This tab's alone. It outlasts a reload.
    own: S,
    /// How much of the records' log of changes it has seen.
    changes_seen: usize,
    /// The keys that storage has yet to take, the latest first.
    pending: Vec<Key>,
    /// The session as it was last stored.
    session: Option<String>,
}

impl<S: Storage> Persistence<S> {
    pub fn new(shared: S, own: S) -> Self {
        let session = own.get(SESSION).or_else(|| shared.get(SESSION));
        Self { shared, own, changes_seen: 0, pending: Vec::new(), session }
    }

    /// The records, with this tab's session or, in a new tab, the one that was last played in.
    pub fn load(&self, now: Moment, preferred_language: Option<Language>) -> State {
        let mut records = Records::default();
        for (key, record) in self.read(self.shared.keys()) {
            records.load(key, record);
        }
        let (own, shared) = (stored_session(&self.own), stored_session(&self.shared));
        let old_session = match (&own, &shared) {
            (Some(_), _) => None,
            (None, Some(_)) => readable_old_save(&self.own),
            (None, None) => {
                readable_old_save(&self.own).or_else(|| readable_old_save(&self.shared))
            }
        };
        let linked_language = self.own.get(LINKED_LANGUAGE).and_then(|code| Language::of(&code));

        let mut state = State::new(records, own.or(shared), now)
            .with_languages(linked_language, preferred_language);
        if let Some((fingerprint, save)) = old_save(&self.shared) {
            state.import(fingerprint, save);
        }
        if let Some(save) = old_session {
            state.continue_from(&save);
        }
        state
    }

    /// Writes whatever has changed, and says whether storage now holds everything.
    pub fn save(&mut self, state: &State) -> bool {
        self.save_records(state.records());
        let session = Some(session::write(state.session()));
        self.own.set(SESSION, session.as_deref());
        self.own.set(LINKED_LANGUAGE, state.linked_language().map(|language| language.code));
        // An idle tab leaves the shared session to the tab that is being played in.
        if session != self.session && self.shared.set(SESSION, session.as_deref()) {
            self.session.clone_from(&session);
        }
        self.pending.is_empty() && session == self.session
    }

    /// Removals come last, and only when all else is written: the record that a game replaces
    /// must outlast a full storage, or a tab that is closed between two writes.
    fn save_records(&mut self, records: &Records) {
        let changed: Vec<Key> = records.changes_after(self.changes_seen).cloned().collect();
        self.changes_seen += changed.len();
        // The latest go first, as a deletion may make room for the others.
        self.pending.splice(..0, changed);

        let write = |key: &str, record: Option<&Record>| {
            self.shared.set(&format!("{RECORD_PREFIX}{key}"), record.map(record::value).as_deref())
        };
        let mut refusals = 0;
        self.pending.retain(|key| {
            let Some(record) = records.get(key) else { return true };
            let is_written = refusals < MOST_REFUSALS && write(key, Some(record));
            refusals += usize::from(!is_written);
            !is_written
        });
        if refusals == 0 {
            self.pending.retain(|key| !write(key, None));
        }
    }

    /// What storage holds under those of these storage keys that are records' keys. It passes over
    /// any that this tab has yet to write, as this tab's version is the newer.
    ///
    /// A record that cannot be read is left where it is, as a later release may have written it.
    pub fn read(&self, storage_keys: Vec<String>) -> Vec<(Key, Option<Record>)> {
        let read = |storage_key: &String| {
            let key = storage_key.strip_prefix(RECORD_PREFIX)?.to_owned();
            let value = self.shared.get(storage_key);
            let record = value.and_then(|value| record::parse(&format!("{key} {value}")));
            (!self.pending.contains(&key)).then_some((key, record))
        };
        storage_keys.iter().filter_map(read).collect()
    }

    /// The storage key of every record that is stored or is among `records`.
    pub fn all_keys(&self, records: &Records) -> Vec<String> {
        let known = records.all().map(|record| format!("{RECORD_PREFIX}{}", record.key()));
        self.shared.keys().into_iter().chain(known).collect()
    }
}

fn stored_session(storage: &impl Storage) -> Option<Session> {
    session::parse(&storage.get(SESSION)?)
}

fn readable_old_save(storage: &impl Storage) -> Option<OldSave> {
    old_save(storage)?.1.ok()
}

/// The first save in format 1 that can be read, or else the first that is there, with its
/// fingerprint.
fn old_save(storage: &impl Storage) -> Option<(u32, Result<OldSave, Msg>)> {
    let texts = save1::KEYS.iter().filter_map(|key| storage.get(key));
    let saves = texts.map(|text| (fingerprint(text.as_bytes()), save1::parse(&text)));
    saves.min_by_key(|(_, save)| save.is_err())
}
