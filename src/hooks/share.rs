//! Sharing a link.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use super::effect::use_store_effect;
use crate::browser::{address, share};
use crate::formats::link;
use crate::store::Event;
use crate::text::Words;

/// Hands a link to the share sheet or the clipboard, each time that the state has a new one.
#[hook]
pub fn use_share(store: &Store, words: Option<Rc<Words>>) {
    let dispatcher = store.dispatcher();
    use_store_effect(&store.common.effects.share, move |request| {
        let Some(words) = words else { return };
        let text: String = request.text.iter().map(|line| words.say(line) + "\n").collect();
        let url = address::to_share(&link::write(&request.link));
        spawn_local(async move {
            let result = match request.only_copy {
                true => share::copy(&text, &url).await,
                false => share::share(&text, &url).await,
            };
            dispatcher.dispatch(Event::Shared(result).into());
        });
    });
}
