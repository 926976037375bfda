//! What the best moves are worth: a proof where there is one, and otherwise an estimate.

use std::cmp::Reverse;

use super::Engine;
use super::board::Board;
use super::prover::Proof;
use super::root::{Candidate, MAX_DEPTH};
use super::search::DECISIVE;
use crate::engine::{Budget, Verdict};
use crate::gomoku::{Position, Square};
use crate::rules::{Mark, Outcome};

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Never [`Verdict::Unknown`]. A distance is given only when it is exact.
    Proved(Verdict),
    /// The expected score in percent, from 1 to 99, where a win is 100 and a draw is 50.
    Chance(u8),
}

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
    square: Square,
    value: Value,
    /// Orders the moves: the search's score, or beyond any such score for a proof.
    rank: i32,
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
        let (node, count) = (self.search.network.node(Board::new(position)), count.max(1));
        let (board, mover) = (&node.board, position.turn());
        let mut candidates = self.search.candidates(&node, count);

        let mut proof = self.prove(board, mover, budget.left() / 8, budget);
        let mut depth = 0;
        if proof.is_none() || count > 1 {
            depth = budget.share(budget.left() / 3 * 2, |budget| {
                self.search.rank(&node, &mut candidates, count, MAX_DEPTH, budget)
            });
        }
        candidates.truncate(count);
        if proof.is_none() && candidates[0].score.abs() > DECISIVE {
            let winner = if candidates[0].score > 0 { mover } else { mover.other() };
            proof = self.prove(board, winner, budget.left() / 2, budget);
        }

        let proved_best = proof.map(|proof| {
            let square = proof.square.unwrap_or(candidates[0].square);
            candidates.retain(|candidate| candidate.square != square);
            candidates.truncate(count - 1);
            let mut line = Vec::new();
            // A line that the budget cuts short is still worth showing.
            let _ = budget.share(budget.left() / 2, |budget| {
                self.prover.follow(
                    position,
                    Proof { square: Some(square), ..proof },
                    &mut line,
                    budget,
                )
            });
            Judged { line, ..Judged::proved(square, mover, proof) }
        });
        let mut moves = Vec::new();
        for (place, &candidate) in candidates.iter().enumerate() {
            let share = budget.left() / (candidates.len() - place) as u64;
            moves.push(budget.share(share, |budget| self.judge(position, candidate, budget)));
        }
        moves.sort_by_key(|judged| Reverse(judged.rank));
        match proved_best {
            Some(best) => put_first(best, &mut moves),
            None if self.is_drawn(position, board, budget) && moves[0].rank == 0 => {}
            None => keep_to_what_holds_for_the_position(&mut moves),
        }
        Analysis {
            moves: moves.into_iter().map(|it| (it.square, it.value, it.line)).collect(),
            depth,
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
            return Judged {
                square,
                value: Value::Proved(Verdict::Win(Some(1))),
                rank: PROVED - 1,
                line,
            };
        }
        if self.is_drawn(&next, &board, budget) {
            return Judged { square, value: Value::Proved(Verdict::Draw), rank: 0, line };
        }
        let winner = if score > 0 { mover } else { mover.other() };
        if let Some(proof) = self.prove(&board, winner, budget.left() / 4 * 3, budget) {
            let _ = self.prover.follow(&next, proof, &mut line, budget);
            let moves = proof.moves + u8::from(winner == mover);
            return Judged { line, ..Judged::proved(square, mover, Proof { moves, ..proof }) };
        }
        self.extend_line(next, board, &mut line);
        Judged { square, value: Value::Chance(percent(score)), rank: score, line }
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
    /// A move by `mover` that starts this proof. Its line is left empty.
    fn proved(square: Square, mover: Mark, proof: Proof) -> Self {
        let (distance, rank) =
            (proof.is_exact.then_some(proof.moves), PROVED - i32::from(proof.moves));
        let (verdict, rank) = match proof.winner == mover {
            true => (Verdict::Win(distance), rank),
            false => (Verdict::Loss(distance), -rank),
        };
        Self { square, value: Value::Proved(verdict), rank, line: Vec::new() }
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
        keep_to_what_holds_for_the_position(moves);
    }
}

/// The first value stands for the position, so it may not claim what an unlisted move could beat.
fn keep_to_what_holds_for_the_position(moves: &mut [Judged]) {
    moves[0].value = match moves[0].value {
        Value::Proved(Verdict::Win(distance)) => {
            Value::Proved(Verdict::Win(distance.filter(|&it| it == 1)))
        }
        Value::Proved(Verdict::Loss(_)) => Value::Chance(1),
        Value::Proved(_) => Value::Chance(50),
        chance => chance,
    };
}

/// The expected score in percent for a score of the search: the logistic function, in integers.
pub fn percent(score: i32) -> u8 {
    /// Tenths of a percent, at every 128 points from 0.
    const CURVE: [i32; 11] = [500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993];
    let size = score.abs().min(1279);
    let (low, high) = (CURVE[size as usize / 128], CURVE[size as usize / 128 + 1]);
    let percent = (low + (high - low) * (size % 128) / 128 + 5) / 10;
    (if score < 0 { 100 - percent } else { percent }) as u8
}
