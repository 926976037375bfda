//! The timers that the state is waiting for. `use_timers` runs them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// The other side may move: it has waited long enough for the player to see its move arrive.
    Reply,
    /// No second digit is coming.
    Digit,
    /// The animation moves on.
    Scene,
    /// The next step in listening to the relay is due.
    Subscription,
    /// A post to the relay has had its time, or may be tried again.
    Post,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub alarm: Alarm,
    pub milliseconds: u32,
    /// Tells it from an earlier one for the same alarm.
    id: u32,
}

#[derive(Clone, Default)]
pub struct Timers {
    running: Vec<Timer>,
    last_id: u32,
}

impl Timers {
    pub fn get(&self, alarm: Alarm) -> Option<Timer> {
        self.running.iter().copied().find(|timer| timer.alarm == alarm)
    }

    /// Starts a timer, in place of any for the same alarm.
    pub(super) fn start(&mut self, alarm: Alarm, milliseconds: u32) {
        self.cancel(alarm);
        self.last_id += 1;
        self.running.push(Timer { alarm, milliseconds, id: self.last_id });
    }

    pub(super) fn cancel(&mut self, alarm: Alarm) {
        self.running.retain(|timer| timer.alarm != alarm);
    }

    /// Ends a timer that has rung, and says whether it was still running.
    pub(super) fn finish(&mut self, timer: Timer) -> bool {
        let was_running = self.running.contains(&timer);
        self.running.retain(|&other| other != timer);
        was_running
    }
}
