//! Local storage, which any number of tabs share, and session storage, which is one tab's.
//!
//! It uses `web_sys` directly, because `gloo::storage` throws when storage is denied.

use gloo::utils::window;
use js_sys::{Object, Promise};
use wasm_bindgen::prelude::*;

use crate::persistence::{Persistence, Storage};

/// A storage that the browser may have denied. Then it is empty, and refuses every write.
pub struct WebStorage(Option<web_sys::Storage>);

pub fn persistence() -> Persistence<WebStorage> {
    let shared = WebStorage(window().local_storage().ok().flatten());
    let own = WebStorage(window().session_storage().ok().flatten());
    Persistence::new(shared, own)
}

// A browser may not have this. `web_sys` would then panic, whereas `catch` returns an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Asks the browser never to clear the storage by itself. Firefox would show a prompt.
pub fn ask_to_persist() {
    if window().navigator().user_agent().is_ok_and(|agent| !agent.contains("Firefox")) {
        super::ignore(persist());
    }
}

impl Storage for WebStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        Object::keys::<JsValue>(storage).iter().filter_map(|key| key.as_string()).collect()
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
