//! The worker's side of the connection to the page. Messages are `postcard` bytes.

use std::cell::RefCell;

use js_sys::{Date, Uint8Array};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::DedicatedWorkerGlobalScope;

use crate::coach::Coach;
use crate::protocol::{Report, Request};

thread_local! {
    static COACH: RefCell<Coach> = RefCell::new(Coach::new(Date::now));
}

/// Tells the page that the worker is ready.
pub fn start_worker() {
    post(&Report::Ready);
}

/// Does the work that one message asks for, and posts its answers.
pub fn serve_request(message: &[u8]) {
    let (request, seed): (Request, u32) = postcard::from_bytes(message).unwrap_throw();
    let mut progress = |so_far| post(&Report::Partial(so_far));
    let answer = COACH.with_borrow_mut(|coach| coach.work(&request, seed, &mut progress));
    post(&answer.map_or(Report::Paused, Report::Done));
}

fn post(report: &Report) {
    let bytes = postcard::to_allocvec(report).unwrap_throw();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
}
