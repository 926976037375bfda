//! A position from self-play, in the form that the learner reads.

use std::collections::BTreeMap;

use crate::gomoku::engine::board::Board;
use crate::gomoku::engine::features::{Nearness, mood};
use crate::gomoku::engine::network::{Network, Node};
use crate::gomoku::engine::search::candidates;
use crate::gomoku::squares::Squares;
use crate::gomoku::{Position, Square};

/// Each pair has the mover's part, and then the other side's.
pub struct Sample {
    /// Each pattern's number, and how many more squares have it than on the empty board.
    pub counts: [Vec<(u16, i16)>; 2],
    /// The mover's expected points, from 0 to 1.
    pub share: f32,
    pub mood: usize,
    /// The pattern numbers and nearnesses of the moves, the best first. It is empty if none is
    /// best.
    pub moves: Vec<[(u16, u8); 2]>,
}

impl Sample {
    pub fn new(network: &Network, node: &Node, share: f32, best: Option<Square>) -> Self {
        let (board, empty) = (&node.board, Board::new(&Position::new()));
        let marks = [board.mover, board.mover.other()];
        let counts = marks.map(|mark| {
            let mut counts = BTreeMap::new();
            for (board, change) in [(board, 1), (&empty, -1)] {
                for square in board.free {
                    *counts.entry(board.pattern(mark, square).number).or_insert(0) += change;
                }
            }
            counts.into_iter().filter(|&(_, count)| count != 0).collect()
        });
        let answers = board.answers();
        let describe = |square| {
            [0, 1].map(|side| {
                let pattern = board.pattern(marks[side], square);
                (pattern.number, Nearness::to(node.last[side]).of(square, pattern.threat) as u8)
            })
        };
        let others = best
            .map_or(Squares::NONE, |best| candidates(node, answers) - Squares::from_iter([best]));
        let moves = best.into_iter().chain(others).map(describe).collect();
        Self { counts, share, mood: mood(answers.is_some(), network.score(node)), moves }
    }
}
