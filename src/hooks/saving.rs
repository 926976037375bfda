//! Saving, and following what other tabs save.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::prelude::*;

use super::Store;
use super::listener::use_window_event;
use crate::browser::storage::{self, WebStorage};
use crate::formats::Persistence;
use crate::store::Event;

/// How long after another tab's last change this one reads them all. A restore makes thousands.
const SETTLE_MS: u32 = 30;

#[hook]
pub fn use_saving(store: &Store) {
    let persistence = use_mut_ref(storage::persistence);
    // Not in an effect: on a slow device Yew puts those off, and the tab could be closed meanwhile.
    let is_saved = persistence.borrow_mut().save(store);
    let dispatcher = store.dispatcher();
    use_effect_with(is_saved, move |&is_saved| dispatcher.dispatch(Event::Saved(is_saved).into()));
    use_other_tabs(store, persistence);
}

#[hook]
fn use_other_tabs(store: &Store, persistence: Rc<RefCell<Persistence<WebStorage>>>) {
    let changed_keys = use_mut_ref(Vec::new);
    let timer = use_mut_ref(|| None);
    // With no key, any record may have changed.
    let on_change = {
        let store = store.clone();
        Callback::from(move |key: Option<String>| {
            let all_keys = || persistence.borrow().all_keys(store.records());
            changed_keys.borrow_mut().extend(key.map_or_else(all_keys, |key| vec![key]));
            let (persistence, keys, store) =
                (persistence.clone(), changed_keys.clone(), store.dispatcher());
            timer.replace(Some(Timeout::new(SETTLE_MS, move || {
                let changes = persistence.borrow().read(keys.take());
                store.dispatch(Event::Stored(changes).into());
            })));
        })
    };

    let on_storage = on_change.clone();
    use_window_event("storage", move |event: StorageEvent| on_storage.emit(event.key()));
    // A page that was asleep in the browser's history has missed those events.
    use_window_event("pageshow", move |event: PageTransitionEvent| {
        if event.persisted() {
            on_change.emit(None);
        }
    });
}
