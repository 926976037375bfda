//! Keeps the save in local storage, which any number of tabs may share.
//!
//! It uses `web_sys` directly, because `gloo::storage` throws when storage is denied.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;

use crate::store::{Notice, Record, Save, SaveError, Session};

const KEY: &str = "noughts-and-crosses";

/// One tab's view of the stored save.
#[derive(Default)]
pub struct Storage {
    /// What this tab last wrote.
    written: RefCell<Option<Save>>,
    /// Another tab's unfinished game, which this tab's has replaced as the one last played.
    displaced: RefCell<Option<Session>>,
    has_warned: Cell<bool>,
}

/// The first key that is empty or holds a save which this build can read. An unreadable save is
/// passed over and never written to, so a later build or a patient person can still recover it.
struct Slot {
    storage: web_sys::Storage,
    key: String,
    save: Option<Save>,
    /// What was wrong with the save under the key before.
    passed_over: Option<SaveError>,
}

impl Slot {
    fn find() -> Option<Self> {
        let storage = window().local_storage().ok()??;
        let (mut key, mut passed_over) = (KEY.to_owned(), None);
        for next in 2_usize.. {
            match storage.get_item(&key).ok()?.map(|text| Save::parse(&text)).transpose() {
                Ok(save) => return Some(Self { storage, key, save, passed_over }),
                Err(error) => (key, passed_over) = (format!("{KEY}.{next}"), Some(error)),
            }
        }
        None
    }
}

/// Session storage belongs to one tab. A copy there lets each tab reload to its own game.
fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

impl Storage {
    /// The save to start from.
    pub fn load() -> Save {
        let Some(Slot { key, save: Some(shared), .. }) = Slot::find() else {
            return Save::default();
        };
        let own =
            tab_storage().and_then(|storage| Save::parse(&storage.get_item(&key).ok()??).ok());
        match own {
            Some(own) => Save { record: shared.record, ..own },
            None => shared,
        }
    }

    /// Stores `save`, and gives what the player has not yet been told about storage.
    pub fn store(&self, save: Save) -> Vec<Notice> {
        let slot = Slot::find();
        let stored = slot.as_ref().and_then(|slot| self.write(slot, &save)).is_some();
        self.written.replace(Some(save));
        let mut notices = Vec::new();
        if !self.has_warned.get() {
            let newly_passed_over =
                slot.filter(|slot| slot.save.is_none()).and_then(|slot| slot.passed_over);
            notices.extend(newly_passed_over.map(Notice::SaveSetAside));
            notices.extend((!stored).then_some(Notice::NoStorage));
            self.has_warned.set(!stored);
        }
        notices
    }

    fn write(&self, slot: &Slot, save: &Save) -> Option<()> {
        if let Some(storage) = tab_storage()
            && storage.set_item(&slot.key, &save.to_string()).is_err()
        {
            storage.remove_item(&slot.key).ok(); // a stale copy would hide later play
        }
        // The shared game is the one last played. A tab with only a score to add leaves it be.
        let is_idle = (self.written.borrow().as_ref())
            .is_some_and(|old| old.table == save.table && old.puzzle == save.puzzle);
        let mut merged = slot.save.as_ref().filter(|_| is_idle).unwrap_or(save).clone();
        if !is_idle {
            self.keep_displaced(slot, &mut merged);
        }
        for source in slot.save.iter().chain([save]) {
            merged.record.merge(&source.record);
        }
        if slot.save.as_ref() == Some(&merged) {
            return Some(());
        }
        slot.storage.set_item(&slot.key, &merged.to_string()).ok()
    }

    /// Stores another tab's unfinished game among the kept ones, in case that tab never returns.
    fn keep_displaced(&self, slot: &Slot, save: &mut Save) {
        let written = self.written.borrow();
        let own = written.as_ref().unwrap_or(save);
        let mut displaced = self.displaced.borrow_mut();
        if let Some(Save { table, .. }) = &slot.save
            && table.session != own.table.session
        {
            *displaced = Some(table.session.clone()).filter(Session::is_in_progress);
        }
        let table = &mut save.table;
        let is_held = |game: &Session| {
            table.kept.iter().chain([&table.session]).any(|held| held.continues(game))
        };
        let missing = displaced.clone().filter(|game| !is_held(game));
        table.kept.extend(missing);
    }

    /// Reports the shared record whenever another tab may have changed it, and puts back any of
    /// this tab's results that the other tab overwrote.
    pub fn watch(self: &Rc<Self>, on_record: impl Fn(Record) + 'static) -> [EventListener; 2] {
        let on_record = Rc::new(on_record);
        // A page that comes back from the browser's history has missed its storage events.
        ["storage", "pageshow"].map(|event| {
            let (this, on_record) = (self.clone(), on_record.clone());
            EventListener::new(&window(), event, move |_| {
                let Some(slot @ Slot { save: Some(_), .. }) = Slot::find() else { return };
                if let Some(written) = this.written.borrow().as_ref() {
                    this.write(&slot, written);
                }
                slot.save.into_iter().for_each(|save| on_record(save.record));
            })
        })
    }
}
