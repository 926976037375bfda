//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::features::mood;
use super::network::Node;
use super::pruning::{PLY, lateness};
use super::search::{DECISIVE, Search, WIN, candidates, win_in};
use super::shape::Threat;
use super::tactics::Situation;
use crate::engine::{Budget, OutOfBudget};
use crate::gomoku::{SIZE, Square};

pub const MAX_DEPTH: u8 = 80;
/// How many more rounds to search once every wanted move looks won or lost.
const ROUNDS_TO_CONFIRM: u8 = 4;

/// How far from its last score the best move's next one is looked for at first.
const ASPIRATION: i32 = 50;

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
        let (board, score) = (&node.board, self.network.score(node));
        let answers = board.answers();
        let appeal = self.network.policy(mood(answers.is_some(), score)).appeals(node);
        let (wanted, first) = match board.situation() {
            Situation::Wins(square, _) => (board.making(board.mover, Threat::Five), Some(square)),
            Situation::Loses(square) | Situation::MustBlock(square) => {
                (board.making(board.mover.other(), Threat::Five), Some(square))
            }
            Situation::Open => (candidates(node, answers), None),
        };
        let mut squares: Vec<Square> = board.free.into_iter().collect();
        squares.sort_by_cached_key(|&square| {
            let (row, column) = square.locate();
            let off_centre = row.abs_diff(SIZE / 2) + column.abs_diff(SIZE / 2);
            (first != Some(square), !wanted.contains(square), Reverse(appeal(square)), off_centre)
        });
        squares.truncate(wanted.len().max(count).max(1));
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
        self.restart();
        let count = count.min(candidates.len());
        let (mut depth, mut decided_rounds) = (0, 0);
        while depth < max_depth && decided_rounds <= ROUNDS_TO_CONFIRM {
            let round = (0..count).try_for_each(|place| {
                self.find_best(node, &mut candidates[place..], i32::from(depth) * PLY, budget)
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

    /// Moves the best candidate to the front, searching to `depth` after each.
    fn find_best(
        &mut self,
        node: &Node,
        candidates: &mut [Candidate],
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (board, Candidate { square, score: expected, .. }) = (&node.board, candidates[0]);
        // Fives are listed first, and nothing beats one.
        if board.pattern(board.mover, square).threat == Threat::Five {
            candidates[0].score = win_in(board, 1);
            return Ok(());
        }
        let next = self.network.after(node, square);
        let mut width =
            if depth >= 3 * PLY && expected.abs() < DECISIVE { ASPIRATION } else { 2 * WIN };
        loop {
            let centre = candidates[0].score;
            let (alpha, beta) = ((centre - width).max(-WIN), (centre + width).min(WIN));
            let score = -self.score(&next, depth, -beta, -alpha, budget)?;
            candidates[0].score = score;
            if alpha < score && score < beta {
                break;
            }
            width *= 3;
        }

        for place in 1..candidates.len() {
            let Candidate { square, noise, .. } = candidates[place];
            let alpha = candidates[0].score + candidates[0].noise - noise;
            let reduced = depth - lateness(depth, place as i32) * 4 / 3;
            let next = self.network.after(node, square);
            // It becomes the best as soon as it is known to be better, in case the budget runs out.
            let score = self.challenge(&next, [reduced, depth], alpha, alpha + 1, budget)?;
            if score > alpha {
                candidates[place].score = score;
                candidates[..=place].rotate_right(1);
                candidates[0].score = -self.score(&next, depth, -WIN, -alpha, budget)?;
            }
        }
        Ok(())
    }
}
