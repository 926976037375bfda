//! Saving, and reading other tabs' changes.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::prelude::*;

use super::Store;
use super::listener::use_window_event;
use crate::browser::storage::{self, WebStorage};
use crate::persistence::Persistence;
use crate::store::Event;

/// Another tab's changes are read together, this long after the last. A restore makes thousands.
const DEBOUNCE_MS: u32 = 30;

/// Saves on every render of `App`, and so after every action.
#[hook]
pub fn use_saving(store: &Store, persistence: Rc<RefCell<Persistence<WebStorage>>>) {
    // This is not in an effect. On a slow device Yew delays effects, and the tab could be closed
    // first.
    let status = persistence.borrow_mut().save(store);
    let dispatcher = store.dispatcher();
    use_effect_with(status, move |&status| dispatcher.dispatch(Event::Saved(status).into()));

    use_effect_with(store.records().has_any_work(), |&has_any_work| {
        if has_any_work {
            storage::ask_to_persist();
        }
    });
    use_other_tabs(store, persistence);
}

#[hook]
fn use_other_tabs(store: &Store, persistence: Rc<RefCell<Persistence<WebStorage>>>) {
    let read_all = {
        let (store, persistence) = (store.clone(), persistence.clone());
        move || {
            let changes = persistence.borrow().read_all(store.records());
            store.dispatch(Event::RecordsLoaded(changes).into());
        }
    };
    let on_cleared = read_all.clone();
    // A page that comes out of the back/forward cache has missed `storage` events.
    use_window_event("pageshow", move |event: PageTransitionEvent| {
        if event.persisted() {
            read_all();
        }
    });

    let changed_keys = use_mut_ref(Vec::new);
    let timer = use_mut_ref(|| None);
    let dispatcher = store.dispatcher();
    use_window_event("storage", move |event: StorageEvent| {
        let Some(key) = event.key() else { return on_cleared() };
        changed_keys.borrow_mut().push(key);
        let (persistence, keys, store) =
            (persistence.clone(), changed_keys.clone(), dispatcher.clone());
        timer.replace(Some(Timeout::new(DEBOUNCE_MS, move || {
            let changes = persistence.borrow().read_changes(&keys.take());
            // Two frames in one tab share a session key. If a change to it caused an action, each
            // would save in answer to the other, for ever.
            if !changes.is_empty() {
                store.dispatch(Event::RecordsLoaded(changes).into());
            }
        })));
    });
}
