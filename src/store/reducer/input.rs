//! Moves that take two steps: two digits, or two touches.

use crate::games::Square;
use crate::protocol::Msg;
use crate::store::{Alarm, State};

/// How long a digit that is a whole square waits, in case it was the start of a bigger number.
const DIGIT_MS: u32 = 600;

impl State {
    /// On a big board each digit waits for a second, so that 45 is never played as 4 and then 5.
    pub(super) fn type_digit(&mut self, first: Option<usize>, digit: usize) -> Result<(), Msg> {
        let kind = self.kind();
        let number = first.unwrap_or(0) * 10 + digit;
        // On Ultimate a first digit is a small board, and the focus goes to the middle of that.
        if let Some(square) = kind
            .square(number)
            .or(kind.square(number * 10 + 5).filter(|_| kind.spec().has_small_boards))
        {
            self.input.focus(square);
        }
        // Refusing a first digit out of turn would leave the second to play the wrong square.
        let may_wait = self.check_turn().is_ok()
            || self.activity().editor().is_some()
            || self.session().urgent_request().is_some();
        if first.is_some() || digit == 0 || kind.last_number() < 10 || !may_wait {
            return self.play_number(number);
        }
        self.input.hold_digit(digit);
        if digit * 10 <= kind.last_number() {
            self.timers.cancel(Alarm::Digit); // it could begin a square, so it waits for good
        } else {
            self.timers.start(Alarm::Digit, DIGIT_MS);
        }
        Ok(())
    }

    /// Enter plays a single digit as it is. One that is a small board still needs its square.
    pub(super) fn enter_digit(&mut self, digit: usize) -> Result<(), Msg> {
        if self.kind().spec().has_small_boards {
            self.input.hold_digit(digit);
            return Ok(());
        }
        self.play_number(digit)
    }

    pub(super) fn play_waiting_digit(&mut self) {
        if let Some(digit) = self.input.take_digit() {
            let refusal = self.play_number(digit).err();
            self.notices.set_refusal(refusal);
        }
    }

    pub(super) fn play_number(&mut self, number: usize) -> Result<(), Msg> {
        self.play_square(self.square(number)?)
    }

    /// Squares in small boards are smaller than a fingertip, so a first touch only previews a move.
    pub(super) fn touch(&mut self, square: Square) -> Result<(), Msg> {
        let is_first = self.kind().spec().has_small_boards && self.input.touched() != Some(square);
        if is_first && self.check_move(square).is_ok() {
            self.input.set_touched(Some(square));
            return Ok(());
        }
        self.play_square(square)
    }
}
