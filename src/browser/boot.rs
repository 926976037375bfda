//! What the app and `static/boot.js` tell each other.

use gloo::utils::{document, window};
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Element};

use crate::games::{Kind, Square};

/// The element that the app is rendered in.
pub fn root() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

/// The address of one of this build's files.
pub fn file_url(name: &str) -> String {
    root().get_attribute("data-files").unwrap_or_default() + name
}

/// The square that was tapped before the app arrived.
pub fn take_tapped_square() -> Option<Square> {
    let id = root().get_attribute("data-tapped")?;
    root().set_attribute("data-tapped", "taken").ok();
    square_of_tile(&id)
}

/// The square that has the focus on the plain HTML board.
pub fn focused_square() -> Option<Square> {
    square_of_tile(&document().active_element()?.id())
}

/// Says that the app is replacing the plain HTML board.
pub fn announce_start() {
    announce("app-drawn", &JsValue::NULL);
}

/// Asks for a newer build, if there is one, to open a link that this one does not understand.
pub fn announce_unknown_link(fragment: &str) {
    announce("unknown-link", &fragment.into());
}

fn announce(name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_detail(detail);
    let event = CustomEvent::new_with_event_init_dict(name, &options);
    event.and_then(|event| window().dispatch_event(&event)).ok();
}

fn square_of_tile(id: &str) -> Option<Square> {
    Kind::Classic.square(id.strip_prefix("square")?.parse().ok()?)
}
