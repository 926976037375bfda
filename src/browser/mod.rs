//! The only door to storage, the address bar, sharing, sound, files, timers and the worker.
//! Nothing here decides anything.

pub mod address;
mod clock;
pub mod field;
pub mod files;
pub mod focus;
mod handover;
mod intl;
mod js;
pub mod keyboard;
pub mod share;
mod sound;
pub mod storage;
pub mod taps;
mod worker;
mod worker_side;

pub use clock::{Alarms, Timer, now, on_waking};
pub use handover::Handover;
pub use intl::{Intl, preferred_language, set_language};
pub use sound::Speaker;
pub use worker::{News, Worker};
pub use worker_side::{serve_request, start_worker};

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use web_sys::{Event, EventTarget};

/// Hears an event before the page's own handlers do, for as long as the page lives.
pub fn listen(target: &EventTarget, name: &'static str, hear: Box<dyn Fn(&Event)>) {
    listener(target, name, hear).forget();
}

/// Like [`listen`], until the result is dropped.
fn listener(target: &EventTarget, name: &'static str, hear: Box<dyn Fn(&Event)>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, move |event| hear(event))
}
