//! The other players' stars, which a tab does not read until it must.

use yew::prelude::*;

use super::Store;
use crate::browser::storage;
use crate::store::Event;

#[hook]
pub fn use_class(store: &Store) {
    use_effect_with(store.dispatcher(), |store| {
        store.dispatch(Event::Stored(storage::persistence().read_stars()).into());
    });
}
