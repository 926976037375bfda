//! Makes a double tap one tap, wherever it lands.
//!
//! The first of the two often changes what lies under the finger, so this cannot be left to each
//! control.

use std::cell::Cell;

use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::{js, listen};

/// A tap this soon after another, and this near it, is its second half.
const SOON_MS: f64 = 320.0;
const NEAR_PX: f64 = 24.0;

thread_local! {
    static IS_TOUCH: Cell<bool> = const { Cell::new(false) };
}

/// Whether a click came from a finger.
pub fn is_touch(click: &JsValue) -> bool {
    IS_TOUCH.get() && number(click, "detail") > 0.0
}

pub fn guard() {
    listen(
        &window(),
        "pointerdown",
        Box::new(|event| {
            IS_TOUCH.set(js::get(event, "pointerType") == "touch");
        }),
    );
    let last = Cell::new([f64::MIN; 3]);
    listen(
        &window(),
        "click",
        Box::new(move |event| {
            let this = ["timeStamp", "clientX", "clientY"].map(|name| number(event, name));
            let gap = |index: usize| (this[index] - last.get()[index]).abs();
            // A mouse counts its own double clicks. A key or a script makes none.
            let may_be_second = is_touch(event) || number(event, "detail") > 1.0;
            // A square that asks for a second touch, and a text field, have their own use for one.
            let wants_two =
                js::call(&js::get(event, "target"), "closest", &[&"[data-ghost],input".into()]);
            let is_second = gap(0) < SOON_MS && gap(1) < NEAR_PX && gap(2) < NEAR_PX;
            if may_be_second && is_second && !wants_two.is_ok_and(|found| found.is_truthy()) {
                event.stop_propagation();
                event.prevent_default();
            } else if number(event, "detail") > 0.0 {
                last.set(this);
            }
        }),
    );
}

fn number(event: &JsValue, name: &str) -> f64 {
    js::get(event, name).as_f64().unwrap_or(0.0)
}
