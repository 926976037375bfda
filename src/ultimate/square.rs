//! One of the 81 squares.

use std::fmt;

/// A square, identified by two digits: its small board, then its cell. Both count in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it has two digits and neither is 0.
    pub const fn new(number: usize) -> Option<Self> {
        match (number / 10, number % 10) {
            (1..=9, 1..=9) => Some(Self(number as u8)),
            _ => None,
        }
    }

    /// The number that players know it by, from 11 to 99.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// Its small board, from 1 to 9.
    pub const fn board(self) -> usize {
        self.number() / 10
    }

    /// Its place in that board, from 1 to 9, and so the board to which it sends the other side.
    pub const fn cell(self) -> usize {
        self.number() % 10
    }

    /// The square with this board and cell, both counted from 0.
    pub(crate) const fn at(board: usize, cell: usize) -> Self {
        Self((10 * board + cell + 11) as u8)
    }

    /// Its board and cell, both counted from 0.
    pub(crate) const fn indices(self) -> (usize, usize) {
        (self.board() - 1, self.cell() - 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
