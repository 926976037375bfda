//! Keeps the keyboard's focus somewhere useful, as the page changes under it.

use web_sys::Element;
use yew::prelude::*;

use super::Store;
use super::cue::use_cue;
use crate::browser::focus;

/// Where the focus goes when its element is gone: to the first of these that there is.
const FALLBACKS: [&str; 4] =
    ["dialog h2", "main h2", ".suggestions .primary", ".tile[tabindex='0']"];

#[hook]
pub fn use_focus(store: &Store) {
    // What has the focus before this render. On a slow device a second render can come before the
    // first one's effects, so an element that has already lost it is not forgotten.
    let holder = use_mut_ref(|| None::<Element>);
    holder.replace(holder.take().filter(focus::was_lost_by).or_else(focus::current));
    use_effect(move || {
        if holder.take().is_some_and(|element| focus::was_lost_by(&element)) {
            focus::first_of(&FALLBACKS);
        }
    });

    // A screen reader then says where the player has arrived, or which game they have come from.
    use_effect_with(store.navigation().page(), |_| {
        focus::first_of(&[".games [aria-current]", "main h2"]);
    });

    // A new game takes the focus from the button that began it. On Ultimate it then follows the play.
    // Each effect asks for the tab stop when it runs, as a key may have moved it since the render.
    let refocus_if_on = |selector: &'static str| {
        let store = store.clone();
        move || {
            if focus::is_on(selector) {
                focus::tile(store.tab_stop());
            }
        }
    };
    let (take_focus, follow_play) = (refocus_if_on("main button"), refocus_if_on(".tile"));
    use_cue(&store.cues().start, move |()| take_focus());
    use_effect_with(store.tab_stop(), move |_| follow_play());
}
