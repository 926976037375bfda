//! One of the 225 squares.

use std::fmt;
use std::str::FromStr;

/// How many squares the board has along each side.
pub const SIZE: usize = 15;

/// The steps in rows and columns along the four kinds of line.
pub(super) const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

/// A square. It is written as a letter from a to o for its column, and then its row counted from
/// the bottom, so the middle is `h8`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub(crate) const CENTRE: Self = Self::at(SIZE / 2, SIZE / 2);

    /// The square with this number, if it is from 1 to 225.
    pub const fn new(number: usize) -> Option<Self> {
        match number {
            1..=225 => Some(Self::at((number - 1) / SIZE, (number - 1) % SIZE)),
            _ => None,
        }
    }

    /// Its number from 1 to 225, in reading order from the top left.
    pub const fn number(self) -> usize {
        let (row, column) = self.locate();
        SIZE * row + column + 1
    }

    /// The square in this row and column, both counted from 0 at the top left.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < SIZE && column < SIZE);
        Self::from_index(16 * row + column)
    }

    /// Its row and column, both counted from 0 at the top left.
    pub(crate) const fn locate(self) -> (usize, usize) {
        (self.index() / 16, self.index() % 16)
    }

    /// The square so many rows down and columns to the right, if that is on the board.
    pub(crate) fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        let (row, column) = self.locate();
        let (row, column) = (row.wrapping_add_signed(rows), column.wrapping_add_signed(columns));
        (row < SIZE && column < SIZE).then(|| Self::at(row, column))
    }

    /// Its place in a 16×16 array, which is quicker to index than one of 15×15.
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.locate();
        f.pad(&format!("{}{}", char::from(b'a' + column as u8), SIZE - row))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text does not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("A square is a letter from a to o and a number from 1 to 15, such as h8.")
    }
}

impl std::error::Error for ParseSquareError {}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Ignores letter case, and spaces around the name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, row) = match *text.trim().as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
            [letter, b'1', units @ b'0'..=b'5'] => (letter, 10 + units - b'0'),
            _ => return Err(ParseSquareError),
        };
        match letter.to_ascii_lowercase() {
            letter @ b'a'..=b'o' => Ok(Self::at(SIZE - usize::from(row), (letter - b'a').into())),
            _ => Err(ParseSquareError),
        }
    }
}
