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

/// How a board's squares are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// From 1, in reading order.
    ReadingOrder,
    /// Two digits: a small board from 1 to 9, and then a square in it from 1 to 9.
    BoardThenSquare,
}

/// How a square's place is put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceNames {
    /// "Top left", "centre" and so on, within its block of three by three.
    Directions,
    RowAndColumn,
}

/// What a board is like. Code that treats boards differently asks for the fact that it needs, so a
/// new board only has to fill in [`Kind::spec`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSpec {
    /// How many squares lie along each side.
    pub side: usize,
    /// The most moves that a game can have, of both sides together.
    pub longest_game: usize,
    pub numbering: Numbering,
    pub place_names: PlaceNames,
    /// Whether it is made of nine small boards, and each move decides where the next is played.
    pub has_small_boards: bool,
    /// Whether the side that makes a line loses.
    pub lines_lose: bool,
    /// Whether old marks leave the board, so that a square can be played more than once.
    pub marks_vanish: bool,
    /// Whether the result of every position can be proved, so that the top level is perfect.
    pub is_solved: bool,
    /// Whether best play is proved to end in a draw, so that nobody can beat Perfect.
    pub is_drawn: bool,
    /// Whether a square is smaller than a fingertip, so that a first tap only previews the move.
    pub needs_two_taps: bool,
    /// Whether its rules are too long for the header, so that a newcomer is offered its lesson.
    pub needs_lesson: bool,
    /// Whether it has hard enough puzzles to move a player up the whole ladder.
    pub has_rated_puzzles: bool,
}

impl Kind {
    /// The table of what each board is like.
    pub const fn spec(self) -> BoardSpec {
        const CLASSIC: BoardSpec = BoardSpec {
            side: 3,
            longest_game: 9,
            numbering: Numbering::ReadingOrder,
            place_names: PlaceNames::Directions,
            has_small_boards: false,
            lines_lose: false,
            marks_vanish: false,
            is_solved: true,
            is_drawn: true,
            needs_two_taps: false,
            needs_lesson: false,
            has_rated_puzzles: false,
        };
        const FOUR: BoardSpec = BoardSpec {
            side: 4,
            longest_game: 16,
            place_names: PlaceNames::RowAndColumn,
            has_rated_puzzles: true,
            ..CLASSIC
        };
        match self {
            Self::Classic => CLASSIC,
            Self::Misere => BoardSpec { lines_lose: true, ..CLASSIC },
            Self::Vanishing => BoardSpec {
                longest_game: vanishing::MOVE_LIMIT,
                marks_vanish: true,
                is_drawn: false,
                needs_lesson: true,
                ..CLASSIC
            },
            Self::Four => FOUR,
            Self::Five => BoardSpec { side: 5, longest_game: 25, ..FOUR },
            Self::Six => BoardSpec { side: 6, longest_game: 36, is_drawn: false, ..FOUR },
            Self::Ultimate => BoardSpec {
                side: 9,
                longest_game: 81,
                numbering: Numbering::BoardThenSquare,
                place_names: PlaceNames::Directions,
                has_small_boards: true,
                lines_lose: false,
                marks_vanish: false,
                is_solved: false,
                is_drawn: false,
                needs_two_taps: true,
                needs_lesson: true,
                has_rated_puzzles: true,
            },
        }
    }

    /// How many squares lie along each side.
    pub const fn side(self) -> usize {
        self.spec().side
    }

    /// The square with this number, if the board has one.
    pub fn square(self, number: usize) -> Option<Square> {
        let exists = match self.spec().numbering {
            Numbering::ReadingOrder => (1..=self.last_number()).contains(&number),
            Numbering::BoardThenSquare => ultimate::Square::new(number).is_some(),
        };
        exists.then(|| Square::at(number - 1))
    }

    /// The square in a row and column, counted from 0.
    pub const fn square_at(self, row: usize, column: usize) -> Square {
        Square::at(match self.spec().numbering {
            Numbering::ReadingOrder => row * self.side() + column,
            Numbering::BoardThenSquare => {
                (row / 3 * 3 + column / 3 + 1) * 10 + row % 3 * 3 + column % 3
            }
        })
    }

    /// A square's row and column, counted from 0.
    pub const fn locate(self, square: Square) -> (usize, usize) {
        let index = square.index();
        match self.spec().numbering {
            Numbering::ReadingOrder => (index / self.side(), index % self.side()),
            Numbering::BoardThenSquare => {
                let (board, cell) = (index / 10 - 1, index % 10);
                (board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3)
            }
        }
    }

    /// The number, from 1 to 9, of the small board that a square is in, if there are small boards.
    pub fn small_board_of(self, square: Square) -> Option<usize> {
        let (row, column) = self.locate(square);
        self.spec().has_small_boards.then_some(row / 3 * 3 + column / 3 + 1)
    }

    /// The highest square number.
    pub const fn last_number(self) -> usize {
        self.square_at(self.side() - 1, self.side() - 1).number()
    }
}
