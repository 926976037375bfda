//! The page's end of the line to the web worker.
//!
//! `gloo::worker` can neither stop a worker nor tell that one has failed, and the page needs both.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;

use super::clock::Timer;
use super::{Handover, js, listener, now};
use crate::protocol::{Report, Request};
use crate::store::Event;

/// How long the first one waits, so that the page has the processor to draw whatever needs it.
const DRAWING_MS: u32 = 120;
/// How long it may take to start before the page goes on without it, and before it is given up.
const START_MS: u32 = 5_000;
const GIVE_UP_MS: u32 = 30_000;
/// How long it may stay silent over a move. One that dies sends no event.
const MOVE_MS: u32 = 10_000;
/// How long work that is no longer wanted may take to finish. That is cheaper than a new worker.
const GRACE_MS: u32 = 150;
/// How long the page waits after a failure before it tries another.
const RETRY_MS: u32 = 5_000;

pub enum News {
    /// The coach's words have come.
    Words(String),
    Event(Event),
}

#[derive(Clone, Default, PartialEq)]
enum Phase {
    #[default]
    Absent,
    /// It is loading, or has failed and will be tried again. Stopping one that loads is an error.
    Starting,
    Idle,
    Busy(Request),
}

pub struct Worker {
    report: Box<dyn Fn(News)>,
    thread: Cell<Option<(JsValue, [EventListener; 2])>>,
    phase: RefCell<Phase>,
    wanted: RefCell<Option<Request>>,
    timer: Timer,
}

impl Worker {
    /// Nothing is fetched until something is wanted.
    pub fn new(report: Box<dyn Fn(News)>) -> Rc<Self> {
        let (thread, phase, wanted, timer) = Default::default();
        Rc::new(Self { report, thread, phase, wanted, timer })
    }

    /// Says what it should be working on. Anything else is stopped.
    pub fn want(self: &Rc<Self>, request: Option<Request>) {
        if *self.wanted.borrow() != request {
            self.wanted.replace(request);
            self.advance();
        }
    }

    fn advance(self: &Rc<Self>) {
        let (phase, wanted) = (self.phase.borrow().clone(), self.wanted.borrow().clone());
        match (phase, wanted) {
            (Phase::Absent, Some(_)) => self.after(DRAWING_MS, Self::start),
            (Phase::Idle, Some(request)) => {
                let bytes = postcard::to_allocvec(&(&request, now().seed)).unwrap_or_default();
                self.tell("postMessage", &Uint8Array::from(&bytes[..]));
                self.phase.replace(Phase::Busy(request));
                self.advance();
            }
            (Phase::Busy(request), Some(wanted)) if request == wanted => {
                let is_move = matches!(request, Request::Reply(..));
                self.after(if is_move { MOVE_MS } else { GIVE_UP_MS }, Self::fail);
            }
            (Phase::Busy(_), _) => self.after(GRACE_MS, |this| {
                this.stop(Phase::Absent);
                if this.wanted.borrow().is_some() {
                    this.start();
                }
            }),
            _ => {}
        }
    }

    fn start(self: &Rc<Self>) {
        self.stop(Phase::Starting);
        let script = Handover::file("worker-loader.js").into();
        let Ok(thread) = js::construct(&js::global("Worker"), &[&script]) else {
            return self.after(0, Self::fail);
        };
        let (on_message, on_error) = (self.clone(), self.clone());
        let target = wasm_bindgen::JsCast::unchecked_ref(&thread);
        let listeners = [
            listener(
                target,
                "message",
                Box::new(move |event| on_message.hear(&js::get(event, "data"))),
            ),
            listener(
                target,
                "error",
                Box::new(move |event| {
                    event.prevent_default();
                    on_error.after(0, Self::fail);
                }),
            ),
        ];
        self.thread.set(Some((thread, listeners)));
        // On a slow line it may yet arrive, so it is left to load.
        self.after(START_MS, |this| {
            this.after(GIVE_UP_MS, Self::start);
            (this.report)(News::Event(Event::Worker(false)));
        });
    }

    fn hear(self: &Rc<Self>, data: &JsValue) {
        let phase = self.phase.borrow().clone();
        let event = match (postcard::from_bytes(&Uint8Array::new(data).to_vec()), phase) {
            (Ok(Report::Partial(answer)), Phase::Busy(request)) => {
                if self.wanted.borrow().as_ref() == Some(&request) {
                    self.advance();
                    (self.report)(News::Event(Event::Partial(answer)));
                }
                return;
            }
            (Ok(Report::Ready(words)), _) => {
                (self.report)(News::Words(words));
                Some(Event::Worker(true))
            }
            (Ok(Report::Paused), Phase::Busy(_)) => None,
            (Ok(Report::Done(answer)), Phase::Busy(request)) => {
                self.wanted.borrow_mut().take_if(|wanted| *wanted == request);
                Some(Event::Answered(request, answer))
            }
            _ => return self.after(0, Self::fail),
        };
        self.timer.cancel();
        self.phase.replace(Phase::Idle);
        if let Some(event) = event {
            (self.report)(News::Event(event));
        }
        self.advance();
    }

    fn fail(self: &Rc<Self>) {
        self.stop(Phase::Starting);
        self.after(RETRY_MS, Self::start);
        (self.report)(News::Event(Event::Worker(false)));
    }

    fn stop(&self, next: Phase) {
        self.tell("terminate", &JsValue::UNDEFINED);
        self.thread.take();
        self.phase.replace(next);
    }

    fn tell(&self, method: &str, value: &JsValue) {
        let thread = self.thread.take();
        thread.as_ref().map(|thread| js::call(&thread.0, method, &[value]));
        self.thread.set(thread);
    }

    fn after(self: &Rc<Self>, milliseconds: u32, then: fn(&Rc<Self>)) {
        let this = self.clone();
        self.timer.set(milliseconds, Box::new(move || then(&this)));
    }
}
