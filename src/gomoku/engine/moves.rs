//! The moves that a search has still to try, at each of the positions that it is in the middle of.

use crate::gomoku::Square;
use crate::gomoku::squares::Squares;

/// One stack for a whole search, so that no position allocates. A move is packed below its
/// priority.
#[derive(Default)]
pub struct MoveStack(Vec<i32>);

/// One position's part of the [`MoveStack`]: likely moves from `next`, then others from `split`.
pub struct Moves {
    start: usize,
    next: usize,
    split: usize,
    end: usize,
    /// The highest priority.
    pub top: i32,
}

impl MoveStack {
    /// Forgets the moves that an interrupted search left behind.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a position's moves. Those whose priority is within `spread` of the highest are set
    /// apart, because most positions try no others.
    #[inline(always)]
    pub fn push(
        &mut self,
        squares: Squares,
        spread: i32,
        priority: impl Fn(Square) -> i32,
    ) -> Moves {
        let (start, mut top) = (self.0.len(), -(1 << 20));
        self.0.resize(start + squares.len(), 0);
        let slots = &mut self.0[start..];
        for (slot, square) in slots.iter_mut().zip(squares) {
            let priority = priority(square);
            (*slot, top) = (priority << 8 | square.index() as i32, top.max(priority));
        }
        let mut likely = 0;
        for place in 0..slots.len() {
            slots.swap(likely, place);
            likely += usize::from(slots[likely] >> 8 >= top - spread);
        }
        Moves { start, next: start, split: start + likely, end: self.0.len(), top }
    }

    /// Takes the move with the highest priority.
    #[inline]
    pub fn next(&mut self, moves: &mut Moves) -> Option<(Square, i32)> {
        if moves.next == moves.split {
            moves.split = moves.end;
        }
        let (first, rest) = self.0[moves.next..moves.split].split_first_mut()?;
        let mut best = *first;
        for packed in rest {
            (best, *packed) = (best.max(*packed), best.min(*packed));
        }
        moves.next += 1;
        Some((Square::from_index(best as usize & 255), best >> 8))
    }

    /// Removes a position's moves, tried or not.
    pub fn pop(&mut self, moves: Moves) {
        self.0.truncate(moves.start);
    }
}
