//! An ntfy server: one request to post a message, and one stream to receive them all.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventSource, MessageEvent, RequestInit, Response};
use yew::Callback;

use crate::formats::friend;
use crate::records::friend::{Outgoing, Topic};
use crate::store::friends::{Refusal, RelayEvent};

const TOO_MANY_REQUESTS: u16 = 429;
/// ntfy's own code, in the body of such an answer, for the end of the day's quota.
const DAILY_QUOTA: f64 = 42_908.0;

/// Receives the topics' earlier messages and then their new ones, until it is dropped.
pub struct Subscription {
    source: EventSource,
    _listeners: [EventListener; 4],
}

impl Subscription {
    pub fn open(relay: &str, topics: &[Topic], on_event: &Callback<RelayEvent>) -> Option<Self> {
        let topics: Vec<String> = topics.iter().map(|topic| hex::encode(topic.0)).collect();
        let source =
            EventSource::new(&format!("{relay}/{}/sse?since=all", topics.join(","))).ok()?;
        // By the relay's clock, which need not agree with this device's.
        let opened_at = Rc::new(Cell::new(0));
        let listen = |name: &'static str, read: fn(Option<JsValue>, &Cell<u32>) -> RelayEvent| {
            let (on_event, opened_at) = (on_event.clone(), opened_at.clone());
            EventListener::new(&source, name, move |event| {
                on_event.emit(read(data_of(event), &opened_at))
            })
        };
        let listeners = [
            // The browser sends this with no data. Then ntfy sends one of its own, with the time.
            listen("open", |data, opened_at| {
                opened_at.set(data.as_ref().and_then(time_of).unwrap_or(0));
                if data.is_some() { RelayEvent::Noise } else { RelayEvent::Opened }
            }),
            listen("message", |data, opened_at| {
                data.and_then(|data| read_message(&data, opened_at.get()))
                    .unwrap_or(RelayEvent::Noise)
            }),
            listen("keepalive", |_, _| RelayEvent::Noise),
            listen("error", |_, _| RelayEvent::Dropped),
        ];
        Some(Self { source, _listeners: listeners })
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.source.close();
    }
}

fn data_of(event: &web_sys::Event) -> Option<JsValue> {
    JSON::parse(&event.dyn_ref::<MessageEvent>()?.data().as_string()?).ok()
}

fn field(json: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(json, &name.into()).ok()
}

fn time_of(data: &JsValue) -> Option<u32> {
    Some(field(data, "time")?.as_f64()? as u32)
}

fn read_message(data: &JsValue, opened_at: u32) -> Option<RelayEvent> {
    let message = friend::parse_message(&field(data, "message")?.as_string()?)?;
    let age = time_of(data).map_or(0, |time| opened_at.saturating_sub(time));
    Some(RelayEvent::Received(Box::new(message), age))
}

/// Without `firebase=no`, the public server would pass each message on to Google.
fn url_for(relay: &str, outgoing: &Outgoing) -> String {
    format!("{relay}/{}?firebase=no", hex::encode(outgoing.message.snapshot.topic.0))
}

pub async fn post(relay: &str, outgoing: &Outgoing) -> Result<(), Refusal> {
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_body(&friend::write_message(outgoing).into());
    let request = window().fetch_with_str_and_init(&url_for(relay, outgoing), &options);
    let response: Response = request.await.map_err(|_| Refusal::Failed)?.unchecked_into();
    match response.status() {
        200..300 => Ok(()),
        TOO_MANY_REQUESTS if error_code(&response).await == Some(DAILY_QUOTA) => {
            Err(Refusal::Quota)
        }
        TOO_MANY_REQUESTS => Err(Refusal::Busy),
        _ => Err(Refusal::Failed),
    }
}

async fn error_code(response: &Response) -> Option<f64> {
    field(&response.json().ok()?.await.ok()?, "code")?.as_f64()
}

/// Posts a message that the browser will send even if the page closes.
pub fn post_while_closing(relay: &str, outgoing: &Outgoing) {
    let (url, text) = (url_for(relay, outgoing), friend::write_message(outgoing));
    window().navigator().send_beacon_with_opt_str(&url, Some(&text)).ok();
}
