//! The static evaluation, and the order in which to try moves.

use std::sync::LazyLock;

use super::board::Board;
use super::geometry::near;
use super::shape::TABLES;
use crate::gomoku::Square;
use crate::gomoku::squares::Squares;
use crate::rules::Mark;

/// A board with its running totals.
#[derive(Clone)]
pub struct Node {
    pub board: Board,
    /// The squares that are near a mark, free or not.
    pub near: Squares,
    sums: [i32; 2],
}

pub struct Network {
    values: Vec<i32>,
}

impl Network {
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> = LazyLock::new(|| {
            let worths = TABLES.patterns.iter().map(|it| it.iter().map(|it| it.worth()).sum());
            Network { values: worths.map(|sum: i32| sum.min(90).pow(2) / 16).collect() }
        });
        &TUNED
    }

    pub fn node(&self, board: Board) -> Node {
        let sums = [Mark::X, Mark::O].map(|mark| {
            let value = |square| self.values[usize::from(board.pattern(mark, square).number)];
            board.free.into_iter().map(value).sum()
        });
        let marks = (Squares::ALL - board.free).into_iter();
        let near = marks.map(near).reduce(|a, b| a | b).unwrap_or(near(Square::CENTRE));
        Node { board, near, sums }
    }

    pub fn after(&self, node: &Node, square: Square) -> Node {
        let mut next = node.clone();
        next.near = next.near | near(square);
        next.board.play(square, |side, old, new| {
            next.sums[side] += self.values[usize::from(new)] - self.values[usize::from(old)];
        });
        next
    }

    /// The log-odds of the mover's expected points, in 256ths.
    pub fn score(&self, node: &Node) -> i32 {
        let mover = node.board.mover as usize;
        (node.sums[mover] - node.sums[1 - mover]) / 2 + node.sums[mover] / 16
    }

    /// How promising a move looks.
    pub fn appeal(&self, node: &Node, square: Square) -> i32 {
        let worth = |mark| i32::from(node.board.pattern(mark, square).worth);
        3 * worth(node.board.mover) + 2 * worth(node.board.mover.other())
    }
}
