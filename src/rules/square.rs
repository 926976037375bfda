//! One square, and a set of them.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};

/// A square of a board. [`Rules::square`](super::Rules::square) makes one from its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(#[serde(deserialize_with = "super::unchecked::square_index")] u8);

impl Square {
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its place in reading order, counted from 0.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number that players know it by: its place in reading order, counted from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of squares, one bit each, which iterates in reading order.
///
/// ```text
/// bit  0 1 2
///      3 4 5    so the top row of a 3×3 board is 0b000_000_111
///      6 7 8
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Squares(pub u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are at least two. Cheaper than counting.
    pub const fn has_many(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn first(self) -> Option<Square> {
        match self.0 {
            0 => None,
            bits => Some(Square(bits.trailing_zeros() as u8)),
        }
    }

    pub const fn last(self) -> Option<Square> {
        match self.0 {
            0 => None,
            bits => Some(Square(bits.ilog2() as u8)),
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || {
            let square = self.first()?;
            self.0 &= self.0 - 1;
            Some(square)
        })
    }

    /// The squares that pass `test`.
    pub fn filter(self, mut test: impl FnMut(Square) -> bool) -> Self {
        self.iter().filter(|&square| test(square)).collect()
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl<T: Into<Squares>> FromIterator<T> for Squares {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::NONE, |all, item| all | item)
    }
}

impl<T: Into<Squares>> BitOr<T> for Squares {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Squares>> BitOrAssign<T> for Squares {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitAndAssign for Squares {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<T: Into<Squares>> Sub<T> for Squares {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
