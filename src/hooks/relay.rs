//! The connection to the relay, during a live game. The state decides when to listen and when to
//! post.

use gloo::utils::document;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use super::effect::use_store_effect;
use super::listener::use_window_event;
use crate::browser::clock;
use crate::browser::relay::{self, Subscription};
use crate::formats::live;
use crate::store::Event;
use crate::store::friends::{Connection, RelayEvent};

/// The page reconnects only if it was hidden for this long, as each connection costs a request.
const AWAY_SECONDS: u32 = 10;
const TOO_MANY_REQUESTS: u16 = 429;

#[hook]
pub fn use_relay(store: &Store) {
    let on_event =
        use_callback(store.dispatcher(), |event, store| store.dispatch(Event::Relay(event).into()));
    let origin = store.common.device.relay.as_deref().unwrap_or_default().to_owned();

    use_resume(on_event.reform(|()| RelayEvent::Resumed));

    let subscription = store.friends.connection().and_then(Connection::subscription);
    use_effect_with(
        (subscription, origin.clone(), on_event.clone()),
        |(wanted, origin, on_event)| {
            let subscription =
                wanted.and_then(|(topic, ..)| Subscription::open(origin, topic, on_event));
            || drop(subscription)
        },
    );

    let effect =
        store.friends.connection().map(|connection| connection.post().clone()).unwrap_or_default();
    let post = effect.number();
    use_store_effect(&effect, move |room| {
        let Some(text) = live::write_message(&room) else { return };
        spawn_local(async move {
            // The post counts as successful only when the subscription echoes it.
            match relay::post(&origin, room.series.topic, &text).await {
                Some(200..300) => {}
                status => on_event
                    .emit(RelayEvent::Refused { post, is_busy: status == Some(TOO_MANY_REQUESTS) }),
            }
        });
    });
}

#[hook]
fn use_resume(on_resume: Callback<()>) {
    let on_online = on_resume.clone();
    use_window_event("online", move |_: web_sys::Event| on_online.emit(()));
    let changed_at = use_mut_ref(|| clock::now().seconds);
    use_window_event("visibilitychange", move |_: web_sys::Event| {
        let now = clock::now().seconds;
        if now.saturating_sub(changed_at.replace(now)) >= AWAY_SECONDS && !document().hidden() {
            on_resume.emit(());
        }
    });
}
