//! The web worker, in which the computer thinks and the coach works.

use yew::prelude::*;

use super::Store;
use crate::browser::worker::WorkerClient;
use crate::store::{Event, selectors};

/// Keeps the worker on the request that the state is waiting for, and dispatches its answers.
#[hook]
pub fn use_worker(store: &Store) {
    let on_event = use_callback(store.dispatcher(), |event, store| {
        store.dispatch(Event::Worker(event).into())
    });
    let client = use_memo(on_event, |on_event| WorkerClient::new(on_event.clone()));
    let store = store.clone();
    use_effect(move || client.want(selectors::request(&store)));
}
