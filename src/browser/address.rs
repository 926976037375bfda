//! The address bar, and the browser's Back button.
//!
//! Each of the page's entries in the browser's history holds its depth. The page adds entries as
//! sheets and places open, and never goes back by itself, which would race with a reload or a link.
//! An entry that is no longer needed is used again, or passed over when Back reaches it.

use std::cell::Cell;

use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::{focus, js, listen};

pub struct Address {
    depth: Cell<usize>,
}

impl Address {
    pub fn new() -> Self {
        Self { depth: Cell::new(stored_depth()) }
    }

    /// Reports each link that is pasted into the tab, and each press of Back, to which `on_back`
    /// says whether it had something to close.
    pub fn watch(
        &'static self,
        on_link: impl Fn() + 'static,
        on_back: impl Fn() -> bool + 'static,
    ) {
        listen(
            &window(),
            "popstate",
            Box::new(move |_| {
                if fragment().is_some() {
                    self.depth.set(self.depth.get() + 1); // the browser made an entry for it
                    on_link();
                } else if stored_depth() < self.depth.replace(stored_depth()) && !on_back() {
                    history("back", &[]);
                }
            }),
        );
    }

    /// Takes the fragment out of the address, so that a reload resumes play and not the link.
    pub fn take_fragment(&self) -> Option<String> {
        let fragment = fragment()?;
        self.mark("replaceState");
        Some(fragment)
    }

    /// Makes sure that Back can be pressed `depth` times. A frame leaves its host's history alone.
    pub fn deepen(&self, depth: usize) {
        while self.depth.get() < depth && !focus::is_embedded() {
            self.depth.set(self.depth.get() + 1);
            self.mark("pushState");
        }
    }

    fn mark(&self, method: &str) {
        let depth = JsValue::from(self.depth.get() as u32);
        history(method, &[&depth, &"".into(), &with_fragment("").into()]);
    }
}

/// Reports `hashchange`, by which other scripts hear of a link, a task after [`Address::watch`].
pub fn after_link(hear: impl Fn() + 'static) {
    listen(&window(), "hashchange", Box::new(move |_| hear()));
}

/// This page's address with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let address = location("href");
    String::from(address.split('#').next().unwrap_or_default()) + fragment
}

fn fragment() -> Option<String> {
    Some(location("hash")).filter(|fragment| !fragment.is_empty())
}

fn location(part: &str) -> String {
    js::get(&js::global("location"), part).as_string().unwrap_or_default()
}

fn stored_depth() -> usize {
    js::get(&js::global("history"), "state").as_f64().unwrap_or(0.0) as usize
}

/// A sandboxed frame may refuse, and the game goes on.
fn history(method: &str, args: &[&JsValue]) {
    js::call(&js::global("history"), method, args).ok();
}
