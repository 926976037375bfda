//! Keeps one tab's state in step with storage, which other tabs may be changing too.

use super::{desk, record, save1};
use crate::protocol::Msg;
use crate::store::records::{Record, fingerprint};
use crate::store::{Action, Event, Language, Moment, OldSave, State};

/// Other apps may share the origin. `static/opening.js` knows these names too.
const RECORD: &str = "noughts2 ";
const DESK: &str = "noughts2.desk";
const VISIT_LANGUAGE: &str = "noughts2.language";
/// It keeps shared storage from being empty, which `opening.js` takes for a first visit.
const VISITED: &str = "noughts2.visited";

/// How many games are read in one go, so that a long History never holds the page up.
pub const BATCH: usize = 400;

/// Texts under keys. It may refuse any write.
pub trait Storage {
    /// One to a line. Putting thousands in order takes a while.
    fn keys(&self, in_order: bool) -> String;
    fn get(&self, key: &str) -> Option<String>;
    /// Stores or removes a text, and says whether it could.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

pub struct Keeper {
    shared: Box<dyn Storage>,
    /// This tab's alone. It outlasts a reload.
    own: Box<dyn Storage>,
    /// The desk as it was last stored.
    desk: String,
    /// The keys that are yet to be read, once they have been listed.
    unread: Option<String>,
}

impl Keeper {
    /// Opens the tab's own desk or, in a new tab, the one that was last played at.
    ///
    /// If History has more than a [`BATCH`] of games, they wait for [`read_on`](Self::read_on).
    pub fn open(shared: Box<dyn Storage>, own: Box<dyn Storage>, now: Moment) -> (Self, State) {
        let mut keeper = Self { shared, own, desk: String::new(), unread: None };
        let mut state = State::default();
        let desk_in = |storage: &dyn Storage| desk::parse(&storage.get(DESK)?);
        let save_in = |storage: &dyn Storage| old_save(storage)?.1.ok();
        let (own_desk, shared_desk) = (desk_in(&*keeper.own), desk_in(&*keeper.shared));
        let old = match own_desk {
            Some(_) => None,
            None => save_in(&*keeper.own)
                .or_else(|| shared_desk.is_none().then(|| save_in(&*keeper.shared))?),
        };
        let desk = own_desk.or(shared_desk);

        let in_play = format!("game {} ", desk.as_ref().map_or(0, |desk| desk.play.id));
        let mut games = 0;
        for key in keeper.shared.keys(false).split('\n').filter_map(|key| key.strip_prefix(RECORD))
        {
            if key.starts_with("game ") && !key.starts_with(&in_play) {
                games += 1;
            } else {
                keeper.read(key, &mut state);
            }
        }
        let import = old_save(&*keeper.shared).filter(|save| !state.has_imported(save.0));
        if games <= BATCH || old.is_some() || import.is_some() {
            keeper.read_on(&mut state, usize::MAX);
        }

        state.visit_language = keeper.own.get(VISIT_LANGUAGE).and_then(|code| Language::of(&code));
        state.start(desk, now);
        if let Some((fingerprint, save)) = import {
            state.apply(Action::Event(Event::OldSave(fingerprint, save)), now);
        }
        if let Some(save) = old {
            state.continue_from(&save);
        }
        keeper.desk = desk::write(&state);
        keeper.own.set(DESK, Some(&keeper.desk));
        keeper.shared.set(VISITED, Some(""));
        (keeper, state)
    }

    /// Reads up to `count` more records, and says whether there were any. The library takes them
    /// fastest in order.
    pub fn read_on(&mut self, state: &mut State, count: usize) -> bool {
        let unread = self.unread.take().unwrap_or_else(|| self.shared.keys(true));
        let mut length = 0;
        for key in unread.split('\n').take(count) {
            key.strip_prefix(RECORD).into_iter().for_each(|key| self.read(key, state));
            length += key.len() + 1;
        }
        self.unread = Some(unread.get(length..).unwrap_or_default().into());
        !unread.is_empty()
    }

    /// Writes whatever the state has changed, and tells it if storage refused.
    pub fn save(&mut self, state: &mut State) {
        state.library.save(&mut |key, record| {
            self.shared.set(&(String::from(RECORD) + key), record.map(record::value).as_deref())
        });
        let desk = desk::write(state);
        if desk != self.desk {
            self.own.set(DESK, Some(&desk));
            if self.shared.set(DESK, Some(&desk)) {
                self.desk = desk.clone();
            }
        }
        state.is_unsaved = !state.library.is_saved() || desk != self.desk;
        self.own.set(VISIT_LANGUAGE, state.visit_language.map(|language| language.code));
    }

    /// Takes in a change that another tab made, and says if it was any of ours. With no key,
    /// anything may have changed.
    pub fn hear(&self, key: Option<&str>, state: &mut State, now: Moment) -> bool {
        let Some(key) = key else {
            self.catch_up(state, now);
            return true;
        };
        let event = match key.strip_prefix(RECORD) {
            Some(key) => Some(Event::Stored(key.into(), self.record(key))),
            None if save1::KEYS.contains(&key) => {
                old_save(&*self.shared).map(|(fingerprint, save)| Event::OldSave(fingerprint, save))
            }
            None => None,
        };
        event.map(|event| state.apply(Action::Event(event), now)).is_some()
    }

    fn catch_up(&self, state: &mut State, now: Moment) {
        let mut keys = self.shared.keys(true);
        for (key, _) in state.library.under("") {
            keys += &format!("\n{RECORD}{key}");
        }
        for key in keys.split('\n') {
            self.hear(Some(key), state, now);
        }
    }

    fn read(&self, key: &str, state: &mut State) {
        state.library.learn(key.into(), self.record(key));
    }

    /// A record that cannot be read is left where it is, as a later release may have written it.
    fn record(&self, key: &str) -> Option<Record> {
        let value = self.shared.get(&(String::from(RECORD) + key))?;
        record::parse(&(String::from(key) + " " + &value))
    }
}

/// The save in format 1 that its own release would open, with its fingerprint. If none can be
/// read, it is the first that is there.
fn old_save(storage: &dyn Storage) -> Option<(u32, Result<OldSave, Msg>)> {
    let mut unreadable = None;
    for text in save1::KEYS.iter().filter_map(|key| storage.get(key)) {
        let found = (fingerprint(text.as_bytes()), save1::parse(&text));
        if found.1.is_ok() {
            return Some(found);
        }
        unreadable.get_or_insert(found);
    }
    unreadable
}
