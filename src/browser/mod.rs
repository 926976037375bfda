//! Typed calls to the browser. Nothing here decides anything.

pub mod address;
pub mod boot;
pub mod clock;
pub mod device;
pub mod files;
pub mod focus;
pub mod intl;
pub mod relay;
pub mod share;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod worker;
mod worker_side;

pub use worker_side::{serve_request, start_worker};

/// Ignores the failure of a call that a browser is allowed to refuse.
fn ignore(promise: Result<js_sys::Promise, wasm_bindgen::JsValue>) {
    yew::platform::spawn_local(async {
        if let Ok(promise) = promise {
            promise.await.ok();
        }
    });
}
