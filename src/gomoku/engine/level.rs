//! The four opponents.

use rand::RngExt;

use super::Engine;
use super::board::Board;
use super::root::MAX_DEPTH;
use super::search::{DECISIVE, Search};
use super::shape::Shape;
use crate::engine::{Budget, Level, Random};
use crate::gomoku::{Position, Square};

/// Random noise for the first few moves, so that a player cannot win by replaying one game.
const OPENING_NOISE: i32 = 30;
const OPENING_MOVES: usize = 6;

impl Engine {
    /// The move that `level` plays, or `None` if the game is over.
    pub(crate) fn pick(
        &mut self,
        position: &Position,
        level: Level,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Square> {
        let node = (!position.is_over()).then(|| self.search.network.node(Board::new(position)))?;
        let board = &node.board;
        let mut candidates = self.search.candidates(&node, 1);
        if position.moves_played() == 0 {
            return Some(Square::CENTRE);
        }
        if position.moves_played() < OPENING_MOVES {
            candidates.iter_mut().for_each(|it| it.noise = random.random_range(0..OPENING_NOISE));
        }
        match level {
            Level::Easy | Level::Medium => {
                let alertness = if level == Level::Easy { 50 } else { 95 };
                let is_alert = random.random_ratio(alertness, 100);
                return (node.near & board.free)
                    .into_iter()
                    .max_by_key(|&square| {
                        let shapes =
                            |mark| (0..4).map(move |it| board.crossing(mark, square).shape(it));
                        let own: i32 = shapes(board.mover).map(Shape::worth).sum();
                        let other: i32 = shapes(board.mover.other()).map(Shape::worth).sum();
                        2 * own + i32::from(is_alert) * other + random.random_range(0..12)
                    })
                    .or(Some(candidates[0].square));
            }
            _ if candidates.len() == 1 => {}
            Level::Hard => {
                let mut search = Search::new(self.search.network, 12);
                budget.share(5000, |budget| search.rank(&node, &mut candidates, 1, 4, budget));
            }
            Level::Perfect => {
                if let Some(proof) = self.prove(board, board.mover, budget.left() / 16, budget) {
                    return proof.square;
                }
                self.search.rank(&node, &mut candidates, 1, MAX_DEPTH, budget);
                if candidates[0].score > DECISIVE
                    && let Some(proof) = self.prove(board, board.mover, budget.left(), budget)
                {
                    return proof.square;
                }
            }
        }
        Some(candidates[0].square)
    }
}
