//! The ways in which people and programs name a square.

use super::script::{Layout, Script};
use crate::formats::word;
use crate::games::{Kind, Mark, Numbering, Square};
use crate::protocol::Msg;
use crate::store::{say, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Ours: `5`, or `53` on Ultimate.
    Numbers,
    /// A column's letter, and a row counted from the bottom as in chess: `a1`.
    Letters,
    LettersFromTop,
    /// Ultimate's small board, and the square in it: `5-3`.
    BoardAndSquare,
    /// In reading order, as programs count.
    NumbersFromZero,
    /// `3 5`. CodinGame writes Ultimate so.
    RowAndColumnFromZero,
    RowAndColumn,
    /// A column and then a row, from 1 at the top left.
    Piskvork,
}

/// The one or two numbers that a move is written with. A letter counts from 0.
pub type Place = [usize; 2];

impl Notation {
    /// Those that no header announces, in the order in which their readings are listed.
    pub const UNMARKED: [Self; 7] = [
        Self::Numbers,
        Self::Letters,
        Self::LettersFromTop,
        Self::BoardAndSquare,
        Self::NumbersFromZero,
        Self::RowAndColumnFromZero,
        Self::RowAndColumn,
    ];

    pub fn name(self, kind: Kind) -> Msg {
        match self {
            Self::Numbers => say::notation_numbers(),
            Self::Letters => say::notation_letters(),
            Self::LettersFromTop => say::notation_letters_from_top(),
            Self::BoardAndSquare => say::notation_board_and_square(),
            Self::NumbersFromZero => say::notation_numbers_from_zero(),
            Self::RowAndColumnFromZero if kind.spec().has_small_boards => say::notation_codingame(),
            Self::RowAndColumnFromZero => say::notation_rows_from_zero(),
            Self::RowAndColumn => say::notation_rows(),
            Self::Piskvork => say::notation_piskvork(),
        }
    }

    pub const fn has_two_words(self) -> bool {
        matches!(
            self,
            Self::BoardAndSquare | Self::RowAndColumnFromZero | Self::RowAndColumn | Self::Piskvork
        )
    }

    /// Whether anyone writes this board's games so.
    pub fn suits(self, kind: Kind) -> bool {
        let numbering = kind.spec().numbering;
        match self {
            Self::Numbers | Self::RowAndColumnFromZero | Self::RowAndColumn => true,
            Self::Letters | Self::LettersFromTop | Self::NumbersFromZero => {
                numbering != Numbering::BoardThenSquare
            }
            Self::BoardAndSquare => numbering == Numbering::BoardThenSquare,
            Self::Piskvork => numbering == Numbering::LetterAndRow,
        }
    }

    pub fn is_usual_on(self, kind: Kind) -> bool {
        !kind.is_lettered() || self == Self::Letters
    }

    /// Whether the look of the text points to it.
    pub fn is_likely(self, script: &Script) -> bool {
        let has_zero = || script.words().any(|word| word.trim_start_matches(['x', 'o']) == "0");
        match (self, script.layout) {
            (Self::Letters | Self::Piskvork, _) | (Self::BoardAndSquare, Layout::Hyphens) => true,
            (Self::LettersFromTop | Self::BoardAndSquare, _) | (_, Layout::Hyphens) => false,
            (Self::Numbers, _) => true,
            (Self::RowAndColumnFromZero | Self::RowAndColumn, Layout::Pairs) => true,
            (Self::NumbersFromZero | Self::RowAndColumnFromZero, _) => has_zero(),
            (Self::RowAndColumn, _) => false,
        }
    }

    /// Reads the words of a move, and any mark that is joined to them, as in `x5`. The second word
    /// is empty if the notation needs only one.
    pub fn read(self, [first, second]: [&str; 2]) -> Option<(Option<Mark>, Place)> {
        let (letter, digits) = first.split_at(first.find(|it: char| it.is_ascii_digit())?);
        let number = typed::number(digits)?;
        if matches!(self, Self::Letters | Self::LettersFromTop) {
            let column = letter.bytes().next().filter(|&letter| letter != b'x')? - b'a';
            return Some((None, [column.into(), number]));
        }
        let mark = if letter.is_empty() { None } else { Some(word::parse_side(letter)?) };
        Some((mark, [number, if self.has_two_words() { typed::number(second)? } else { 0 }]))
    }

    /// `None` if the place is off the board.
    pub fn square(self, kind: Kind, [first, second]: Place) -> Option<Square> {
        let at = |row: usize, column: usize| {
            (row.max(column) < kind.side()).then(|| kind.square_at(row, column))
        };
        match self {
            Self::Numbers => kind.square(first),
            Self::Letters => at(kind.side().checked_sub(second)?, first),
            Self::LettersFromTop => at(second.checked_sub(1)?, first),
            Self::BoardAndSquare if first.max(second) > 9 => None,
            Self::BoardAndSquare => kind.square(10 * first + second),
            Self::NumbersFromZero => kind.square(first.checked_add(1)?),
            Self::RowAndColumnFromZero => at(first, second),
            Self::RowAndColumn => at(first.checked_sub(1)?, second.checked_sub(1)?),
            Self::Piskvork => at(second.checked_sub(1)?, first.checked_sub(1)?),
        }
    }
}
