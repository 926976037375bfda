//! The shape of a board, and the lines and symmetries that follow from it.

use serde::{Deserialize, Serialize};

use super::{IllegalMove, Square, Squares, unchecked};

/// A board's width and height, how many in a row end the game, and whether they win or lose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "unchecked::Rules")]
pub struct Rules {
    width: u8,
    height: u8,
    run: u8,
    misere: bool,
}

impl Rules {
    /// The most squares that a board can have.
    pub(crate) const MAX_SQUARES: usize = u64::BITS as usize;

    /// A board on which `run` marks in a row win.
    ///
    /// Gives `None` unless it has 1 to 64 squares and the run fits along one of its sides.
    pub const fn new(width: u8, height: u8, run: u8) -> Option<Self> {
        let squares = width as usize * height as usize;
        if squares == 0 || squares > Self::MAX_SQUARES || run == 0 || run > width && run > height {
            return None;
        }
        Some(Self { width, height, run, misere: false })
    }

    /// The same board, on which making a line loses.
    #[must_use]
    pub const fn misere(self) -> Self {
        Self { misere: true, ..self }
    }

    /// The square with this number, counted from 1 in reading order.
    ///
    /// # Errors
    /// [`IllegalMove::OffBoard`] if there is none.
    pub fn square(self, number: usize) -> Result<Square, IllegalMove> {
        if (1..=self.area()).contains(&number) {
            Ok(Square::at(number - 1))
        } else {
            Err(IllegalMove::OffBoard)
        }
    }

    /// How many squares each row has.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// How many rows there are.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub(crate) const fn run(self) -> usize {
        self.run as usize
    }

    pub(crate) const fn is_misere(self) -> bool {
        self.misere
    }

    pub(crate) const fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) const fn squares(self) -> Squares {
        Squares(u64::MAX >> (Self::MAX_SQUARES - self.area()))
    }

    /// A square's row and column, counted from 0.
    pub(crate) const fn locate(self, square: Square) -> (usize, usize) {
        (square.index() / self.width(), square.index() % self.width())
    }

    pub(crate) const fn square_at(self, row: usize, column: usize) -> Square {
        Square::at(row * self.width() + column)
    }

    /// Every run of squares that ends the game when one side fills it.
    pub(crate) fn lines(self) -> Vec<Squares> {
        let (width, span) = (self.width(), self.run() - 1);
        // How far a line reaches down, left and right of its first square.
        let reaches = [(0, 0, 1), (1, 0, 0), (1, 0, 1), (1, 1, 0)];
        // A run of one is the same in every direction.
        let directions = if span == 0 { 1 } else { reaches.len() };
        let mut lines = Vec::new();
        for &(down, left, right) in &reaches[..directions] {
            let step = down * width + right - left;
            for row in 0..self.height().saturating_sub(down * span) {
                for column in left * span..width.saturating_sub(right * span) {
                    let start = row * width + column;
                    lines.push((0..=span).map(|n| Square::at(start + n * step)).collect());
                }
            }
        }
        lines
    }

    /// The rotations and reflections that map the board onto itself, including the identity.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let count: u8 = if self.width == self.height { 8 } else { 4 };
        (0..count).map(move |bits| Symmetry {
            rules: self,
            flip_rows: bits & 1 != 0,
            flip_columns: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }
}

/// One rotation or reflection of a board.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    rules: Rules,
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl Symmetry {
    pub fn of_square(self, square: Square) -> Square {
        let (mut row, mut column) = self.rules.locate(square);
        if self.flip_rows {
            row = self.rules.height() - 1 - row;
        }
        if self.flip_columns {
            column = self.rules.width() - 1 - column;
        }
        if self.transpose {
            (row, column) = (column, row);
        }
        self.rules.square_at(row, column)
    }

    pub fn of_squares(self, squares: Squares) -> Squares {
        squares.iter().map(|square| self.of_square(square)).collect()
    }
}
