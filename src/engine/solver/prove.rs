//! Proves whether each move wins, draws or loses, however long that takes.
//!
//! Exact distances can cost as much again as the results, so only the cheap ones are found here.

use super::{Analysis, Goal, Inquiry, Solver, Verdict, book, first_impression, wanted};
use crate::rules::Position;

/// Whose result has to be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    EveryMove,
    /// The position's, with at least one move that achieves it.
    Position,
}

impl Solver {
    /// No question runs for longer than this at a time, so that there is always a chance to
    /// report. One that is asked again finds its finished branches in the table.
    const LONGEST_TURN: u64 = 1 << 20;
    /// The gaps between reports, in positions, double from the first of these to the second.
    const REPORT_GAPS: (u64, u64) = (20_000, 400_000);

    /// Proves the results that `extent` asks for, in an unfinished position.
    ///
    /// `progress` hears what is known at least every 1.5 million positions, new or not.
    pub(crate) fn prove(
        &mut self,
        position: &Position,
        extent: Extent,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        book::look_up(position).unwrap_or_else(|| self.prove_by_search(position, extent, progress))
    }

    pub(super) fn prove_by_search(
        &mut self,
        position: &Position,
        extent: Extent,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut analysis = first_impression(position);
        let (mut gap, widest_gap) = Self::REPORT_GAPS;
        let mut last_report = self.visited;
        let (goal, end, mut allowance) = (Goal::Every, u64::MAX, Self::FIRST_ALLOWANCE);
        loop {
            let open = analysis.moves_where(|bounds| bounds.verdict() == Verdict::Unknown);
            if open.is_empty() {
                return analysis;
            }
            for square in position.distinct(open).iter() {
                for side in [position.turn(), position.turn().other()] {
                    if extent == Extent::Position && analysis.value() != Verdict::Unknown {
                        return analysis;
                    }
                    let bounds = wanted(&analysis, square, goal, side == position.turn());
                    let Some(old) = bounds.filter(|old| old.verdict() == Verdict::Unknown) else {
                        continue;
                    };
                    let inquiry = Inquiry { position, square, side, goal, allowance, end };
                    let new = self.narrow(&inquiry, old, Self::FIRST_ALLOWANCE);
                    analysis.set(position.twins(square), new);
                    if self.visited - last_report >= gap {
                        (last_report, gap) = (self.visited, widest_gap.min(2 * gap));
                        progress(&analysis);
                    }
                }
            }
            allowance = Self::LONGEST_TURN.min(allowance * Self::GROWTH);
        }
    }
}
