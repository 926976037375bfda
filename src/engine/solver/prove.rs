//! Proves whether each move wins, draws or loses, however long that takes.
//!
//! Finding exact distances can double the cost, so only the cheap ones are found here.

use super::{Analysis, Goal, Query, Solver, Verdict, book, initial_bounds, wanted};
use crate::rules::Position;

/// Which results have to be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    EveryMove,
    /// The result of the position, with at least one move that achieves it.
    Position,
}

impl Solver {
    /// The most positions that one query may visit, so that progress can be reported regularly.
    /// When an interrupted query is repeated, it finds its finished branches in the table.
    const LONGEST_TURN: u64 = 1 << 20;
    /// The first and the longest interval between progress reports, in positions. The interval
    /// doubles after each report.
    const REPORT_GAPS: (u64, u64) = (20_000, 400_000);

    /// Proves the results that `extent` asks for, in an unfinished position.
    ///
    /// Calls `progress` at least every 1.5 million positions, even if nothing new is proved.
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
        let mut analysis = initial_bounds(position);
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
                    let query = Query { position, square, side, goal, allowance, end };
                    let new = self.narrow(&query, old, Self::FIRST_ALLOWANCE);
                    analysis.set(position.symmetric_squares(square), new);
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
