//! The timers that the state is waiting for. `use_timers` runs them, and dispatches
//! `Event::TimerFired` for each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerKind {
    /// The pause before the computer's move.
    Reply,
    /// The pause before the coach answers a move in a puzzle or a lesson.
    Judgement,
    /// The wait for a second digit.
    Digit,
    /// The wait for an animation's next scene.
    Scene,
    /// The wait for the relay to connect or to show that it is alive, or before another try.
    Subscription,
    /// The wait for the relay to echo a message, or before another try.
    Post,
    /// The wait until a message to a friend is due, or until they no longer count as here.
    Reminder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub kind: TimerKind,
    pub milliseconds: u32,
    /// Tells it from an earlier timer of the same kind.
    id: u32,
}

/// At most one timer of each kind.
#[derive(Clone, Default)]
pub struct Timers {
    running: Vec<Timer>,
    last_id: u32,
}

impl Timers {
    pub fn get(&self, kind: TimerKind) -> Option<Timer> {
        self.running.iter().copied().find(|timer| timer.kind == kind)
    }

    /// Starts a timer, in place of any of the same kind.
    pub fn start(&mut self, kind: TimerKind, milliseconds: u32) {
        self.cancel(kind);
        self.last_id += 1;
        self.running.push(Timer { kind, milliseconds, id: self.last_id });
    }

    pub fn cancel(&mut self, kind: TimerKind) {
        self.running.retain(|timer| timer.kind != kind);
    }

    /// Removes a timer that has fired. Returns false if it had been cancelled or replaced.
    pub fn finish(&mut self, timer: Timer) -> bool {
        let was_running = self.running.contains(&timer);
        self.running.retain(|&other| other != timer);
        was_running
    }
}
