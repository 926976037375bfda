//! The tab's title, which in a live game says whose turn it is.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::Store;
use crate::store::say;
use crate::text::Words;

#[hook]
pub fn use_title(store: &Store, words: Option<Rc<Words>>) {
    let parts = store
        .live_game()
        .map_or_else(|| vec![say::app_title()], |live| vec![live.summary(), say::app_name()]);
    use_effect_with(words.map(|words| words.say_all(&parts, " ")), |title| {
        if let Some(title) = title {
            document().set_title(title);
        }
    });
}
