//! What the app and the scripts in `static/boot/` tell each other.
//!
//! The attributes are on `#app`, and the events are on `window`.
//!
//! | name | from | meaning |
//! | --- | --- | --- |
//! | `data-files` | seal | the folder of this build's files |
//! | `data-relay` | seal | the origin of the relay, if there is one |
//! | `app-drawn` | the app | it draws its board in this task. `first-board.js` removes `#first-board`, and sets the next three |
//! | `data-early-moves` | `first-board.js` | the squares that were played, such as `5,3,1` |
//! | `data-reply-in` | `first-board.js` | the milliseconds that are left of the computer's pause |
//! | `data-unannounced` | `first-board.js` | a screen reader has yet to hear of the last move |
//! | `data-ready-offline`, `offline-changed` | `offline.js` | the next visit will work without the network; that may have changed |
//! | `unknown-link` | the app | only a newer build may be able to open the fragment that is the event's `detail` |
//! | `missing-file` | the app, `start.js` | one of the build's files did not load. If no newer build is found, `updates.js` calls the function in `detail` |

use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Element};

use crate::games::{Kind, Square};

/// What happened on the plain HTML board before the app took over.
#[derive(Default)]
pub struct EarlyPlay {
    pub moves: Vec<Square>,
    /// What is left of the computer's pause, if it is to move.
    pub reply_in_ms: u32,
}

/// The element that the app is rendered in.
pub fn root() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

/// The address of one of this build's files.
pub fn file_url(name: &str) -> String {
    root().get_attribute("data-files").unwrap_or_default() + name
}

/// The origin of the relay for games with friends, if the site was built with one.
pub fn relay() -> Option<String> {
    root().get_attribute("data-relay")
}

/// Has the plain HTML board removed, and returns what was played on it. The app must draw its own
/// board in the same task.
pub fn take_over() -> EarlyPlay {
    announce("app-drawn", &JsValue::NULL);
    read_early_play().unwrap_or_default()
}

fn read_early_play() -> Option<EarlyPlay> {
    let square = |number: &str| Kind::Classic.square(number.parse().ok()?);
    let moves = root().get_attribute("data-early-moves")?;
    Some(EarlyPlay {
        moves: moves.split(',').map(square).collect::<Option<_>>()?,
        reply_in_ms: root().get_attribute("data-reply-in")?.parse().ok()?,
    })
}

/// Whether a screen reader has yet to hear of the last move on the plain HTML board.
pub fn is_early_move_unannounced() -> bool {
    root().has_attribute("data-unannounced")
}

/// Whether the next visit will work without the network. `offline-changed` fires when this changes.
pub fn is_ready_offline() -> bool {
    root().has_attribute("data-ready-offline")
}

/// Asks for a newer build, if there is one, to open a link that this one may not be able to.
pub fn announce_unknown_link(fragment: &str) {
    announce("unknown-link", &fragment.into());
}

/// Says that one of this build's files did not load. If the host has a newer build, the page
/// reloads into it. Otherwise the promise resolves.
pub fn announce_missing_file() -> Promise {
    Promise::new(&mut |resolve, _| announce("missing-file", &resolve))
}

fn announce(name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_detail(detail);
    let event = CustomEvent::new_with_event_init_dict(name, &options);
    event.and_then(|event| window().dispatch_event(&event)).ok();
}
