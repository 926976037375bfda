//! Taking over from the plain HTML board.

use yew::prelude::*;

use crate::browser::{boot, focus};
use crate::games::Square;

/// Once the app is on the screen, it tells `static/boot.js`, and gives the focus back to its tile.
#[hook]
pub fn use_handover(is_on_screen: bool, focused: Option<Square>) {
    use_effect_with(is_on_screen, move |&is_on_screen| {
        if is_on_screen {
            boot::announce_start();
            focused.into_iter().for_each(focus::tile);
        }
    });
}
