//! Reading every player's stars, for the Class page. Until then a tab has only its own player's.

use yew::prelude::*;

use super::Store;
use crate::browser::storage;
use crate::store::Event;

#[hook]
pub fn use_all_stars(store: &Store) {
    use_effect_with(store.dispatcher(), |store| {
        store.dispatch(Event::RecordsLoaded(storage::persistence().read_stars()).into());
    });
}
