//! Copying a game as text.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use super::cue::use_cue;
use crate::browser::share;
use crate::formats::paste;
use crate::store::Event;

#[hook]
pub fn use_clipboard(store: &Store) {
    let dispatcher = store.dispatcher();
    use_cue(&store.cues().clipboard, move |game| {
        let text = paste::write(&game);
        spawn_local(async move {
            dispatcher.dispatch(Event::Copied(share::copy_text(&text).await).into())
        });
    });
}
