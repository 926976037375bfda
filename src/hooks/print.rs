//! Printing. `static/styles/app/print.css` decides what goes on the paper.

use gloo::utils::window;
use yew::prelude::*;

use super::Store;
use super::cue::use_cue;

#[hook]
pub fn use_print(store: &Store) {
    use_cue(&store.cues().print, |()| {
        window().print().ok(); // a sandboxed frame may not
    });
}
