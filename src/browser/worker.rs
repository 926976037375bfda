//! The page's side of the connection to the web worker.
//!
//! `gloo::worker` can neither stop a worker nor tell that one has failed, and the page needs both.
//!
//! | if the worker | the page |
//! | --- | --- |
//! | is busy with something that is no longer wanted | gives it 150 ms, then starts another |
//! | has not started in 5 seconds | says so, and lets it go on loading |
//! | reports an error, or is silent for 10 seconds over a move or 30 over anything else | says so, and tries another after 5 seconds |
//! | fails three times over one request | stops sending that request, says so, and offers Try again |

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::{boot, clock};
use crate::protocol::{Report, Request};
use crate::store::common::WorkerEvent;

/// How long it may take to start, before the page says so.
const START_MS: u32 = 5_000;
/// How long it may take to answer a move, and any other request. A worker that dies sends no event,
/// so a timeout is the only way to notice.
const MOVE_MS: u32 = 7_000;
const SILENCE_MS: u32 = 27_000;
/// A second wait after those. A tab that has slept fires its timers as soon as it wakes, before
/// the worker has had a chance to answer.
const WAKING_MS: u32 = 3_000;
/// How long work that is no longer wanted may take to finish. That is cheaper than a new worker.
const GRACE_MS: u32 = 150;
/// How long the page waits after a failure before it starts another.
const RETRY_MS: u32 = 5_000;

#[derive(Clone, Default)]
enum Phase {
    #[default]
    Absent,
    /// It is loading, or has failed and will be started again.
    Starting,
    Idle,
    Busy(Request),
}

/// A running worker. Dropping it ends it.
struct Thread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
pub struct WorkerClient {
    on_event: Callback<WorkerEvent>,
    thread: RefCell<Option<Thread>>,
    phase: RefCell<Phase>,
    wanted: RefCell<Option<Request>>,
    timer: Cell<Option<Timeout>>,
}

impl WorkerClient {
    /// Nothing is fetched until something is wanted.
    pub fn new(on_event: Callback<WorkerEvent>) -> Self {
        Self { on_event, ..Self::default() }
    }

    /// Says what the worker should be doing. Anything else is stopped.
    pub fn want(self: &Rc<Self>, request: Option<Request>) {
        if self.wanted.replace(request.clone()) != request {
            self.advance();
        }
    }

    /// Takes the next step towards doing what is wanted.
    fn advance(self: &Rc<Self>) {
        let (phase, wanted) = (self.phase.borrow().clone(), self.wanted.borrow().clone());
        match (phase, wanted) {
            (Phase::Absent, Some(_)) => self.start(),
            (Phase::Idle, Some(request)) => {
                self.post(&request);
                self.phase.replace(Phase::Busy(request));
                self.advance();
            }
            (Phase::Busy(request), Some(wanted)) if request == wanted => {
                let is_move = matches!(request, Request::Reply(..));
                let limit = if is_move { MOVE_MS } else { SILENCE_MS };
                self.after(limit, |client| client.after(WAKING_MS, Self::fail));
            }
            (Phase::Busy(_), _) => self.after(GRACE_MS, |client| {
                client.thread.take();
                client.phase.take();
                client.advance();
            }),
            (Phase::Starting, _) | (_, None) => {}
        }
    }

    fn start(self: &Rc<Self>) {
        self.phase.replace(Phase::Starting);
        let Ok(worker) = Worker::new(&boot::file_url("worker-loader.js")) else {
            return self.fail();
        };
        let client = self.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            client.receive(event.unchecked_ref());
        });
        let (client, options) = (self.clone(), EventListenerOptions::enable_prevent_default());
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default(); // or it would be reported as the page's own crash
            if matches!(*client.phase.borrow(), Phase::Starting) {
                drop(boot::announce_missing_file());
            }
            client.fail();
        });
        self.thread.replace(Some(Thread { worker, _listeners: [on_message, on_error] }));
        // On a slow connection it may yet arrive, so it is left to load.
        self.after(START_MS, |client| {
            client.after(SILENCE_MS, Self::start);
            client.on_event.emit(WorkerEvent::Failed(None));
        });
    }

    fn post(&self, request: &Request) {
        let message = postcard::to_allocvec(&(request, clock::now().seed));
        if let (Some(thread), Ok(bytes)) = (&*self.thread.borrow(), message) {
            thread.worker.post_message(&Uint8Array::from(&bytes[..])).ok();
        }
    }

    fn receive(self: &Rc<Self>, message: &MessageEvent) {
        let report = postcard::from_bytes(&Uint8Array::new(&message.data()).to_vec());
        let phase = self.phase.borrow().clone();
        match (report, phase) {
            (Ok(Report::Partial(answer)), Phase::Busy(request)) => {
                if *self.wanted.borrow() == Some(request.clone()) {
                    self.advance();
                    self.on_event.emit(WorkerEvent::Partial(request, answer));
                }
                return;
            }
            (Ok(Report::Ready), _) => self.on_event.emit(WorkerEvent::Ready),
            (Ok(Report::Paused), Phase::Busy(_)) => {}
            (Ok(Report::Done(answer)), Phase::Busy(request)) => {
                self.wanted.borrow_mut().take_if(|wanted| *wanted == request);
                self.on_event.emit(WorkerEvent::Answered(request, answer));
            }
            _ => return self.fail(),
        }
        self.timer.take();
        self.phase.replace(Phase::Idle);
        self.advance();
    }

    fn fail(self: &Rc<Self>) {
        self.thread.take();
        let during = match self.phase.replace(Phase::Starting) {
            Phase::Busy(request) => Some(request),
            _ => None,
        };
        self.after(RETRY_MS, Self::start);
        self.on_event.emit(WorkerEvent::Failed(during));
    }

    /// Sets the one timer, in place of whatever it was set for.
    fn after(self: &Rc<Self>, milliseconds: u32, then: fn(&Rc<Self>)) {
        let client = self.clone();
        self.timer.set(Some(Timeout::new(milliseconds, move || then(&client))));
    }
}
