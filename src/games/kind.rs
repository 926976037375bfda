//! The boards that the page offers, and where their squares lie.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Square;
use crate::{ultimate, vanishing};

/// Its `Display` is its fixed word in links and records. `VARIANTS` has the order of the page.
///
/// Stored records depend on its discriminants, so a new board takes the next unused one.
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
    Vanishing = 6,
    #[strum(serialize = "4x4")]
    Four = 2,
    #[strum(serialize = "5x5")]
    Five,
    #[strum(serialize = "6x6")]
    Six,
    Ultimate,
}

impl Kind {
    /// How many squares lie along each side.
    pub const fn side(self) -> usize {
        match self {
            Self::Classic | Self::Misere | Self::Vanishing => 3,
            Self::Four => 4,
            Self::Five => 5,
            Self::Six => 6,
            Self::Ultimate => 9,
        }
    }

    /// Whether it is laid out as nine small boards, and numbered by board and then by square.
    pub const fn has_small_boards(self) -> bool {
        matches!(self, Self::Ultimate)
    }

    /// Whether the result of every position can be proved, so that the top level is perfect.
    pub const fn is_solved(self) -> bool {
        !matches!(self, Self::Ultimate)
    }

    /// Whether best play is proved to end in a draw, so that nobody can beat Perfect.
    pub const fn is_drawn(self) -> bool {
        matches!(self, Self::Classic | Self::Misere | Self::Four | Self::Five)
    }

    /// Whether the side that makes a line loses.
    pub const fn lines_lose(self) -> bool {
        matches!(self, Self::Misere)
    }

    /// Whether old marks leave the board, so that a square can be played more than once.
    pub const fn marks_vanish(self) -> bool {
        matches!(self, Self::Vanishing)
    }

    /// The most moves that a game can have, of both sides together.
    pub const fn longest_game(self) -> usize {
        match self {
            Self::Vanishing => vanishing::MOVE_LIMIT,
            _ => self.side() * self.side(),
        }
    }

    /// The square with this number, if the board has one.
    pub fn square(self, number: usize) -> Option<Square> {
        let exists = match self.has_small_boards() {
            true => ultimate::Square::new(number).is_some(),
            false => (1..=self.last_number()).contains(&number),
        };
        exists.then(|| Square::at(number - 1))
    }

    /// The square in a row and column, counted from 0.
    pub const fn square_at(self, row: usize, column: usize) -> Square {
        Square::at(match self.has_small_boards() {
            true => (row / 3 * 3 + column / 3 + 1) * 10 + row % 3 * 3 + column % 3,
            false => row * self.side() + column,
        })
    }

    /// A square's row and column, counted from 0.
    pub const fn locate(self, square: Square) -> (usize, usize) {
        let index = square.index();
        if self.has_small_boards() {
            let (board, cell) = (index / 10 - 1, index % 10);
            (board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3)
        } else {
            (index / self.side(), index % self.side())
        }
    }

    /// The highest square number.
    pub const fn last_number(self) -> usize {
        self.square_at(self.side() - 1, self.side() - 1).number()
    }
}
