//! Calls into the browser that may be missing, throw or reject. `web_sys` would crash on the
//! first two.

use js_sys::{Array, Function, JSON, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, name: &str, value: &str) {
    Reflect::set(object, &name.into(), &value.into()).ok();
}

pub fn global(name: &str) -> JsValue {
    get(&js_sys::global(), name)
}

/// An object of options.
pub fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

pub fn array(items: &[&JsValue]) -> Array {
    let array = Array::new();
    for item in items {
        array.push(item);
    }
    array
}

pub fn call(object: &JsValue, method: &str, args: &[&JsValue]) -> Result<JsValue, JsValue> {
    Reflect::apply(get(object, method).unchecked_ref::<Function>(), object, &array(args))
}

pub fn construct(class: &JsValue, args: &[&JsValue]) -> Result<JsValue, JsValue> {
    Reflect::construct(class.unchecked_ref::<Function>(), &array(args))
}

/// Calls a method, and waits for the promise that it gives.
pub async fn wait(object: &JsValue, method: &str, args: &[&JsValue]) -> Result<JsValue, JsValue> {
    Promise::resolve(&call(object, method, args)?).await
}
