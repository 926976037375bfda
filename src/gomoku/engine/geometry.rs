//! The lines of the board, and the squares around each square.

use std::sync::LazyLock;

use super::shape::Window;
use crate::gomoku::square::{DIRECTIONS, SIZE, Square};
use crate::gomoku::squares::Squares;
use crate::rules::Mark;

/// The rows, the columns, and the diagonals of both kinds.
const LINES: usize = 2 * SIZE + 2 * (2 * SIZE - 1);

/// The marks along every line of the board, in two bits a square as in a [`Window`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines([u32; LINES]);

impl Lines {
    pub fn empty() -> Self {
        let mut lines = [u32::MAX; LINES];
        for square in Squares::ALL {
            for (line, place) in (0..4).map(|direction| line_through(square, direction)) {
                lines[line] &= !(3 << (2 * place));
            }
        }
        Self(lines)
    }

    #[inline(always)]
    pub fn put(&mut self, square: Square, direction: usize, mark: Mark) {
        let (line, place) = line_through(square, direction);
        self.0[line] |= 1 << (2 * place + mark as usize);
    }

    #[inline(always)]
    pub fn around(&self, square: Square, direction: usize) -> Stretch {
        let (line, place) = line_through(square, direction);
        let walled = u64::from(self.0[line]) << 16 | 0xffff_0000_0000_ffff;
        Stretch(walled >> (2 * place))
    }
}

/// The number of the line through a square in one of the [`DIRECTIONS`], and the square's place
/// along it.
#[inline(always)]
pub const fn line_through(square: Square, direction: usize) -> (usize, usize) {
    let (row, column) = square.locate();
    match direction {
        0 => (row, column),
        1 => (SIZE + column, row),
        2 => (3 * SIZE - 1 + column - row, column),
        _ => (4 * SIZE - 1 + column + row, column),
    }
}

/// The eight squares on each side of a square along a line: all that a mark on it can combine with.
///
/// Its middle nine squares have places from 0 to 8, so the square itself is at [`Self::MIDDLE`].
#[derive(Clone, Copy)]
pub struct Stretch(u64);

impl Stretch {
    pub const MIDDLE: usize = 4;

    /// The window around one of the places.
    #[inline(always)]
    pub const fn window(self, place: usize) -> Window {
        let nine = self.0 >> (2 * place);
        (nine & 0xff | nine >> 2 & 0xff00) as Window
    }

    /// The same with a mark at a free place.
    pub const fn with(self, place: usize, mark: Mark) -> Self {
        Self(self.0 | 1 << (8 + 2 * place + mark as usize))
    }

    /// Whether `mark` has an unbroken run of `length` that starts right beside the middle.
    pub fn has_run_beside(self, mark: Mark, length: usize) -> bool {
        let holds = |place: usize| self.0 >> (8 + 2 * place) & 3 == 1 << mark as usize;
        (1..=length).all(|steps| holds(Self::MIDDLE + steps))
            || (1..=length).all(|steps| holds(Self::MIDDLE - steps))
    }

    /// The free places other than the middle.
    #[inline(always)]
    pub fn free_places(self) -> impl Iterator<Item = usize> {
        let mut free = !(self.0 | self.0 >> 1) >> 8 & 0x1_5455;
        std::iter::from_fn(move || {
            let place = (free != 0).then(|| free.trailing_zeros() as usize / 2)?;
            free &= free - 1;
            Some(place)
        })
    }
}

/// The square at a place of the [`Stretch`] around `middle`. It must be on the board.
#[inline(always)]
pub const fn square_at(middle: Square, direction: usize, place: usize) -> Square {
    let (rows, columns) = DIRECTIONS[direction];
    let steps = place as isize - Stretch::MIDDLE as isize;
    Square::from_index(middle.index().wrapping_add_signed(steps * (16 * rows + columns)))
}

/// The squares that can be in a five with this one.
pub fn in_line_with(square: Square) -> Squares {
    static SETS: LazyLock<Vec<Squares>> = LazyLock::new(|| sets(4, is_straight));
    SETS[square.index()]
}

/// The squares on which a move is worth searching, because of a mark on this one.
pub fn near(square: Square) -> Squares {
    static SETS: LazyLock<Vec<Squares>> = LazyLock::new(|| {
        sets(3, |rows, columns| is_straight(rows, columns) || rows.abs().max(columns.abs()) <= 2)
    });
    SETS[square.index()]
}

const fn is_straight(rows: isize, columns: isize) -> bool {
    rows == 0 || columns == 0 || rows.abs() == columns.abs()
}

/// For each square's index, the squares within `reach` whose offsets from it are wanted.
fn sets(reach: isize, is_wanted: fn(isize, isize) -> bool) -> Vec<Squares> {
    let offsets = (-reach..=reach).flat_map(|rows| (-reach..=reach).map(move |it| (rows, it)));
    let offsets: Vec<_> = offsets.filter(|&(rows, columns)| is_wanted(rows, columns)).collect();
    let around = |square: Square| {
        offsets.iter().filter_map(|&(rows, columns)| square.offset(rows, columns)).collect()
    };
    (0..256).map(Square::from_index).map(around).collect()
}
