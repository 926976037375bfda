//! The address bar.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;

/// Takes the fragment out of the address, so that a reload resumes play and not the link.
pub fn take_fragment() -> Option<String> {
    let fragment = window().location().hash().ok().filter(|fragment| !fragment.is_empty())?;
    if let Ok(history) = window().history() {
        // A sandboxed frame may refuse, and the link still opens.
        history.replace_state_with_url(&JsValue::NULL, "", Some(&with_fragment(""))).ok();
    }
    Some(fragment)
}

/// Reports each link that is pasted into the open tab, until the listener is dropped.
pub fn watch(on_link: impl Fn(String) + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| {
        take_fragment().into_iter().for_each(&on_link)
    })
}

/// This page's address with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split('#').next().unwrap_or_default())
}
