//! Local storage, which any number of tabs share, and session storage, which is one tab's.
//!
//! It uses `web_sys` directly, because `gloo::storage` throws when storage is denied.

use gloo::utils::window;
use js_sys::Object;
use wasm_bindgen::JsCast;

use super::{js, listen};
use crate::formats::Storage;

/// A storage that the browser may have denied. Then it holds nothing, and takes nothing.
struct WebStorage(Option<web_sys::Storage>);

pub fn shared() -> Box<dyn Storage> {
    Box::new(WebStorage(window().local_storage().ok().flatten()))
}

pub fn of_this_tab() -> Box<dyn Storage> {
    Box::new(WebStorage(window().session_storage().ok().flatten()))
}

/// One that is as good as denied.
pub fn nowhere() -> Box<dyn Storage> {
    Box::new(WebStorage(None))
}

impl Storage for WebStorage {
    fn keys(&self, in_order: bool) -> String {
        let Some(storage) = &self.0 else { return String::new() };
        let keys = Object::keys(storage.unchecked_ref::<Object>());
        // One string crosses into wasm much faster than thousands do.
        if in_order { keys.sort() } else { keys }.join("\n").into()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        self.0.as_ref().is_some_and(|storage| match text {
            Some(text) => storage.set_item(key, text).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }
}

/// Reports the key of each change that another tab makes. No key means that anything may have
/// changed: storage was cleared, or this page was asleep in the browser's history.
pub fn watch(hear: impl Fn(Option<String>) + Copy + 'static) {
    listen(&window(), "storage", Box::new(move |event| hear(js::get(event, "key").as_string())));
    listen(
        &window(),
        "pageshow",
        Box::new(move |event| {
            if js::get(event, "persisted").is_truthy() {
                hear(None);
            }
        }),
    );
}
