//! Taking over from the plain HTML board.

use yew::prelude::*;

use super::Store;
use crate::browser::{boot, focus};
use crate::games::Square;
use crate::store::Event;

/// Tells `static/boot.js` when the app takes the screen, and gives the focus back to its tile.
#[hook]
pub fn use_handover(store: &Store, is_on_screen: bool, focused: Option<Square>) {
    // Not in an effect: Yew may put those off, and `boot.js` would draw a tap on the app's own board.
    use_memo(is_on_screen, |&is_on_screen| is_on_screen.then(boot::announce_start));

    let dispatcher = store.dispatcher();
    use_effect_with(is_on_screen, move |&is_on_screen| {
        if is_on_screen {
            if let Some(square) = focused {
                focus::tile(square);
            }
            // `load_state` has played any tap but one that came while a language was loading.
            if let Some(square) = boot::take_tapped_square() {
                dispatcher.dispatch(Event::TappedEarly(square).into());
            }
        }
    });
}
