//! Principal-variation search. It looks only near the marks and skips unpromising moves, so even
//! its wins are estimates until the prover confirms them.

use super::board::Board;
use super::geometry::in_line_with;
use super::moves::MoveStack;
use super::network::{Network, Node};
use super::table::Table;
use super::tactics::Situation;
use crate::engine::{Budget, OutOfBudget};
use crate::gomoku::Square;
use crate::gomoku::squares::Squares;

/// A win scores this, less the number of marks on the final board, so that quicker is better.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses.
pub const DECISIVE: i32 = WIN - 1000;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

#[derive(Clone, Copy)]
struct Entry {
    score: i16,
    depth: i16,
    bound: Bound,
    best: Square,
}

pub struct Search<'a> {
    pub network: &'a Network,
    table: Table<Entry>,
    pub(super) stack: MoveStack,
}

impl<'a> Search<'a> {
    /// A search whose table has 2 to the power `bits` entries, of 16 bytes each.
    pub fn new(network: &'a Network, bits: u32) -> Self {
        Self { network, table: Table::new(bits), stack: MoveStack::default() }
    }

    /// The mover's score if it is between `alpha` and `beta`, and otherwise a bound on it.
    pub(super) fn score(
        &mut self,
        node: &Node,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        budget.spend()?;
        let board = &node.board;
        match board.situation() {
            Situation::Wins(_, moves) => return Ok(win_in(board, 2 * i32::from(moves) - 1)),
            Situation::Loses(_) => return Ok(-win_in(board, 2)),
            Situation::MustBlock(square) => {
                let next = self.network.after(node, square);
                return Ok(-self.score(&next, depth, -beta, -alpha, budget)?);
            }
            Situation::Open if board.free.is_empty() => return Ok(0),
            Situation::Open => {}
        }
        if depth <= 0 {
            let guess = self.network.score(node);
            if guess >= beta {
                return Ok(guess);
            }
            return Ok(chain(board, Squares::ALL, budget)?.unwrap_or(guess));
        }

        let known = self.table.get(board.hash);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let score = i32::from(entry.score);
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }

        let (network, first) = (self.network, known.map(|entry| entry.best));
        let mut moves = self.stack.push(candidates(node).into_iter().map(|square| {
            (
                square,
                if first == Some(square) { MoveStack::FIRST } else { network.appeal(node, square) },
            )
        }));
        let (mut best, mut bound, mut tried) = ((-win_in(board, 4), None), Bound::AtMost, 0);
        while let Some((square, _)) = self.stack.next(&mut moves) {
            if tried >= 16 && best.0 > -DECISIVE {
                break;
            }
            let next = network.after(node, square);
            let mut score = beta;
            if tried > 0 {
                score = -self.score(&next, depth - 1, -alpha - 1, -alpha, budget)?;
            }
            if tried == 0 || alpha < score && score < beta {
                score = -self.score(&next, depth - 1, -beta, -alpha, budget)?;
            }
            tried += 1;
            if score > best.0 || best.1.is_none() {
                best = (score, Some(square));
            }
            if score >= beta {
                bound = Bound::AtLeast;
                break;
            } else if score > alpha {
                (alpha, bound) = (score, Bound::Exactly);
            }
        }
        self.stack.pop(moves);
        if let (score, Some(best)) = best {
            self.table
                .put(board.hash, Entry { score: score as i16, depth: depth as i16, bound, best });
        }
        Ok(best.0)
    }

    /// The move that the last search of this board liked best, if it is remembered.
    pub fn best_move(&self, board: &Board) -> Option<Square> {
        match board.situation() {
            Situation::Wins(square, _)
            | Situation::Loses(square)
            | Situation::MustBlock(square) => Some(square),
            Situation::Open => self.table.get(board.hash).map(|entry| entry.best),
        }
    }
}

/// The score of a win with the last of so many more moves, counting both sides'.
pub fn win_in(board: &Board, plies: i32) -> i32 {
    WIN - i32::from(board.moves_played) - plies
}

/// The moves worth searching, if nobody has a five to make.
pub fn candidates(node: &Node) -> Squares {
    match (node.board.answers(), node.near & node.board.free) {
        (Some((answers, _)), _) => answers,
        (None, Squares::NONE) => node.board.free,
        (None, near) => near,
    }
}

/// The score of a win by fours that starts on one of these squares, if a quick look finds one.
fn chain(board: &Board, starts: Squares, budget: &mut Budget) -> Result<Option<i32>, OutOfBudget> {
    for square in board.fours(board.mover) & starts {
        let Some(block) = board.completion(board.mover, square) else { continue };
        budget.spend()?;
        let mut next = board.after(square);
        next.play(block, |_, _, _| ());
        let found = match next.situation() {
            Situation::Wins(_, moves) => Some(win_in(&next, 2 * i32::from(moves) - 1)),
            Situation::Loses(_) => None,
            Situation::MustBlock(reply) => chain(&next, Squares::from_iter([reply]), budget)?,
            Situation::Open => chain(&next, in_line_with(square), budget)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
