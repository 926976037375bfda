//! Which squares have done well lately, wherever in the search they were tried.

use super::pruning::PLY;
use crate::gomoku::Square;
use crate::rules::Mark;

/// No record is further from 0.
const LIMIT: i32 = 600;

/// Each side's record on each square, on the scale of a move's appeal.
pub struct History([[i16; 256]; 2]);

impl History {
    pub const fn new() -> Self {
        Self([[0; 256]; 2])
    }

    pub fn of(&self, mark: Mark, square: Square) -> i32 {
        self.0[mark as usize][square.index()].into()
    }

    /// Notes whether a move was good enough to end a search of this depth. A record changes by less
    /// as it nears a limit.
    pub fn note(&mut self, mark: Mark, square: Square, depth: i32, was_enough: bool) {
        let (record, size) = (self.of(mark, square), (18 + depth / (PLY / 50)).min(LIMIT / 2));
        let change = if was_enough { size } else { -size / 4 };
        self.0[mark as usize][square.index()] =
            (record + change - record * change.abs() / LIMIT) as i16;
    }
}
