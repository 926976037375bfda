//! Copying a game as text.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use crate::browser::share;
use crate::formats::paste;
use crate::store::Event;

#[hook]
pub fn use_clipboard(store: &Store) {
    let dispatcher = store.dispatcher();
    use_effect_with(store.cues().text().clone(), move |(_, game)| {
        let Some(text) = game.as_ref().map(paste::write) else { return };
        spawn_local(async move {
            dispatcher.dispatch(Event::Copied(share::copy_text(&text).await).into())
        });
    });
}
