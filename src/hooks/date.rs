//! Noticing midnight.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::Store;
use super::listener::use_window_event;
use crate::browser::clock;
use crate::store::Event;

const CHECK_MS: u32 = 60_000;

/// Keeps the state's date up to date in a page that is left open.
#[hook]
pub fn use_date(store: &Store) {
    let check = use_callback((store.today(), store.dispatcher()), |(), (today, store)| {
        if clock::now().today != *today {
            store.dispatch(Event::DateChanged.into());
        }
    });
    use_effect_with(check.clone(), |check| {
        let check = check.clone();
        let interval = Interval::new(CHECK_MS, move || check.emit(()));
        || drop(interval)
    });
    use_window_event("visibilitychange", move |_: web_sys::Event| check.emit(()));
}
