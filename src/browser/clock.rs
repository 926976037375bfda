//! The time, chance and timers.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Date;

use super::listen;
use crate::protocol::Day;
use crate::store::{Alarm, Moment};

pub fn now() -> Moment {
    let date = Date::new_0();
    let seconds = date.get_time() / 1000.0;
    let local = seconds - date.get_timezone_offset() * 60.0;
    // The clock stands in if the browser has no randomness to give.
    let seed = getrandom::u32().unwrap_or(seconds as u32);
    Moment { seconds: seconds as u32, today: Day((local / 86_400.0) as u32), seed }
}

/// Reports each time that the page comes into view or leaves it.
pub fn on_waking(hear: impl Fn() + 'static) {
    listen(&window(), "visibilitychange", Box::new(move |_| hear()));
}

/// A timer that holds one thing to do. Setting it again, or dropping it, cancels that.
#[derive(Default)]
pub struct Timer(Cell<Option<Timeout>>);

impl Timer {
    pub fn set(&self, milliseconds: u32, then: Box<dyn FnOnce()>) {
        self.0.set(Some(Timeout::new(milliseconds, then)));
    }

    pub fn cancel(&self) {
        self.0.take();
    }
}

/// A timer for each kind of alarm, one for giving up on a language's file, one for the
/// rehearsal, one for the first announcement, one for a drawing that is put off, and one for
/// noticing midnight.
#[derive(Default)]
pub struct Alarms {
    kinds: [Timer; 3],
    pub loading: Timer,
    pub rehearsal: Timer,
    pub going_live: Timer,
    pub drawing: Timer,
    pub minute: Timer,
}

impl Alarms {
    pub const fn of(&self, alarm: Alarm) -> &Timer {
        &self.kinds[alarm as usize]
    }
}
