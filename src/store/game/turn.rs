//! A move and the computer's reply, from top to bottom.
//!
//! 1. The player clicks a tile. The root reducer checks that the move is legal, and calls `play`.
//! 2. `schedule_reply` starts a short timer, so that the player sees the reply arrive. Meanwhile
//!    the worker thinks, if this level needs it.
//! 3. `use_timers` dispatches `Event::TimerFired`, which the root reducer passes to `end_pause`.
//! 4. `play_reply` makes the computer's move. If the worker is slower than the timer, it is called
//!    again when `Event::Worker` brings the answer.
//!
//! After each action Yew renders again. `selectors::tiles` gives it the marks, and `report` in
//! `status.rs` the status line. Between ordinary moves, its words are only for screen readers.

use super::GameState;
use crate::coach::quick;
use crate::engine::Level;
use crate::games::{Game, Square};
use crate::protocol::{Answer, Request};
use crate::records::Scoring;
use crate::store::common::{Common, TimerKind, WorkerState};

/// The shortest time that the other side takes over a move.
pub const REPLY_DELAY_MS: u32 = 400;

/// A move that the computer has yet to make.
#[derive(Clone)]
pub(super) struct PendingReply {
    /// The moves that it replies to.
    game: Game,
    level: Level,
    /// Whether the pause before it is over.
    is_due: bool,
}

impl GameState {
    /// Step 1: makes the player's move, which must be legal.
    pub fn play(&mut self, square: Square, common: &mut Common) {
        self.replaced = None;
        self.make_move(square, common);
        self.schedule_reply(common);
    }

    /// Step 2: if it is the computer's turn, starts the pause before its move.
    ///
    /// A new game, a link or Redo can also make it the computer's turn, or end that turn. So the
    /// root reducer calls this after every action too. A pause that is running is not restarted.
    pub fn schedule_reply(&mut self, common: &mut Common) {
        let Some(level) = self.current.level_to_move() else { return self.cancel_reply(common) };
        let game = self.current.moves.on_board();
        if self.reply.as_ref().is_none_or(|reply| (&reply.game, reply.level) != (&game, level)) {
            self.reply = Some(PendingReply { game, level, is_due: false });
            common.timers.start(TimerKind::Reply, REPLY_DELAY_MS);
        }
    }

    /// Step 3: the timer has fired.
    pub fn end_pause(&mut self, common: &mut Common) {
        if let Some(reply) = &mut self.reply {
            reply.is_due = true;
        }
        self.play_reply(common);
    }

    /// Step 4: makes the computer's move, if the pause is over and the move is known.
    pub fn play_reply(&mut self, common: &mut Common) {
        let Some(PendingReply { game, level, is_due: true }) = self.reply.clone() else { return };
        let Some(square) = self.choose_reply(game, level, common) else { return };
        self.reply = None;
        // "It is not your turn" is no longer true.
        common.notices.set_refusal(None);
        self.make_move(square, common);
    }

    /// Easy and Medium on the smallest boards are worked out here. Other moves come from the
    /// worker, so this returns `None` until it has answered.
    fn choose_reply(&mut self, game: Game, level: Level, common: &mut Common) -> Option<Square> {
        if quick::can_play(game.kind(), level) {
            return quick::reply(&game, level, common.now.seed);
        }
        if self.has_stand_in(&common.worker) {
            if self.current.scoring.counts() {
                self.current.scoring = Scoring::StandIn;
            }
            return quick::reply(&game, level, common.now.seed);
        }
        match common.worker.take(&Request::Reply(game, level))? {
            Answer::Move(square) => Some(square),
            _ => None,
        }
    }

    /// Adds either side's move to the game, and to the game's record.
    pub(super) fn make_move(&mut self, square: Square, common: &mut Common) {
        let replaces = self.prepare_to_change(common);
        self.current.moves.play(square);
        self.save_and_show_result(replaces, common);
    }

    /// The computer does not move while a study, a puzzle or a lesson is on the board.
    pub fn cancel_reply(&mut self, common: &mut Common) {
        self.reply = None;
        common.timers.cancel(TimerKind::Reply);
    }
}

// Selectors.
impl GameState {
    /// The request for the computer's move, while it is the computer's turn.
    pub fn reply_request(&self) -> Option<Request> {
        Some(Request::Reply(self.current.moves.on_board(), self.current.level_to_move()?))
    }

    /// Whether it is the computer's turn, and the worker is not there to give its move.
    pub fn is_computer_away(&self, worker: &WorkerState) -> bool {
        let request = self.reply_request().filter(|request| !quick::can_answer(request));
        request.is_some_and(|request| worker.is_down() || worker.has_given_up(&request))
    }

    /// Whether a weaker player is making the computer's moves, as the player has asked.
    pub fn has_stand_in(&self, worker: &WorkerState) -> bool {
        self.current.allows_stand_in && (worker.is_down() || self.is_computer_away(worker))
    }
}
