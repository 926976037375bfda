//! The tab's title, which says when a friend is waiting.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::Store;
use crate::store::selectors;
use crate::text::Words;

#[hook]
pub fn use_title(store: &Store, words: Option<Rc<Words>>) {
    use_effect_with(words.map(|words| words.say_all(&selectors::title(store), " ")), |title| {
        if let Some(title) = title {
            document().set_title(title);
        }
    });
}
