//! Printing. `static/styles/print.css` decides what goes on the paper.

use gloo::utils::window;
use yew::prelude::*;

use super::Store;

#[hook]
pub fn use_print(store: &Store) {
    use_effect_with(store.cues().prints(), |&count| {
        if count > 0 {
            window().print().ok(); // a sandboxed frame may not
        }
    });
}
