//! An ntfy server: one request to post a message, and one stream to receive them all.

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{JSON, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{EventSource, MessageEvent, RequestInit, Response};
use yew::Callback;

use crate::formats::live;
use crate::records::live::Topic;
use crate::store::friends::RelayEvent;

/// Receives a topic's earlier messages and then its new ones, until it is dropped.
pub struct Subscription {
    source: EventSource,
    _listeners: [EventListener; 4],
}

impl Subscription {
    pub fn open(relay: &str, topic: Topic, on_event: &Callback<RelayEvent>) -> Option<Self> {
        let source =
            EventSource::new(&format!("{relay}/{}/sse?since=all", hex::encode(topic.0))).ok()?;
        let listen = |name: &'static str, read: fn(&web_sys::Event) -> Option<RelayEvent>| {
            let on_event = on_event.clone();
            EventListener::new(&source, name, move |event| {
                if let Some(event) = read(event) {
                    on_event.emit(event);
                }
            })
        };
        let listeners = [
            // ntfy sends an event of its own under this name too, just after the browser's.
            listen("open", |event| {
                (!event.has_type::<MessageEvent>()).then_some(RelayEvent::Opened)
            }),
            listen("message", |event| {
                let message = text_of(event).and_then(|text| live::parse_message(&text));
                Some(RelayEvent::Received(message.map(Box::new)))
            }),
            listen("keepalive", |_| Some(RelayEvent::Received(None))),
            listen("error", |_| Some(RelayEvent::Dropped)),
        ];
        Some(Self { source, _listeners: listeners })
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.source.close();
    }
}

fn text_of(event: &web_sys::Event) -> Option<String> {
    let json = JSON::parse(&event.dyn_ref::<MessageEvent>()?.data().as_string()?).ok()?;
    Reflect::get(&json, &"message".into()).ok()?.as_string()
}

/// Returns the HTTP status, or `None` if the request failed.
pub async fn post(relay: &str, topic: Topic, text: &str) -> Option<u16> {
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_body(&text.into());
    // Without `firebase=no`, the public server would pass each message on to Google.
    let url = format!("{relay}/{}?firebase=no", hex::encode(topic.0));
    let response = window().fetch_with_str_and_init(&url, &options).await.ok()?;
    Some(response.unchecked_into::<Response>().status())
}
