//! Where a game slipped away, if it was lost with no one big mistake.

use std::cmp::Reverse;

use crate::coach::turn::{DECISIVE, Turn};
use crate::games::Mark;

/// A slide has at most this many of the loser's moves, so that it can be watched.
const LONGEST: usize = 4;
/// Unless it ends in a proved loss, it costs at least this many points. A smaller fall is within
/// the error of the estimates.
const SMALLEST_FALL: u8 = 5;

/// The few moves of the loser's over which their chances fell furthest.
#[derive(Clone, Copy, Debug)]
pub struct Slide<'a> {
    pub first: &'a Turn,
    pub last: &'a Turn,
}

impl<'a> Slide<'a> {
    /// Returns `None` if one of the loser's mistakes explains the loss, as any does in a solved
    /// game, or if they resigned before their chances fell.
    pub fn of(turns: &'a [Turn], loser: Mark) -> Option<Self> {
        let own: Vec<&Turn> = turns.iter().filter(|turn| turn.mark() == loser).collect();
        if own.iter().any(|turn| turn.fault.is_some() && turn.weight() >= DECISIVE) {
            return None;
        }
        let runs = (1..=LONGEST).flat_map(|length| own.windows(length));
        runs.map(|run| Self { first: run[0], last: run[run.len() - 1] })
            .filter(|slide| {
                slide.fall() >= if slide.last.kept.is_loss() { 1 } else { SMALLEST_FALL }
            })
            .max_by_key(|slide| (slide.fall(), Reverse(slide.last.index() - slide.first.index())))
    }

    /// The loser's expected score in percent, before the first move and after the last.
    pub const fn chances(self) -> (u8, u8) {
        (self.first.had.expected_score(), self.last.kept.expected_score())
    }

    const fn fall(self) -> u8 {
        self.chances().0.saturating_sub(self.chances().1)
    }
}
