//! What the best moves are worth: a proof where there is one, and otherwise an estimate.

use std::cmp::Reverse;

use super::board::Board;
use super::network::Node;
use super::prover::Proof;
use super::root::{Candidate, MAX_DEPTH};
use super::search::DECISIVE;
use super::{Engine, Value};
use crate::engine::{Budget, Verdict};
use crate::gomoku::{Position, Square};
use crate::rules::{Mark, Outcome};

/// The best moves of a position. A finished game has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The best first, each with its value and the play expected from it on, which may stop short
    /// of the end. The first value is also the position's: it is a proved loss only if every legal
    /// move is.
    pub moves: Vec<(Square, Value, Vec<Square>)>,
    /// How many plies deep the search went, not counting forced moves.
    pub depth: u8,
}

/// A move on its way into an [`Analysis`].
struct Judged {
    value: Value,
    /// Orders the moves: the search's score, or beyond any such score for a proof.
    rank: i32,
    /// It starts with the move itself.
    line: Vec<Square>,
}

/// The rank of a proved win, less its length.
const PROVED: i32 = 2 * DECISIVE;
/// A draw is worth trying to prove once the runs that could still be filled have so few squares.
const ENDGAME_SQUARES: usize = 12;

impl Engine {
    /// The best `count` moves, and at least one unless the game is over.
    pub(crate) fn analyse(
        &mut self,
        position: &Position,
        count: usize,
        budget: &mut Budget,
    ) -> Analysis {
        if position.is_over() {
            return Analysis::default();
        }
        let (node, count) = (self.search.network.node(position), count.max(1));
        let (board, mover) = (&node.board, position.turn());
        let mut candidates = self.search.candidates(&node, count);
        let (proof, depth) = self.explore(&node, &mut candidates, count, budget);

        let proved_best = proof.map(|proof| {
            let mut line = Vec::new();
            // A line that the budget cuts short is still worth showing.
            let _ = budget.share(budget.left() / 2, |budget| {
                self.prover.follow(position, proof, &mut line, budget)
            });
            candidates.retain(|candidate| candidate.square != line[0]);
            Judged::proved(line, mover, proof.winner, proof.moves, proof.is_exact)
        });
        candidates.truncate(count - usize::from(proof.is_some()));
        let mut moves = Vec::new();
        for (place, &candidate) in candidates.iter().enumerate() {
            let share = budget.left() / (candidates.len() - place) as u64;
            moves.push(budget.share(share, |budget| self.judge(position, candidate, budget)));
        }
        moves.sort_by_key(|judged| Reverse(judged.rank));
        match proved_best {
            Some(best) => put_first(best, &mut moves),
            None if moves[0].rank == 0 && self.is_drawn(position, board, budget) => {}
            None => moves[0].value = moves[0].value.or_better(),
        }
        let moves = moves.into_iter().map(|it| (it.line[0], it.value, it.line)).collect();
        Analysis { moves, depth }
    }

    /// Puts the best `count` candidates first. Returns a proof of the position if it finds one, and
    /// the depth that it searched to.
    fn explore(
        &mut self,
        node: &Node,
        candidates: &mut Vec<Candidate>,
        count: usize,
        budget: &mut Budget,
    ) -> (Option<Proof>, u8) {
        let (board, other) = (&node.board, node.board.mover.other());
        let win = self.prove(board, board.mover, budget.left() / 8, budget);
        if let Some(proof) = win.filter(|_| count == 1) {
            return (win, 2 * proof.moves - 1);
        }
        loop {
            let depth = budget.share(budget.left() / 3 * 2, |budget| {
                self.search.rank(node, candidates, count, MAX_DEPTH, budget)
            });
            let Candidate { square, score, .. } = candidates[0];
            if win.is_some() || score > DECISIVE {
                return (
                    win.or_else(|| self.prove(board, board.mover, budget.left() / 2, budget)),
                    depth,
                );
            }
            let is_refuted =
                self.prove(&board.after(square), other, budget.left() / 4, budget).is_some();
            if !is_refuted {
                return (None, depth);
            }
            let loss = self.prove(board, other, budget.left() / 2, budget);
            if loss.is_some() || score < -DECISIVE || candidates.len() <= count {
                return (loss, depth);
            }
            // The search missed a win by threats, and another move may escape it.
            candidates.remove(0);
        }
    }

    /// A win for `winner`, as exact as `share` positions can make it.
    pub(super) fn prove(
        &mut self,
        board: &Board,
        winner: Mark,
        share: u64,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let mut proof = budget.share(share, |it| self.prover.prove(board, winner, it)).ok()??;
        budget.share(budget.left() / 3, |budget| self.prover.tighten(board, &mut proof, budget));
        Some(proof)
    }

    /// Proves what the search believes of a move, if it can.
    fn judge(&mut self, position: &Position, candidate: Candidate, budget: &mut Budget) -> Judged {
        let (Candidate { square, score, .. }, mover) = (candidate, position.turn());
        let (next, mut line) = (position.after(square), vec![square]);
        let board = Board::new(&next);
        if next.outcome() == Some(Outcome::Won(mover)) {
            return Judged::proved(line, mover, mover, 1, true);
        }
        if self.is_drawn(&next, &board, budget) {
            return Judged { value: Value::Proved(Verdict::Draw), rank: 0, line };
        }
        let winner = if score > 0 { mover } else { mover.other() };
        if let Some(proof) = self.prove(&board, winner, budget.left() / 4 * 3, budget) {
            let _ = self.prover.follow(&next, proof, &mut line, budget);
            let moves = proof.moves + u8::from(winner == mover);
            return Judged::proved(line, mover, winner, moves, proof.is_exact);
        }
        self.extend_line(next, board, &mut line);
        Judged { value: Value::estimate(score), rank: score, line }
    }

    fn is_drawn(&mut self, position: &Position, board: &Board, budget: &mut Budget) -> bool {
        let live = (board.within_reach(Mark::X, 5) | board.within_reach(Mark::O, 5)).len();
        let moves = live.div_ceil(2) as u8;
        live <= ENDGAME_SQUARES
            && [Mark::X, Mark::O]
                .into_iter()
                .all(|mark| self.prover.can_win(position, mark, moves, budget) == Ok(false))
    }

    /// Adds the play that the search expects.
    fn extend_line(&self, mut position: Position, mut board: Board, line: &mut Vec<Square>) {
        while let Some(square) = self.search.best_move(&board) {
            let Ok(next) = position.play(square) else { return };
            (position, board) = (next, board.after(square));
            line.push(square);
        }
    }
}

impl Judged {
    fn proved(line: Vec<Square>, mover: Mark, winner: Mark, moves: u8, is_exact: bool) -> Self {
        let (distance, rank) = (is_exact.then_some(moves), PROVED - i32::from(moves));
        if winner == mover {
            Self { value: Value::Proved(Verdict::Win(distance)), rank, line }
        } else {
            Self { value: Value::Proved(Verdict::Loss(distance)), rank: -rank, line }
        }
    }
}

/// Adds the move that a proof of the whole position starts with, to the other moves in order.
fn put_first(best: Judged, moves: &mut Vec<Judged>) {
    if best.rank < 0 {
        // Every move loses, including those that had too little budget for a proof of their own.
        for other in moves.iter_mut().filter(|it| matches!(it.value, Value::Chance(_))) {
            other.value = Value::Proved(Verdict::Loss(None));
        }
    }
    let is_quicker = |other: &Judged| best.rank > 0 && other.rank > best.rank;
    let place = moves.iter().take_while(|other| is_quicker(other)).count();
    moves.insert(place, best);
    if place > 0 {
        moves[0].value = moves[0].value.or_better();
    }
}
