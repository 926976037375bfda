//! Both ends of the line to the web worker.
//!
//! `gloo::worker` can neither stop a worker nor tell that one has failed, and the page needs both.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};

use super::Handover;
use crate::engine::PAGE_BUDGET;
use crate::store::{Answer, Task};

thread_local! {
    /// The worker, between tasks.
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// The worker's end: does the task in one message, and posts its answers.
pub fn serve_request(request: &[u8]) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut post = |answer: Answer| {
        let bytes = postcard::to_allocvec(&answer).unwrap_throw();
        scope.post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
    };
    let (task, seed): (Task, u64) = postcard::from_bytes(request).unwrap_throw();
    let answer = task.run(seed, PAGE_BUDGET, &mut post);
    post(answer);
}

/// The page's end: one task in the worker. Dropping it before the last answer stops the search.
pub struct Errand {
    worker: Worker,
    finished: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Errand {
    /// Sends `task`, starting the worker if need be. `report` gets `None` if the worker fails.
    pub fn send(task: Task, seed: u64, report: Rc<dyn Fn(Option<Answer>)>) -> Option<Self> {
        let worker = match IDLE.take() {
            Some(worker) => worker,
            None => Worker::new(&Handover::root()?.get_attribute("data-worker")?).ok()?,
        };
        let finished = Rc::new(Cell::new(false));
        let on_message = EventListener::new(&worker, "message", {
            let (finished, report) = (finished.clone(), report.clone());
            move |event| {
                let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
                let answer: Option<Answer> = postcard::from_bytes(&bytes).ok();
                finished.set(!matches!(answer, None | Some(Answer::Progress(_))));
                report(answer);
            }
        });
        let on_error = EventListener::new(&worker, "error", move |_| report(None));
        let errand = Self { worker, finished, _listeners: [on_message, on_error] };
        let request = postcard::to_allocvec(&(task, seed)).ok()?;
        errand.worker.post_message(&Uint8Array::from(&request[..])).ok()?;
        Some(errand)
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        if self.finished.get() {
            IDLE.set(Some(self.worker.clone()));
        } else {
            self.worker.terminate();
        }
    }
}
