//! Sharing a link, or a game as text.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use super::effect::use_store_effect;
use crate::browser::{address, share};
use crate::formats::{link, paste};
use crate::store::Event;
use crate::store::sharing::Shared;
use crate::text::Words;

/// Hands something to the share sheet or the clipboard, each time that the state asks.
#[hook]
pub fn use_share(store: &Store, words: Option<Rc<Words>>) {
    let dispatcher = store.dispatcher();
    use_store_effect(&store.common.effects.share, move |request| {
        let Some(words) = words else { return };
        let lines: String = request.text.iter().map(|line| words.say(line) + "\n").collect();
        let is_url = lines.is_empty() && matches!(request.content, Shared::Link(_));
        let text = lines + &shared_text(&request.content);
        spawn_local(async move {
            let result = match request.only_copy {
                true => share::copy(&text).await,
                false => share::share(&text, is_url).await,
            };
            dispatcher.dispatch(Event::Shared(result).into());
        });
    });
}

/// A link's whole address, or a game as Paste a game reads it.
pub fn shared_text(content: &Shared) -> String {
    match content {
        Shared::Link(link) => address::to_share(&link::write(link)),
        Shared::Text(lines) => paste::write(lines),
    }
}
