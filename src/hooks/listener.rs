//! Listening to the window.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Calls the latest render's `handler` for each event with this name, in the capture phase.
#[hook]
pub fn use_window_event<E, F>(name: &'static str, handler: F)
where
    E: JsCast + 'static,
    F: Fn(E) + 'static,
{
    let latest = use_mut_ref(Callback::<E>::noop);
    latest.replace(Callback::from(handler));
    // This is not in an effect. Yew may delay those, and an early key or link would then be lost.
    use_memo(name, |&name| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), name, options, move |event| {
            let handler = latest.borrow().clone();
            handler.emit(event.clone().unchecked_into());
        })
    });
}
