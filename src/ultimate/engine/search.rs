//! Alpha-beta search over the network's scores.
//!
//! Unlikely moves are searched less deeply but never dropped, so a score of ±[`WIN`] is a proof.
//! Once the depth covers all the free cells, no search is reduced, and a score of 0 is a proof too.
//! Scores do not include the distance of a win, so that any win causes a cut-off. `prover` finds
//! the distance.

use super::network::{Network, Node};
use super::state::State;
use super::table::{Bound, Entry, Table};
use crate::engine::{Budget, OutOfBudget};
use crate::ultimate::Square;

/// A proved win for the mover. Every estimate lies strictly between this and its negative.
pub const WIN: i32 = 10_000;

/// Reverse futility pruning: at depths up to `FUTILITY_DEPTH`, a position is not searched if its
/// static score exceeds `beta` by at least this margin times `depth + 1`.
const FUTILITY_MARGIN: i32 = 40;
const FUTILITY_DEPTH: i32 = 6;

/// From this depth up, moves are ordered by their static scores. Below it, the history heuristic is
/// used, because it is cheaper.
const ORDERING_DEPTH: i32 = 3;

/// The search window: `alpha` and `beta`, both exclusive.
type Window = (i32, i32);

pub struct Search {
    pub network: Network,
    pub table: Table,
    /// The history heuristic: how often each square has recently caused a cut-off, by side and
    /// number.
    history: [[i32; 100]; 2],
    /// The moves of every position on the current path, each with its priority for move ordering.
    stack: Vec<(i32, Square)>,
}

impl Search {
    pub fn new(network: Network, table_bits: u32) -> Self {
        Self { network, table: Table::new(table_bits), history: [[0; 100]; 2], stack: Vec::new() }
    }

    /// The mover's score without any search. The game must not be won already.
    #[inline]
    pub fn static_score(&self, node: &Node) -> i32 {
        let state = &node.state;
        if state.wins_at_once() {
            return WIN;
        }
        let reach = |side| if state.can_still_win(side) { WIN / 2 } else { 0 };
        self.network.score(node).min(reach(state.mover())).max(-reach(1 - state.mover()))
    }

    /// The mover's score, searching `depth` plies ahead. The game must not be won already.
    ///
    /// A result of `alpha` or less is an upper bound, and one of `beta` or more a lower bound.
    pub fn score(
        &mut self,
        node: &Node,
        depth: i32,
        (alpha, beta): Window,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        let state = &node.state;
        if depth <= 0 || is_settled(state) {
            return Ok(self.static_score(node));
        }
        if alpha >= 0 && !state.can_still_win(state.mover())
            || beta <= 0 && !state.can_still_win(1 - state.mover())
        {
            return Ok(0);
        }
        let depth = depth.min(state.free_cells.into());
        if depth <= FUTILITY_DEPTH && depth < state.free_cells.into() && beta - alpha == 1 {
            let static_score = self.static_score(node);
            if static_score - FUTILITY_MARGIN * (depth + 1) >= beta {
                return Ok(static_score);
            }
        }
        if depth == 1 {
            return self.best_static_score(node, beta, budget);
        }

        let hash = state.hash();
        let known = self.table.get(hash);
        if let Some(score) = known.and_then(|entry| usable_score(entry, depth, (alpha, beta))) {
            return Ok(score);
        }
        let base = self.stack.len();
        let result = self.best_move(node, depth, (alpha, beta), known.map(|e| e.best), budget);
        self.stack.truncate(base);
        let (score, best) = result?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exactly,
        };
        self.table.put(Entry { hash, score: score as i16, depth: depth as u8, bound, best });
        Ok(score)
    }

    /// A search of depth 1. It skips the transposition table, as a lookup would cost more.
    fn best_static_score(
        &self,
        node: &Node,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        let mut best = -WIN;
        for square in node.state.moves() {
            budget.spend()?;
            best = best.max(-self.static_score(&self.network.after(node, square)));
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Returns the score and the best move. The caller must pop this position's moves off the
    /// stack.
    fn best_move(
        &mut self,
        node: &Node,
        depth: i32,
        (alpha, beta): Window,
        table_move: Option<Square>,
        budget: &mut Budget,
    ) -> Result<(i32, Square), OutOfBudget> {
        let (state, mover) = (&node.state, node.state.mover());
        let mut best = (-WIN, Square::at(0, 0));
        if let Some(square) = table_move {
            best = (self.try_move(node, square, depth, None, (alpha, beta), budget)?, square);
            if best.0 >= beta {
                return Ok(best);
            }
        }

        let base = self.stack.len();
        for square in state.moves().filter(|&square| Some(square) != table_move) {
            let priority = if depth >= ORDERING_DEPTH {
                budget.spend()?;
                -self.static_score(&self.network.after(node, square))
            } else {
                self.history[mover][square.number()]
            };
            self.stack.push((priority, square));
        }
        for index in base..self.stack.len() {
            let (priority, square) = take_best(&mut self.stack[index..]);
            let tried = index - base + usize::from(table_move.is_some());
            let floor = alpha.max(best.0);
            let reduce_by = (tried > 0).then(|| match depth {
                _ if depth < ORDERING_DEPTH || depth == i32::from(state.free_cells) => 0,
                _ => reduction(depth, tried, self.stack[base].0 - priority, floor - priority),
            });
            let score = match reduce_by {
                Some(plies)
                    if depth >= ORDERING_DEPTH && plies >= depth - 1 && priority <= floor =>
                {
                    priority
                }
                _ => self.try_move(node, square, depth, reduce_by, (floor, beta), budget)?,
            };
            if depth < ORDERING_DEPTH {
                let record = &mut self.history[mover][square.number()];
                *record += (1024 * i32::from(score >= beta) - *record) / 8;
            }
            // A score at or below `floor` is only an upper bound, so it does not replace the best
            // move.
            best = (best.0.max(score), if tried == 0 || score > floor { square } else { best.1 });
            if score >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Searches one move. If `reduce_by` is given, the move is expected to be no better than
    /// `alpha`, so it first gets null-window searches: one that is `reduce_by` plies shallower,
    /// then one at full depth. It gets the full window only if both beat `alpha`.
    #[inline]
    fn try_move(
        &mut self,
        node: &Node,
        square: Square,
        depth: i32,
        reduce_by: Option<i32>,
        (alpha, beta): Window,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        budget.spend()?;
        let next = self.network.after(node, square);
        let mut ask = |depth, beta: i32| Ok(-self.score(&next, depth, (-beta, -alpha), budget)?);
        if let Some(reduce_by) = reduce_by {
            if reduce_by > 0 && reduce_by < depth - 1 {
                let score = ask(depth - 1 - reduce_by, alpha + 1)?;
                if score <= alpha {
                    return Ok(score);
                }
            }
            let score = ask(depth - 1, alpha + 1)?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        ask(depth - 1, beta)
    }
}

/// Late move reduction: how many plies to take off a move's search. It grows with the number of
/// moves already `tried`, with how far the move's static score is `behind` the best one, and most
/// with how far it is `short` of the score to beat. The weights were tuned by playing matches.
fn reduction(depth: i32, tried: usize, behind: i32, short: i32) -> i32 {
    let late = (depth.ilog2() * (tried + 1).ilog2()) as i32;
    (50 + 12 * late + behind + 5 * short.max(0) / 2) / 100
}

/// Whether the static score is exact: the mover can win at once, or neither side can ever win.
#[inline]
pub fn is_settled(state: &State) -> bool {
    state.wins_at_once() || !state.can_still_win(0) && !state.can_still_win(1)
}

/// The stored score, if it is deep enough and its bound is usable in this window. A proved win or
/// loss is usable at any depth.
fn usable_score(entry: Entry, depth: i32, (alpha, beta): Window) -> Option<i32> {
    let score = i32::from(entry.score);
    let is_decisive = match entry.bound {
        Bound::AtLeast => score >= beta,
        Bound::AtMost => score <= alpha,
        Bound::Exactly => true,
    };
    (score.abs() == WIN || is_decisive && i32::from(entry.depth) >= depth).then_some(score)
}

/// Swaps the most promising move to the front and returns it. This beats sorting, because a cut-off
/// usually comes before most moves are needed.
pub fn take_best(moves: &mut [(i32, Square)]) -> (i32, Square) {
    let best =
        (1..moves.len()).fold(0, |best, i| if moves[i].0 > moves[best].0 { i } else { best });
    moves.swap(0, best);
    moves[0]
}
