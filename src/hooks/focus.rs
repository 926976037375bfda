//! Keeps the keyboard's focus somewhere useful, as the page changes under it.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::focus;
use crate::store::Page;

/// Where the focus goes when its element is gone: to the first of these that there is.
const FALLBACKS: [&str; 4] =
    ["dialog h2", "main h2", ".suggestions .primary", ".tile[tabindex='0']"];

#[hook]
pub fn use_focus(page: Page) {
    // What has the focus before this render. On a slow device a second render can come before the
    // first one's effects, so an element that has already lost it is not forgotten.
    let holder = use_mut_ref(|| None::<Element>);
    holder.replace(holder.take().filter(focus::was_lost_by).or_else(focus::current));
    use_effect(move || {
        if holder.take().is_some_and(|element| focus::was_lost_by(&element)) {
            FALLBACKS.into_iter().any(focus::first);
        }
    });

    // A screen reader then says where the player has arrived, or which game they have come from.
    use_effect_with(page, |_| {
        [".games [aria-current]", "main h2"].into_iter().any(focus::first);
    });
}
