//! Collects what came of each attempt to read a text, and decides what the player is shown.

use super::{Pasted, Reading};
use crate::protocol::Msg;
use crate::store::say;

/// Why one attempt failed.
pub struct Fault {
    words_read: usize,
    cause: Cause,
    msg: Msg,
}

/// In order of how near the words came to being a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    NoMove,
    OffBoard,
    Illegal,
}

impl Fault {
    pub const fn new(words_read: usize, cause: Cause, msg: Msg) -> Self {
        Self { words_read, cause, msg }
    }

    /// The higher it is, the more likely that its attempt is what the writer meant.
    fn rank(&self, is_likely: bool) -> (bool, bool, usize, Cause) {
        (self.cause != Cause::NoMove, is_likely, self.words_read, self.cause)
    }
}

#[derive(Default)]
pub struct Ranking {
    /// Each with whether it is likely, as the fault is too.
    readings: Vec<(Reading, bool)>,
    best_fault: Option<(Fault, bool)>,
}

impl Ranking {
    pub fn add(&mut self, attempt: Result<Reading, Fault>, is_likely: bool) {
        match attempt {
            Ok(reading) => self.readings.push((reading, is_likely)),
            Err(fault) => {
                let rank = Some(fault.rank(is_likely));
                let best = self.best_fault.as_ref().map(|(best, is_likely)| best.rank(*is_likely));
                // Boards are tried from the smallest. A square that is on none is blamed on the
                // last.
                if rank > best || (rank == best && fault.cause == Cause::OffBoard) {
                    self.best_fault = Some((fault, is_likely));
                }
            }
        }
    }

    /// Adds a fault that is the same in every notation.
    pub fn refuse(&mut self, why: Msg) {
        self.add(Err(Fault::new(usize::MAX, Cause::Illegal, why)), true);
    }

    pub fn finish(self) -> Pasted {
        let Self { mut readings, best_fault } = self;
        // A likely notation that went wrong part way is a slip, and no reason to believe another.
        let has_slip = best_fault.as_ref().is_some_and(|(fault, is_likely)| {
            *is_likely
                && fault.cause != Cause::NoMove
                && (fault.words_read > 0 || fault.cause == Cause::Illegal)
        });
        let doubt = |(reading, is_likely): &(Reading, bool)| (!is_likely, reading.has_other_result);
        readings.sort_by_key(doubt);
        let least =
            readings.first().map(doubt).filter(|(is_unlikely, _)| !(*is_unlikely && has_slip));

        let mut pasted = Pasted::default();
        for entry in readings {
            let mut known = pasted.likely.iter().chain(&pasted.others);
            if !known.any(|reading| reading.target == entry.0.target) {
                let is_first = Some(doubt(&entry)) == least;
                if is_first { &mut pasted.likely } else { &mut pasted.others }.push(entry.0);
            }
        }
        if pasted.likely.is_empty() {
            pasted.fault = Some(best_fault.map_or_else(say::paste_nothing, |(fault, _)| fault.msg));
        }
        pasted
    }
}
