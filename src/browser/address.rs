//! The address bar, and the browser's history.
//!
//! Each of the page's entries in the history holds its depth: how many of them lie before it.
//! A sandboxed frame may refuse any change, and the game goes on.

use std::cell::RefCell;

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

thread_local! {
    /// The fragment that was last taken out of the address.
    static LAST_LINK: RefCell<String> = RefCell::default();
}

/// The fragment, `#` included, if the address has one.
pub fn fragment() -> Option<String> {
    window().location().hash().ok().filter(|fragment| !fragment.is_empty())
}

/// This page's address, for someone else. Its query stays behind, as it may say who the player is.
pub fn to_share(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split(['?', '#']).next().unwrap_or_default())
}

fn without_fragment() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

pub fn depth() -> u32 {
    history().state().ok().as_ref().and_then(JsValue::as_f64).unwrap_or(0.0) as u32
}

/// Gives the current entry this depth, and takes the fragment out of its address.
pub fn replace_entry(depth: u32) {
    history().replace_state_with_url(&depth.into(), "", Some(&without_fragment())).ok();
}

/// The same, if there is a fragment, which it returns.
pub fn take_fragment(depth: u32) -> Option<String> {
    let fragment = fragment()?;
    replace_entry(depth);
    LAST_LINK.set(fragment.clone());
    Some(fragment)
}

/// Puts the fragment that was last taken into the current entry's address, if it has this text.
pub fn put_link_back(text: &str) {
    let link = LAST_LINK.with_borrow(String::clone);
    if link.contains(text) {
        let address = without_fragment() + &link;
        history().replace_state_with_url(&depth().into(), "", Some(&address)).ok();
    }
}

pub fn push_entry(depth: u32) {
    history().push_state_with_url(&depth.into(), "", Some(&without_fragment())).ok();
}

pub fn go_back() {
    history().back().ok();
}

/// Whether the page is in a frame.
pub fn is_embedded() -> bool {
    window().parent().ok().flatten() != Some(window())
}
