//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::network::Node;
use super::search::{DECISIVE, Search, WIN, candidates, win_in};
use super::shape::Threat;
use super::tactics::Situation;
use crate::engine::{Budget, OutOfBudget};
use crate::gomoku::Square;

pub const MAX_DEPTH: u8 = 60;
/// How many more rounds to search once every wanted move looks won or lost.
const ROUNDS_TO_CONFIRM: u8 = 4;

/// A move, and what the search has made of it so far.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub square: Square,
    pub score: i32,
    /// Added to the score when moves are compared, to vary the play.
    pub noise: i32,
}

impl Search<'_> {
    /// The moves worth searching, the most promising first. Others are added to make up `count`.
    pub fn candidates(&self, node: &Node, count: usize) -> Vec<Candidate> {
        let board = &node.board;
        let (wanted, first) = match board.situation() {
            Situation::Wins(square, _) => (board.making(board.mover, Threat::Five), Some(square)),
            Situation::Loses(square) | Situation::MustBlock(square) => {
                (board.making(board.mover.other(), Threat::Five), Some(square))
            }
            Situation::Open => (candidates(node), None),
        };
        let mut squares: Vec<Square> = board.free.into_iter().collect();
        squares.sort_by_cached_key(|&square| {
            let (row, column) = square.locate();
            let off_centre = row.abs_diff(7) + column.abs_diff(7);
            let appeal = self.network.appeal(node, square);
            (first != Some(square), !wanted.contains(square), Reverse(appeal), off_centre)
        });
        squares.truncate(wanted.len().max(count).max(1));
        let score = self.network.score(node);
        squares.into_iter().map(|square| Candidate { square, score, noise: 0 }).collect()
    }

    /// Searches ever deeper, and leaves the best `count` candidates at the front, in order. Returns
    /// the last depth that it finished.
    pub fn rank(
        &mut self,
        node: &Node,
        candidates: &mut [Candidate],
        count: usize,
        max_depth: u8,
        budget: &mut Budget,
    ) -> u8 {
        self.stack.clear();
        let count = count.min(candidates.len());
        let (mut depth, mut decided_rounds) = (0, 0);
        while depth < max_depth && decided_rounds <= ROUNDS_TO_CONFIRM {
            let round = (0..count).try_for_each(|place| {
                self.find_best(node, &mut candidates[place..], i32::from(depth), budget)
            });
            candidates[..count].sort_by_key(|it| Reverse(it.score + it.noise));
            if round.is_err() {
                break;
            }
            depth += 1;
            let is_decided = candidates[..count].iter().all(|it| it.score.abs() > DECISIVE);
            decided_rounds = if is_decided { decided_rounds + 1 } else { 0 };
        }
        depth
    }

    /// Moves the best candidate to the front, searching `depth` plies after each.
    fn find_best(
        &mut self,
        node: &Node,
        candidates: &mut [Candidate],
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        for place in 0..candidates.len() {
            let Candidate { square, noise, .. } = candidates[place];
            let alpha =
                if place == 0 { -WIN } else { candidates[0].score + candidates[0].noise - noise };
            let score = if node.board.pattern(node.board.mover, square).threat == Threat::Five {
                win_in(&node.board, 1)
            } else {
                let next = self.network.after(node, square);
                if place > 0 && -self.score(&next, depth, -alpha - 1, -alpha, budget)? <= alpha {
                    continue;
                }
                -self.score(&next, depth, -WIN, -alpha, budget)?
            };
            if score > alpha {
                candidates[place].score = score;
                candidates[..=place].rotate_right(1);
            }
        }
        Ok(())
    }
}
