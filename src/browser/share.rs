//! The share sheet and the clipboard.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::store::Notice;

/// Hands `url` over in the best way allowed, and gives what to tell the player, if anything.
pub async fn share(url: &str) -> Option<Notice> {
    let navigator = get(&js_sys::global(), "navigator");
    let data = Object::new();
    Reflect::set(&data, &"url".into(), &url.into()).ok();
    match call(&navigator, "share", &data).await {
        Ok(_) => return None,
        Err(error) if get(&error, "name") == "AbortError" => return None, // the sheet was closed
        Err(_) => {}
    }
    let copied = call(&get(&navigator, "clipboard"), "writeText", &url.into()).await;
    Some(if copied.is_ok() { Notice::Copied } else { Notice::CopyByHand })
}

fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method that may be missing, throw or reject. `web_sys` would crash on the first two.
async fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let result = get(object, method).dyn_into::<Function>()?.call1(object, argument)?;
    Promise::resolve(&result).await
}
