//! The connection to the relay. The state decides when to listen and when to post.

use gloo::utils::document;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use super::effect::use_store_effect;
use super::listener::use_window_event;
use crate::browser::clock;
use crate::browser::relay::{self, Subscription};
use crate::store::Event;
use crate::store::friends::RelayEvent;

/// The page reconnects only if it was hidden for this long, as each connection costs a request.
const AWAY_SECONDS: u32 = 10;

#[hook]
pub fn use_relay(store: &Store) {
    let on_event =
        use_callback(store.dispatcher(), |event, store| store.dispatch(Event::Relay(event).into()));
    let origin = store.common.device.relay.as_deref().unwrap_or_default().to_owned();
    let connection = store.friends.connection();

    use_visibility(on_event.clone());
    use_farewell(store, origin.clone());

    use_effect_with(
        (connection.subscription(), origin.clone(), on_event.clone()),
        |(wanted, origin, on_event)| {
            let subscription = wanted
                .as_ref()
                .and_then(|(topics, _)| Subscription::open(origin, topics, on_event));
            || drop(subscription)
        },
    );

    let number = connection.post().number();
    use_store_effect(connection.post(), move |outgoing| {
        spawn_local(async move {
            // The post counts as successful only when the subscription echoes it.
            if let Err(refusal) = relay::post(&origin, &outgoing).await {
                on_event.emit(RelayEvent::Refused(number, refusal));
            }
        });
    });
}

#[hook]
fn use_visibility(on_event: Callback<RelayEvent>) {
    use_effect_with(on_event.clone(), |on_event| {
        if document().hidden() {
            on_event.emit(RelayEvent::Hidden(true));
        }
    });
    let on_online = on_event.clone();
    use_window_event("online", move |_: web_sys::Event| on_online.emit(RelayEvent::Resumed));
    let changed_at = use_mut_ref(|| clock::now().seconds);
    use_window_event("visibilitychange", move |_: web_sys::Event| {
        let (now, is_hidden) = (clock::now().seconds, document().hidden());
        if now.saturating_sub(changed_at.replace(now)) >= AWAY_SECONDS && !is_hidden {
            on_event.emit(RelayEvent::Resumed);
        }
        on_event.emit(RelayEvent::Hidden(is_hidden));
    });
}

/// Tells the friend that the player has gone. It needs no action, as no render would follow one.
#[hook]
fn use_farewell(store: &Store, origin: String) {
    let store = store.clone();
    use_window_event("pagehide", move |_: web_sys::Event| {
        if let Some(outgoing) = store.friends.farewell(store.records(), clock::now().seconds) {
            relay::post_while_closing(&origin, &outgoing);
        }
    });
}
