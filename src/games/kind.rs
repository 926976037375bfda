//! The boards that the page offers, and where their squares lie.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Square;
use crate::rules::Variant;
use crate::ultimate;

/// Its `Display` is its fixed word in links and records. `VARIANTS` has the order of the page.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    #[default]
    Classic,
    Misere,
    #[strum(serialize = "4x4")]
    Four,
    #[strum(serialize = "5x5")]
    Five,
    #[strum(serialize = "6x6")]
    Six,
    Ultimate,
}

impl Kind {
    /// The library's name for it, if it is of the family of boards that fit 64 bits.
    pub const fn variant(self) -> Option<Variant> {
        Some(match self {
            Self::Classic => Variant::Classic,
            Self::Misere => Variant::Misere,
            Self::Four => Variant::Four,
            Self::Five => Variant::Five,
            Self::Six => Variant::Six,
            Self::Ultimate => return None,
        })
    }

    /// How many squares lie along each side.
    pub const fn side(self) -> usize {
        match self.variant() {
            Some(variant) => variant.rules().width(),
            None => 9,
        }
    }

    /// The square with this number, if the board has one.
    pub fn square(self, number: usize) -> Option<Square> {
        match self.variant() {
            Some(variant) => variant.rules().square(number).ok(),
            None => ultimate::Square::new(number).map(|_| Square::at(number - 1)),
        }
    }

    /// The square in a row and column, counted from 0.
    pub const fn square_at(self, row: usize, column: usize) -> Square {
        Square::at(match self {
            Self::Ultimate => (row / 3 * 3 + column / 3 + 1) * 10 + row % 3 * 3 + column % 3,
            _ => row * self.side() + column,
        })
    }

    /// A square's row and column, counted from 0.
    pub const fn locate(self, square: Square) -> (usize, usize) {
        let index = square.index();
        match self {
            Self::Ultimate => {
                let (board, cell) = (index / 10 - 1, index % 10);
                (board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3)
            }
            _ => (index / self.side(), index % self.side()),
        }
    }

    /// Whether it is a board of boards, in which each move decides where the next is made.
    pub const fn has_small_boards(self) -> bool {
        matches!(self, Self::Ultimate)
    }

    /// The highest square number.
    pub const fn last_number(self) -> usize {
        self.square_at(self.side() - 1, self.side() - 1).number()
    }
}
