//! Taking over from the plain HTML board.

use yew::prelude::*;

use super::Store;
use crate::browser::boot::{self, EarlyPlay};
use crate::store::Event;

/// When the app is first on screen, removes the plain HTML board and plays the moves made on it.
///
/// This happens during the render and not in an effect. Yew may run effects in a later task, and
/// the browser would then show a frame with two boards, or one without the moves.
#[hook]
pub fn use_handover(store: &Store, is_on_screen: bool) {
    use_memo(is_on_screen, |&is_on_screen| {
        if is_on_screen {
            let EarlyPlay { moves, reply_in_ms } = boot::take_over();
            if !moves.is_empty() {
                store.dispatch(Event::PlayedEarly { moves, reply_in_ms }.into());
            }
        }
    });
}

/// Whether the app must announce the last move that was made on the plain HTML board.
#[hook]
pub fn use_unannounced_move() -> bool {
    *use_memo((), |()| boot::is_early_move_unannounced())
}
