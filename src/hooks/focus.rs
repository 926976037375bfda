//! Keeps the keyboard's focus somewhere useful, as the page changes under it.

use web_sys::Element;
use yew::prelude::*;

use super::Store;
use super::effect::use_store_effect;
use crate::browser::focus;
use crate::store::selectors;

/// If the focused element is removed, the focus goes to the first of these that exists.
const FALLBACKS: [&str; 4] =
    ["dialog h2", "main h2", ".suggestions .primary", ".tile[tabindex='0']"];
/// After a button that is pressed again and again, such as Undo, it goes where one press too many
/// does nothing.
const INERT_FALLBACKS: [&str; 3] = ["dialog h2", "main h2", ".suggestions"];

#[hook]
pub fn use_focus(store: &Store) {
    // The element that has the focus before this render. On a slow device a second render can come
    // before the first one's effects, so an element that was already removed is remembered.
    let holder = use_mut_ref(|| None::<Element>);
    holder.replace(holder.take().filter(focus::was_lost_by).or_else(focus::current));
    use_effect(move || {
        if let Some(element) = holder.take().filter(focus::was_lost_by) {
            let repeats = element.has_attribute("data-repeats");
            focus::first_of(if repeats { &INERT_FALLBACKS } else { &FALLBACKS });
        }
    });

    // A new page focuses its heading, for a screen reader. History focuses the game just left.
    use_effect_with(store.navigation.page(), |_| {
        focus::first_of(&[".games [aria-current]", "main h2"]);
    });

    // A new game moves the focus from its button to the board. After that it follows the tab stop.
    // Each effect asks for the tab stop when it runs, as a key may have moved it since the render.
    let refocus_if_on = |selector: &'static str| {
        let store = store.clone();
        move || {
            if focus::is_on(selector) {
                focus::tile(selectors::tab_stop(&store));
            }
        }
    };
    let (take_focus, follow_play) = (refocus_if_on("main button"), refocus_if_on(".tile"));
    use_store_effect(&store.common.effects.focus_board, move |()| take_focus());
    use_effect_with(selectors::tab_stop(store), move |_| follow_play());
}
