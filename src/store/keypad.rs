//! The ways to name a square: by digits, by typed text, by arrows, and by two touches.

use super::activity::refusal;
use super::reducer::Done;
use super::{Alarm, Effect, State, Step, say, typed};
use crate::games::{Illegal, Kind, Mark, Outcome, Square};
use crate::protocol::Msg;

/// How long a digit that is a whole square waits, in case it was the start of a bigger number.
const DIGIT_MS: u32 = 600;

impl State {
    /// On a big board each digit waits for a second, so that 45 is never played as 4 and then 5.
    pub(super) fn type_digit(&mut self, first: Option<usize>, digit: usize) -> Done {
        let kind = self.board().kind();
        let number = first.unwrap_or(0) * 10 + digit;
        self.effects.extend(kind.square(number).map(Effect::Focus));
        // Refusing a first digit out of turn would leave the second to play the wrong square.
        let may_wait = self.check_turn().is_ok() || self.urgent_request().is_some();
        if first.is_some() || digit == 0 || kind.last_number() < 10 || !may_wait {
            return self.play_number(number);
        }
        self.digit = Some(digit);
        let could_go_on = digit * 10 <= kind.last_number();
        // One that could go on waits for as long as it takes, so it puts off any earlier alarm.
        let wait = if could_go_on { i32::MAX as u32 } else { DIGIT_MS };
        self.effects.push(Effect::Alarm(Alarm::Digit, wait));
        Ok(())
    }

    pub(super) fn play_number(&mut self, number: usize) -> Done {
        self.play(self.square(number)?)
    }

    fn square(&self, number: usize) -> Result<Square, Msg> {
        let kind = self.board().kind();
        kind.square(number).ok_or_else(|| refusal(Illegal::OffBoard, kind))
    }

    pub(super) fn read_move(&self, text: &str) -> Result<Square, Msg> {
        match typed::number(text) {
            Some(number) => self.square(number),
            None if text.trim().is_empty() => Err(say::type_a_number()),
            None => Err(say::not_a_number(&typed::excerpt(text.trim()))),
        }
    }

    /// Whether entering `text` would make a move.
    pub fn accepts(&self, text: &str) -> bool {
        self.read_move(text).and_then(|square| self.check_move(square)).is_ok()
    }

    /// Ultimate's squares are smaller than a fingertip, so a first touch only shows what it would do.
    pub(super) fn touch(&mut self, square: Square) -> Done {
        let is_small = self.board().kind() == Kind::Ultimate;
        if is_small && self.passing.touched != Some(square) && self.check_move(square).is_ok() {
            self.passing.touched = Some(square);
            return Ok(());
        }
        self.play(square)
    }

    /// The square that Tab reaches.
    pub(super) fn tab_stop(&self) -> Square {
        let kind = self.board().kind();
        self.cursor.and_then(|square| kind.square(square.number())).unwrap_or(kind.square_at(0, 0))
    }

    /// Moves the keyboard over the board, as the ARIA grid pattern has it.
    pub(super) fn step(&mut self, step: Step) {
        let kind = self.board().kind();
        let ((row, column), last) = (kind.locate(self.tab_stop()), kind.side() - 1);
        let (row, column) = match step {
            Step::Up => (row.saturating_sub(1), column),
            Step::Down => (last.min(row + 1), column),
            Step::Left => (row, column.saturating_sub(1)),
            Step::Right => (row, last.min(column + 1)),
            Step::RowStart => (row, 0),
            Step::RowEnd => (row, last),
            Step::First => (0, 0),
            Step::Last => (last, last),
        };
        let square = kind.square_at(row, column);
        (self.cursor, self.digit) = (Some(square), None);
        self.effects.push(Effect::Focus(square));
    }

    /// Says which of Ultimate's small boards are whose.
    pub(super) fn describe_boards(&mut self) {
        let boards = self.board().position().small_boards();
        let won = |mark: Mark| Some(Outcome::Won(mark));
        for state in [won(Mark::X), won(Mark::O), Some(Outcome::Draw), None] {
            let held = (0..boards.len()).filter(|&index| boards[index] == state);
            let held: Vec<Square> = held.map(Square::at).collect();
            let count = held.len();
            self.notices.extend((count > 0).then(|| match state {
                Some(Outcome::Won(mark)) => say::boards_won(mark, count, held),
                Some(Outcome::Draw) => say::boards_drawn(count, held),
                None => say::boards_open(count, held),
            }));
        }
    }
}
