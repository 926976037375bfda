//! The boards that the page offers, and where their squares lie.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Square;
use crate::{gomoku, ultimate, vanishing};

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
    /// Five in a row.
    #[strum(serialize = "15x15")]
    Gomoku = 7,
}

/// How a board's squares are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// From 1, in reading order.
    ReadingOrder,
    /// Two digits: a small board from 1 to 9, and then a square in it from 1 to 9.
    BoardThenSquare,
    /// From 1 in reading order too, but players never see those numbers. They know a square by a
    /// letter for its column and its row counted from the bottom, as `h8`.
    LetterAndRow,
}

/// How a square's place is put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceNames {
    /// "Top left", "centre" and so on, within its block of three by three.
    Directions,
    RowAndColumn,
    /// None is needed, as a square's name says where it is.
    None,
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
    pub has_hard_puzzles: bool,
    /// Whether starting is such an advantage that the sides take turns to, unless told otherwise.
    pub favours_starter: bool,
    /// On a board too open for a proof that a side never loses: the longest win, in the winner's
    /// moves, that can be ruled out. Such a board also has values for only its best few moves.
    pub horizon: Option<u8>,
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
            has_hard_puzzles: false,
            favours_starter: false,
            horizon: None,
        };
        const FOUR: BoardSpec = BoardSpec {
            side: 4,
            longest_game: 16,
            place_names: PlaceNames::RowAndColumn,
            has_hard_puzzles: true,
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
                has_hard_puzzles: true,
                favours_starter: false,
                horizon: None,
            },
            Self::Gomoku => BoardSpec {
                side: gomoku::SIZE,
                longest_game: gomoku::SIZE * gomoku::SIZE,
                numbering: Numbering::LetterAndRow,
                place_names: PlaceNames::None,
                has_small_boards: false,
                lines_lose: false,
                marks_vanish: false,
                is_solved: false,
                is_drawn: false,
                needs_two_taps: true,
                needs_lesson: false,
                has_hard_puzzles: true,
                favours_starter: true,
                horizon: Some(4),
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
            Numbering::ReadingOrder | Numbering::LetterAndRow => {
                (1..=self.last_number()).contains(&number)
            }
            Numbering::BoardThenSquare => ultimate::Square::new(number).is_some(),
        };
        exists.then(|| Square::at(number - 1))
    }

    /// Whether players know its squares by letter and row, and not by number.
    pub fn is_lettered(self) -> bool {
        self.spec().numbering == Numbering::LetterAndRow
    }

    /// What players call a square: its number, or a name such as `h8`.
    pub fn square_name(self, square: Square) -> String {
        match gomoku::Square::new(square.number()) {
            Some(named) if self.is_lettered() => named.to_string(),
            _ => square.number().to_string(),
        }
    }

    /// The square with this number or, on a board that has them, this name in either letter case.
    pub fn parse_square(self, word: &str) -> Option<Square> {
        let named = word.parse::<gomoku::Square>().ok().filter(|_| self.is_lettered());
        self.square(named.map(gomoku::Square::number).or_else(|| word.parse().ok())?)
    }

    /// The square in a row and column, counted from 0.
    pub const fn square_at(self, row: usize, column: usize) -> Square {
        Square::at(match self.spec().numbering {
            Numbering::ReadingOrder | Numbering::LetterAndRow => row * self.side() + column,
            Numbering::BoardThenSquare => {
                (row / 3 * 3 + column / 3 + 1) * 10 + row % 3 * 3 + column % 3
            }
        })
    }

    /// A square's row and column, counted from 0.
    pub const fn locate(self, square: Square) -> (usize, usize) {
        let index = square.index();
        match self.spec().numbering {
            Numbering::ReadingOrder | Numbering::LetterAndRow => {
                (index / self.side(), index % self.side())
            }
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
