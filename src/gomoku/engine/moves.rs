//! The moves that a search has still to try, at each of the positions that it is in the middle of.

use crate::gomoku::Square;

/// One stack for a whole search, so that no position allocates. A move is packed below its priority.
#[derive(Default)]
pub struct MoveStack(Vec<i32>);

/// One position's part of the [`MoveStack`].
pub struct Moves {
    start: usize,
    end: usize,
}

impl MoveStack {
    /// Above any priority that a move has on its merits.
    pub const FIRST: i32 = 1 << 20;

    /// Forgets the moves that an interrupted search left behind.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a position's moves, each with its priority.
    #[inline]
    pub fn push(&mut self, moves: impl Iterator<Item = (Square, i32)>) -> Moves {
        let start = self.0.len();
        self.0.extend(moves.map(|(square, priority)| priority << 8 | square.index() as i32));
        Moves { start, end: self.0.len() }
    }

    /// Takes the move with the highest priority. Most positions try only a few, so none are sorted.
    #[inline]
    pub fn next(&mut self, moves: &mut Moves) -> Option<(Square, i32)> {
        let left = &mut self.0[moves.start..moves.end];
        let best = left.iter().copied().reduce(i32::max)?;
        let place = left.iter().position(|&packed| packed == best)?;
        left[place] = left[left.len() - 1];
        moves.end -= 1;
        Some((Square::from_index(best as usize & 255), best >> 8))
    }

    /// Removes a position's moves, tried or not.
    pub fn pop(&mut self, moves: Moves) {
        self.0.truncate(moves.start);
    }
}
