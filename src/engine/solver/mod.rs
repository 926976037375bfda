//! An exact solver for any board of up to 64 squares.
//!
//! Everything is built on one yes-or-no query, which `search` answers: can this side force a win
//! within so many moves? This file chooses which queries to run, and narrows each move's [`Bounds`]
//! with the answers. A query that runs out of budget changes no bounds, so every reported result is
//! proved.
//!
//! | idea | where |
//! | --- | --- |
//! | keep only the lines that can still be filled in time, and drop any that a neighbour makes redundant | `lines.rs` |
//! | forced replies; only the answers to a fork; only fork builders with three moves left | `search.rs`, `moves.rs` |
//! | try squares on full lines first, and skip a square that lies on one line only | `moves.rs` |
//! | prove draws by pairing squares, then by the Erdős–Selfridge bound | `draw.rs` |
//! | a table of at most 12.6 MB, keyed by the whole position, less the squares that no longer matter | `table.rs` |
//! | one move from each symmetric set, at the root | `mod.rs` |
//!
//! The shortcuts assume that an extra mark never hurts its owner. Misère breaks that, so
//! `misere.rs` tries every move.

mod analysis;
pub(crate) mod book;
mod draw;
mod lines;
mod misere;
mod moves;
mod prove;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
pub(crate) use prove::Extent;
pub use score::Verdict;
pub(crate) use score::{Bounds, Score};
use search::{OutOfBudget, Search};
use serde::{Deserialize, Serialize};

use crate::rules::{Mark, Position, Square};

/// How much of a position to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    /// The exact value of every move.
    Every,
    /// The best moves. The others are dropped once they are known to be worse.
    Best,
    /// The moves that win or lose within this many plies.
    Horizon(usize),
}

/// Proves what moves are worth, and caches its work for related positions.
///
/// ```
/// use noughts_and_crosses::engine::{Solver, Verdict};
/// use noughts_and_crosses::rules::{Position, Rules};
///
/// let empty = Position::new(Rules::new(4, 3, 3).unwrap());
/// let analysis = Solver::new().analyse(&empty, 100_000);
/// assert_eq!(analysis.value(), Verdict::Win(Some(4)));
/// ```
#[derive(Default)]
pub struct Solver {
    search: Option<Search>,
    visited: u64,
}

impl Solver {
    /// The budget of each query in the first round. Each round multiplies it by `GROWTH`, so a hard
    /// query cannot starve the easy ones. A repeated query finds its earlier work in the table.
    const FIRST_ALLOWANCE: u64 = 256;
    const GROWTH: u64 = 4;

    /// A solver with an empty cache, which never grows past 13 MB.
    pub fn new() -> Self {
        Self::default()
    }

    /// Values every legal move, visiting at most `budget` positions.
    pub fn analyse(&mut self, position: &Position, budget: u64) -> Analysis {
        self.solve(position, Goal::Every, budget, &mut |_| ())
    }

    /// How many positions this solver has visited in all.
    pub const fn visited(&self) -> u64 {
        self.visited
    }

    /// Searches until `goal` is met or the budget runs out. Calls `progress` when a verdict
    /// changes.
    pub(crate) fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: u64,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if position.is_over() {
            return Analysis::default();
        }
        self.resume(position, initial_bounds(position), goal, budget, progress)
    }

    /// Like [`solve`](Self::solve), but continues from an `analysis` of an unfinished position.
    pub(crate) fn resume(
        &mut self,
        position: &Position,
        mut analysis: Analysis,
        goal: Goal,
        budget: u64,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let distinct = position.distinct(position.free());
        let end = self.visited.saturating_add(budget);
        let mut allowance = Self::FIRST_ALLOWANCE;
        loop {
            let mut unfinished = false;
            for square in distinct.iter() {
                for side in [position.turn(), position.turn().other()] {
                    let Some(old) = wanted(&analysis, square, goal, side == position.turn()) else {
                        continue;
                    };
                    let query = Query { position, square, side, goal, allowance, end };
                    let new = self.narrow(&query, old, allowance);
                    analysis.set(position.symmetric_squares(square), new);
                    if new.verdict() != old.verdict() {
                        progress(&analysis);
                    }
                    unfinished = true;
                }
            }
            if !unfinished || self.visited >= end {
                return analysis;
            }
            allowance = allowance.saturating_mul(Self::GROWTH);
        }
    }

    /// Narrows the bounds of one move, by asking how soon one side can win after it. The queries
    /// for the exact distance may visit `for_distance` positions in all. The query for whether it
    /// wins at all has the usual allowance.
    fn narrow(&mut self, query: &Query, old: Bounds, for_distance: u64) -> Bounds {
        let &Query { position, side, goal, allowance, end, .. } = query;
        let view = |bounds: Bounds| if side == position.turn() { bounds } else { -bounds };
        let mut bounds = view(old);
        let left = position.free().len();

        // Ask about the fastest win first, so that a "yes" gives the exact distance.
        let stop = end.min(self.visited.saturating_add(for_distance));
        while may_win(bounds, goal) {
            let plies = bounds.best.plies();
            match self.ask(query, plies, stop) {
                Ok(true) => bounds.worst = bounds.best,
                Ok(false) => bounds.best = win_if_possible(plies + 2, left),
                Err(OutOfBudget) => break,
            }
        }

        // Ask whether it wins at all. One full-depth search proves a draw much faster than ruling
        // out each distance in turn.
        if may_win(bounds, goal) && bounds.worst <= Score::DRAW && !matches!(goal, Goal::Horizon(_))
        {
            let longest = left - (left - bounds.best.plies()) % 2;
            match self.ask(query, longest, end.min(self.visited.saturating_add(allowance))) {
                Ok(true) => bounds.worst = Score::win(longest),
                Ok(false) => bounds.best = Score::DRAW,
                Err(OutOfBudget) => {}
            }
        }
        view(bounds)
    }

    /// Whether `side` can force a win of an unfinished position within `plies`. Returns `None` if
    /// finding out would visit more than `budget` positions.
    pub(crate) fn wins_within(
        &mut self,
        position: &Position,
        side: Mark,
        plies: usize,
        budget: u64,
    ) -> Option<bool> {
        let mover_ends_it = (side == position.turn()) != position.rules().is_misere();
        let mut shortest = if mover_ends_it { 1 } else { 2 };
        let most = plies.min(position.free().len());
        let (end, mut allowance) = (self.visited.saturating_add(budget), Self::FIRST_ALLOWANCE);
        // Shallow searches find a quick win soonest, and the deepest search proves soonest that
        // there is none. So alternate between the two, with a growing allowance.
        loop {
            let stop = end.min(self.visited.saturating_add(allowance));
            while shortest <= most {
                match self.search(position, side, shortest, stop) {
                    Ok(true) => return Some(true),
                    Ok(false) => shortest += 2,
                    Err(OutOfBudget) => break,
                }
            }
            let Some(spare) = most.checked_sub(shortest) else { return Some(false) };
            let stop = end.min(self.visited.saturating_add(allowance));
            match self.search(position, side, most - spare % 2, stop) {
                Ok(wins) => return Some(wins),
                Err(OutOfBudget) if self.visited >= end => return None,
                Err(OutOfBudget) => allowance = allowance.saturating_mul(Self::GROWTH),
            }
        }
    }

    /// Whether the query's side wins within `plies`, counting the query's move as the first.
    fn ask(&mut self, query: &Query, plies: usize, stop: u64) -> Result<bool, OutOfBudget> {
        self.search(&query.position.after(query.square), query.side, plies - 1, stop)
    }

    /// Whether `side` wins within `plies`. It gives up when the count of visits reaches `stop`.
    fn search(
        &mut self,
        position: &Position,
        side: Mark,
        plies: usize,
        stop: u64,
    ) -> Result<bool, OutOfBudget> {
        let rules = position.rules();
        self.search.take_if(|search| search.rules != rules);
        let search = self.search.get_or_insert_with(|| Search::new(rules));
        let budget = stop.saturating_sub(self.visited);
        search.budget = budget;
        let answer = search.wins_within(position, side, plies);
        self.visited += budget - search.budget;
        answer
    }
}

/// The parameters of one round of asking how soon `side` wins after `square` is played.
struct Query<'a> {
    position: &'a Position,
    square: Square,
    side: Mark,
    goal: Goal,
    allowance: u64,
    /// The count of visited positions at which the whole budget is spent.
    end: u64,
}

/// The bounds of each move before any search. Only a move that completes a line, or that leaves too
/// few squares for anyone to win, is exact.
fn initial_bounds(position: &Position) -> Analysis {
    let left = position.free().len();
    let (line, win, loss) =
        if position.rules().is_misere() { (-Score::win(1), 2, 3) } else { (Score::win(1), 3, 2) };
    let open = Bounds { worst: -win_if_possible(loss, left), best: win_if_possible(win, left) };
    let completing = position.completing(position.turn());
    let bounds =
        |square: Square| if completing.contains(square) { Bounds::exactly(line) } else { open };
    Analysis { moves: position.free().iter().map(|square| (square, bounds(square))).collect() }
}

const fn win_if_possible(plies: usize, squares_left: usize) -> Score {
    if plies <= squares_left { Score::win(plies) } else { Score::DRAW }
}

/// Whether the bounds still allow an unproved win that is relevant to `goal`.
fn may_win(bounds: Bounds, goal: Goal) -> bool {
    let in_reach = match goal {
        Goal::Horizon(plies) => bounds.best >= Score::win(plies),
        Goal::Every | Goal::Best => bounds.best > Score::DRAW,
    };
    in_reach && !bounds.is_exact()
}

/// Returns a move's bounds if `goal` needs more search for the mover's wins after it, or with
/// `for_mover` false for the other side's. Otherwise returns `None`.
fn wanted(analysis: &Analysis, square: Square, goal: Goal, for_mover: bool) -> Option<Bounds> {
    let bounds = analysis.bounds_of(square)?;
    if goal == Goal::Best {
        let guaranteed = analysis.bounds()?.worst;
        if bounds.best < guaranteed || guaranteed > Score::DRAW && !for_mover {
            return None;
        }
    }
    may_win(if for_mover { bounds } else { -bounds }, goal).then_some(bounds)
}
