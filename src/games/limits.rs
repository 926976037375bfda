//! The page's limits on the work and the time of an engine that cannot search to the end.

use crate::engine::Budget;

/// How often a search with no deadline reports that it is still running.
const HEARTBEAT_MS: f64 = 2000.0;

#[derive(Clone, Copy)]
pub struct Limits {
    /// How many positions one reply may visit.
    pub effort: u64,
    /// The deadline for a reply, in case a slow device cannot visit them all.
    pub time_ms: f64,
    /// The time in milliseconds.
    pub clock: fn() -> f64,
}

impl Limits {
    /// Runs `work` with a budget of so many `positions`, and a deadline in proportion to it.
    pub fn timed<T>(self, positions: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let deadline = (self.clock)() + self.time_ms * positions as f64 / self.effort as f64;
        work(&mut Budget::new(positions).or_until(&mut || (self.clock)() > deadline))
    }

    /// Runs `work` with no deadline, and calls `heartbeat` every few seconds meanwhile.
    pub fn untimed<T>(
        self,
        positions: u64,
        heartbeat: &mut dyn FnMut(),
        work: impl FnOnce(&mut Budget) -> T,
    ) -> T {
        let mut last_heartbeat = (self.clock)();
        let mut never_stop = || {
            if (self.clock)() - last_heartbeat > HEARTBEAT_MS {
                heartbeat();
                last_heartbeat = (self.clock)();
            }
            false
        };
        work(&mut Budget::new(positions).or_until(&mut never_stop))
    }
}
