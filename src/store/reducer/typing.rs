//! Keys that spell out a square, one at a time: its number, or a name such as `h8`.

use crate::games::Numbering;
use crate::protocol::Msg;
use crate::store::board::Typing;
use crate::store::{Activity, State, say, typed};

impl State {
    /// A column's letter begins a square's name, and takes the cursor to that column.
    pub(super) fn type_column(&mut self, column: usize) -> Result<(), Msg> {
        let kind = self.kind();
        let (row, _) = kind.locate(self.board.input.tab_stop(kind));
        self.board.input.focus(typed::square_in(column, kind.side() - row, kind)?);
        self.board.input.hold_name(Typing::Column(column), &mut self.common.timers);
        Ok(())
    }

    /// `so_far` has the keys that came before this one.
    pub(super) fn type_digit(&mut self, so_far: Option<Typing>, digit: usize) -> Result<(), Msg> {
        match so_far {
            Some(Typing::Column(column)) if digit == 1 => {
                self.board.input.focus(typed::square_in(column, 1, self.kind())?);
                self.board.input.hold_name(Typing::ColumnAndOne(column), &mut self.common.timers);
                Ok(())
            }
            Some(Typing::Column(column)) => self.play_name(column, digit),
            Some(Typing::ColumnAndOne(column)) => self.play_name(column, 10 + digit),
            Some(Typing::Digit(first)) => self.play_number(first * 10 + digit),
            None if self.kind().is_lettered() => Err(say::type_a_name()),
            None => self.type_first_digit(digit),
        }
    }

    /// On a big board each digit waits for a second, so that 45 is never played as 4 and then 5.
    fn type_first_digit(&mut self, digit: usize) -> Result<(), Msg> {
        let kind = self.kind();
        // Refusing a first digit out of turn would leave the second to play the wrong square.
        let may_wait = self.check_turn().is_ok()
            || self.activity() == Activity::Editor
            || self.blocking_request().is_some();
        if digit == 0 || kind.last_number() < 10 || !may_wait {
            return self.play_number(digit);
        }
        self.board.input.focus_number(digit, kind);
        self.board.input.hold_digit(digit, kind, &mut self.common.timers);
        Ok(())
    }

    /// Enter plays what has been typed as it is, or goes on waiting if that is not yet a square.
    pub(super) fn enter(&mut self, so_far: Typing) -> Result<(), Msg> {
        let (kind, timers) = (self.kind(), &mut self.common.timers);
        match so_far {
            Typing::Digit(board) if kind.spec().numbering == Numbering::BoardThenSquare => {
                self.board.input.hold_digit(board, kind, timers);
            }
            Typing::Digit(digit) => self.play_number(digit)?,
            Typing::Column(_) => self.board.input.hold_name(so_far, timers),
            Typing::ColumnAndOne(column) => self.play_name(column, 1)?,
        }
        Ok(())
    }

    pub(super) fn play_waiting_digit(&mut self) {
        if let Some(Typing::Digit(digit)) = self.board.input.take_typing() {
            let refusal = self.play_number(digit).err();
            self.common.notices.set_refusal(refusal);
        }
    }

    fn play_number(&mut self, number: usize) -> Result<(), Msg> {
        self.board.input.focus_number(number, self.kind());
        self.play_square(typed::square_of(number, self.kind())?)
    }

    fn play_name(&mut self, column: usize, row: usize) -> Result<(), Msg> {
        let square = typed::square_in(column, row, self.kind())?;
        self.board.input.focus(square);
        self.play_square(square)
    }
}
