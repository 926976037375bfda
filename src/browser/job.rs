//! Gets one [`Task`] done: on the page if it is light, else in the worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Date;

use super::seed;
use super::worker::Errand;
use crate::engine::PAGE_BUDGET;
use crate::store::{Action, Answer, Notice, Task};

/// How long the computer takes over a move, at the least, so that the player sees it arrive.
const PAUSE_MS: f64 = 400.0;
/// How long a worker may stay silent, for each budget. One that dies sends no event.
const PATIENCE_MS: u32 = 8_000;
/// How long the page does without a failed worker before it tries another.
const RETRY_MS: f64 = 60_000.0;
/// The budget without a worker: small enough not to freeze the page.
const FALLBACK_BUDGET: u64 = 8_000;

thread_local! {
    /// When the worker last failed.
    static FAILED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
}

/// A task under way. Dropping it cancels the task.
pub struct Job {
    task: Task,
    started: f64,
    dispatch: Box<dyn Fn(Action)>,
    timer: RefCell<Option<Timeout>>,
    errand: RefCell<Option<Errand>>,
}

impl Job {
    pub fn start(task: Task, dispatch: Box<dyn Fn(Action)>) -> Rc<Self> {
        let (timer, errand) = Default::default();
        let job = Rc::new(Self { task, started: Date::now(), dispatch, timer, errand });
        if !task.is_heavy() {
            job.run_here(PAGE_BUDGET);
        } else if job.started - FAILED_AT.get() < RETRY_MS {
            job.run_here(FALLBACK_BUDGET);
        } else {
            job.run_in_worker();
        }
        job
    }

    fn run_here(self: &Rc<Self>, budget: u64) {
        self.after(0, move |job| job.finish(job.task.run(seed(), budget, &mut |_| ())));
    }

    fn run_in_worker(self: &Rc<Self>) {
        let job = Rc::downgrade(self);
        let report = Rc::new(move |answer: Option<Answer>| {
            if let Some(job) = job.upgrade() {
                job.hear(answer);
            }
        });
        let errand = Errand::send(self.task, seed(), report);
        let patience = if errand.is_some() { PATIENCE_MS * self.task.budgets() } else { 0 };
        self.after(patience, Self::do_without_worker);
        self.errand.replace(errand);
    }

    fn hear(self: &Rc<Self>, answer: Option<Answer>) {
        match answer {
            Some(progress @ Answer::Progress(_)) => {
                self.after(PATIENCE_MS, Self::do_without_worker);
                (self.dispatch)(Action::Answered(self.task, progress));
            }
            Some(answer) => self.finish(answer),
            None => self.after(0, Self::do_without_worker),
        }
    }

    fn do_without_worker(self: &Rc<Self>) {
        self.errand.take();
        FAILED_AT.set(Date::now());
        self.run_here(FALLBACK_BUDGET);
        (self.dispatch)(Action::Notify(Notice::WorkerFailed));
    }

    fn finish(self: &Rc<Self>, answer: Answer) {
        let pause = if self.task.makes_a_move() { PAUSE_MS } else { 0.0 };
        let wait = (self.started + pause - Date::now()).max(0.0).min(pause);
        self.after(wait as u32, |job| (job.dispatch)(Action::Answered(job.task, answer)));
    }

    /// Sets the job's one timer, in place of any that is running.
    fn after(self: &Rc<Self>, milliseconds: u32, then: impl FnOnce(&Rc<Self>) + 'static) {
        let job = Rc::downgrade(self);
        let callback: Box<dyn FnOnce()> = Box::new(move || {
            if let Some(job) = job.upgrade() {
                then(&job);
            }
        });
        self.timer.replace(Some(Timeout::new(milliseconds, callback)));
    }
}
