//! Makes a double tap one tap, wherever it lands.
//!
//! The first of the two often changes what lies under the finger, so this cannot be left to each
//! control.

use std::cell::{Cell, RefCell};

use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::{js, listen};

/// A tap this soon after another, and this near it, is its second half.
const SOON_MS: f64 = 320.0;
const NEAR_PX: f64 = 24.0;
/// Nobody aims at a button this soon after it has come under their finger.
const UNSEEN_MS: f64 = 500.0;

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
    let (last, last_label) = (Cell::new([f64::MIN; 3]), RefCell::new(JsValue::NULL));
    listen(
        &window(),
        "click",
        Box::new(move |event| {
            let this = ["timeStamp", "clientX", "clientY"].map(|name| number(event, name));
            let gap = |index: usize| (this[index] - last.get()[index]).abs();
            // A mouse counts its own double clicks. A key or a script makes none.
            let may_be_second = is_touch(event) || number(event, "detail") > 1.0;
            // A square that asks for a second touch, and a text field, have their own use for one.
            let wants_two = closest(event, "[data-ghost],input").is_truthy();
            let label = js::get(&closest(event, "button"), "textContent");
            let soon = if label == *last_label.borrow() { SOON_MS } else { UNSEEN_MS };
            let is_second = gap(0) < soon && gap(1) < NEAR_PX && gap(2) < NEAR_PX;
            if may_be_second && is_second && !wants_two {
                event.stop_propagation();
                event.prevent_default();
            } else if number(event, "detail") > 0.0 {
                last.set(this);
                last_label.replace(label);
            }
        }),
    );
}

fn closest(event: &JsValue, selector: &str) -> JsValue {
    js::call(&js::get(event, "target"), "closest", &[&selector.into()]).unwrap_or_default()
}

fn number(event: &JsValue, name: &str) -> f64 {
    js::get(event, name).as_f64().unwrap_or(0.0)
}
