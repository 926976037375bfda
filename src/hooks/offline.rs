//! Whether the game works without the network.

use yew::prelude::*;

use super::listener::use_window_event;
use crate::browser::boot;

/// Whether the service worker has cached all that the next visit needs.
#[hook]
pub fn use_ready_offline() -> bool {
    let is_ready = use_state_eq(boot::is_ready_offline);
    let setter = is_ready.setter();
    use_window_event("offline-changed", move |_: Event| setter.set(boot::is_ready_offline()));
    *is_ready
}
