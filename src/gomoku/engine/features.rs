//! What the network is told, and where each of its weights is.
//!
//! There are 2,380 patterns, and most are rare. So a pattern has no weights of its own: it adds up
//! those of its parts, which are its shapes taken one, two and three at a time.

use super::shape::{Shape, Threat};
use crate::gomoku::Square;

/// How many sums each side has.
pub const SUMS: usize = 16;
/// How many units the hidden layer has.
pub const HIDDEN: usize = 16;
/// Moves are judged by different weights under a threat, and when behind, level or ahead.
pub const MOODS: usize = 4;
/// A part's weights: [`SUMS`], then for each mood its appeal to play and its appeal to block.
pub const ROW: usize = SUMS + 2 * MOODS;

const SHAPES: usize = Shape::ALL.len();
const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
const PARTS: usize = SHAPES + PAIRS + PAIRS * (SHAPES + 2) / 3;
/// How many values [`Nearness::of`] has.
pub const NEARNESSES: usize = 21 * Threat::COUNT;

// Offsets in the weights, which are signed bytes and start with a row for each part.
/// The sums on the empty board.
pub const STARTS: usize = PARTS * ROW;
/// For each hidden unit, a weight for each of the mover's sums and then the other side's.
pub const LAYER: usize = STARTS + SUMS;
pub const BIASES: usize = LAYER + HIDDEN * 2 * SUMS;
pub const OUTPUTS: usize = BIASES + HIDDEN;
/// For each mood, the appeal of each nearness to the mover's last move, then to the other side's.
pub const NEARNESS: usize = OUTPUTS + HIDDEN;
/// How many there are in all, which only tuning needs to know.
#[cfg(not(target_arch = "wasm32"))]
pub const WEIGHTS: usize = NEARNESS + MOODS * 2 * NEARNESSES;

/// The parts of a pattern whose shapes are in descending order: the offset of each one's row, and
/// the factor for its weights. Weak shapes are on most squares, so their weights need finer steps.
pub fn parts(shapes: [Shape; 4]) -> Vec<(usize, i16)> {
    let factor = |weakest: usize| match shapes[weakest] {
        Shape::Dead | Shape::One | Shape::OpenOne => 1,
        shape if shape < Shape::Three => 4,
        _ => 16,
    };
    let single = |a: usize| shapes[a] as usize;
    let pair = |a, b| single(a) * (single(a) + 1) / 2 + single(b);
    let triple = single(0) * (single(0) + 1) * (single(0) + 2) / 6 + pair(1, 2);

    let mut parts = Vec::new();
    for a in (0..4).filter(|&a| shapes[a] > Shape::Dead) {
        parts.push((single(a), factor(a)));
        if shapes[a] >= Shape::Two {
            parts.extend((a + 1..4).map(|b| (SHAPES + pair(a, b), factor(b))));
        }
    }
    if shapes[1] >= Shape::Two {
        parts.push((SHAPES + PAIRS + triple, factor(2).max(4)));
    }
    parts.into_iter().map(|(part, factor)| (part * ROW, factor)).collect()
}

/// Tells where each square lies from a side's last move.
#[derive(Clone, Copy)]
pub struct Nearness(usize);

/// For each offset in rows and columns, plus 15 of each, one of 21 classes that symmetry keeps
/// apart. The rest of the table has the last class, which is for far squares.
const CLASSES: [u8; 2048] = {
    let (mut classes, mut offset) = ([20; 2048], 0usize);
    while offset < 1024 {
        let (rows, columns) = ((offset / 32).abs_diff(15), (offset % 32).abs_diff(15));
        let (far, close) = if rows > columns { (rows, columns) } else { (columns, rows) };
        if far < 5 {
            classes[offset] = (far * (far + 1) / 2 + close) as u8;
        } else if close < 5 {
            classes[offset] = 15 + close as u8;
        }
        offset += 1;
    }
    classes
};

impl Nearness {
    pub fn to(last: Option<Square>) -> Self {
        Self(last.map(Square::locate).map_or(1024, |(row, column)| 32 * (15 - row) + 15 - column))
    }

    /// Combines the square's class with what that side would threaten on it.
    #[inline(always)]
    pub const fn of(self, square: Square, threat: Threat) -> usize {
        let (row, column) = square.locate();
        CLASSES[(self.0 + 32 * row + column) % 2048] as usize * Threat::COUNT + threat as usize
    }
}

/// The mood of a mover with this static score.
pub const fn mood(is_threatened: bool, score: i32) -> usize {
    match score {
        _ if is_threatened => 0,
        ..-150 => 1,
        -150..250 => 2,
        250.. => 3,
    }
}
