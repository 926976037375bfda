//! A move that is still being chosen: by the arrow keys, by typing, or by two touches.

use crate::games::{Kind, Numbering, Square};
use crate::store::common::{TimerKind, Timers};

/// How long a digit that is a whole square's number waits, in case a second digit follows.
const DIGIT_MS: u32 = 600;

/// Where a key takes the focus on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    First,
    Last,
}

/// The keys so far of a square that is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// A digit that may be the first of two.
    Digit(usize),
    /// The letter of this column, counted from 0.
    Column(usize),
    /// That letter and a 1, which is the bottom row unless another digit follows.
    ColumnAndOne(usize),
}

#[derive(Clone, Default)]
pub struct Input {
    /// The square that the keyboard is on.
    cursor: Option<Square>,
    typing: Option<Typing>,
    touched: Option<Square>,
}

impl Input {
    pub const fn typing(&self) -> Option<Typing> {
        self.typing
    }

    /// A square that has had the first of its two touches.
    pub const fn touched(&self) -> Option<Square> {
        self.touched
    }

    /// The square that Tab reaches on a board of this kind. A board that is large enough to have
    /// letters starts in the middle, where the play is.
    pub fn tab_stop(&self, kind: Kind) -> Square {
        let start = if kind.is_lettered() { kind.side() / 2 } else { 0 };
        let cursor = self.cursor.and_then(|square| kind.square(square.number()));
        cursor.unwrap_or(kind.square_at(start, start))
    }

    /// Forgets the cursor and any keys, which would mean something else on another board.
    pub const fn change_board(&mut self) {
        (self.cursor, self.typing) = (None, None);
    }

    pub const fn focus(&mut self, square: Square) {
        self.cursor = Some(square);
    }

    /// Moves the cursor, if it cannot be played on, to the legal square nearest the same place in
    /// its small board.
    pub fn follow_play(&mut self, kind: Kind, legal: &[Square]) {
        let cursor = self.tab_stop(kind);
        let (row, column) = kind.locate(cursor);
        let distance = |&square: &Square| {
            let (to_row, to_column) = kind.locate(square);
            (
                (to_row % 3).abs_diff(row % 3) + (to_column % 3).abs_diff(column % 3),
                square != cursor,
            )
        };
        self.cursor = legal.iter().copied().min_by_key(distance).or(self.cursor);
    }

    /// Moves the cursor as the ARIA grid pattern has it, and drops any keys that are waiting.
    pub fn step(&mut self, direction: Direction, kind: Kind) {
        let (row, column) = kind.locate(self.tab_stop(kind));
        let last = kind.side() - 1;
        let (row, column) = match direction {
            Direction::Up => (row.saturating_sub(1), column),
            Direction::Down => (last.min(row + 1), column),
            Direction::Left => (row, column.saturating_sub(1)),
            Direction::Right => (row, last.min(column + 1)),
            Direction::RowStart => (row, 0),
            Direction::RowEnd => (row, last),
            Direction::First => (0, 0),
            Direction::Last => (last, last),
        };
        self.focus(kind.square_at(row, column));
        self.typing = None;
    }

    /// Moves the cursor to the square that the digits typed so far name. A number that names only a
    /// small board moves it to the middle of that board.
    pub fn focus_number(&mut self, number: usize, kind: Kind) {
        let middle = match kind.spec().numbering {
            Numbering::ReadingOrder | Numbering::LetterAndRow => None,
            Numbering::BoardThenSquare => kind.square(number * 10 + 5),
        };
        self.cursor = kind.square(number).or(middle).or(self.cursor);
    }

    /// Waits for a second digit. One that could begin a square's number waits with no time limit.
    pub fn hold_digit(&mut self, digit: usize, kind: Kind, timers: &mut Timers) {
        self.typing = Some(Typing::Digit(digit));
        if digit * 10 <= kind.last_number() {
            timers.cancel(TimerKind::Digit);
        } else {
            timers.start(TimerKind::Digit, DIGIT_MS);
        }
    }

    /// Waits, with no time limit, for the rest of a name such as `h8`.
    pub fn hold_name(&mut self, typing: Typing, timers: &mut Timers) {
        self.typing = Some(typing);
        timers.cancel(TimerKind::Digit);
    }

    pub const fn take_typing(&mut self) -> Option<Typing> {
        self.typing.take()
    }

    pub const fn set_touched(&mut self, square: Option<Square>) {
        self.touched = square;
    }
}
