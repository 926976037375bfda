//! The game in play: choosing it, moving in it, going back through it, and its score.
//!
//! Start with `turn.rs`, which has a move and the computer's reply.

mod character;
mod choice;
mod draft;
mod early_moves;
mod new_game;
mod open_game;
mod saving;
mod score;
mod status;
mod suggestions;
mod turn;

pub use character::Feeling;
pub use choice::Choice;
pub use draft::{Change, Draft, Starter};
pub use open_game::OpenGame;
pub use score::{Score, Seat};
pub use turn::REPLY_DELAY_MS;

use self::turn::PendingReply;
use super::common::Common;
use super::{MoveList, Session};
use crate::protocol::{Msg, Request, Review};
use crate::records::{Names, Opponent, Setting, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameIntent {
    /// Another game like the one in play.
    New,
    /// Another game between the same two, after one has ended.
    PlayAgain,
    Start(Setup),
    /// Play what was picked in the chooser. If the game in play is such a game already, it goes on.
    Choose(Choice),
    /// Play a friend at this device in place of the computer, or the other way about.
    SwitchOpponent,
    /// Let the computer move from the position shown.
    PlayOn,
    /// Fill the board, once nobody can make a line.
    FinishDraw,
    /// Let a weaker player move for the computer, rather than wait for the worker.
    AllowStandIn,
}

/// The two people in a friend's game, and the score between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The player's, or for a spectator the first seat's, and then the friend's.
    pub names: Names,
    /// The wins, draws and losses of the first of those.
    pub score: [u32; 3],
    pub is_spectator: bool,
}

#[derive(Clone, Default)]
pub struct GameState {
    current: OpenGame,
    /// `None` unless the game is a friend's.
    table: Option<Table>,
    reply: Option<PendingReply>,
    /// The session that a new game or a link replaced. Until the next move, Undo brings it back.
    replaced: Option<Session>,
    /// The setup of the last game against the computer that was replaced.
    last_computer: Option<Setup>,
}

// The reducer. Its other parts are in `turn.rs`, `new_game.rs`, `choice.rs` and `saving.rs`.
impl GameState {
    pub fn reduce(&mut self, intent: GameIntent, common: &mut Common) -> Result<(), Msg> {
        match intent {
            GameIntent::New => self.start(self.current.next_setup(), common),
            GameIntent::PlayAgain => self.start(self.current.rematch_setup(), common),
            GameIntent::Start(setup) => self.start(setup, common),
            GameIntent::Choose(choice) => self.choose(choice, common)?,
            GameIntent::SwitchOpponent => self.switch_opponent(common),
            GameIntent::PlayOn => self.play_on(common),
            GameIntent::FinishDraw => {
                for square in self.current.drawing_moves() {
                    self.play(square, common);
                }
            }
            GameIntent::AllowStandIn => {
                self.current.allows_stand_in = true;
                self.play_reply(common);
            }
        }
        Ok(())
    }

    /// Shows the position after `count` moves. In an unfinished game that counts as help.
    pub fn jump(&mut self, count: usize, common: &mut Common) {
        self.current.moves.jump(count);
        self.replaced = None;
        if self.current.outcome().is_none() {
            self.current.is_helped = true;
            self.save(None, common);
        }
    }

    /// Drops the moves that could be redone, so that the computer moves from here.
    fn play_on(&mut self, common: &mut Common) {
        let replaces = self.prepare_to_change(common);
        self.current.moves = MoveList::whole(self.current.moves.on_board());
        self.current.waits_to_reply = false;
        self.save(replaces, common);
    }

    /// Notes that the player has seen a hint or the values, which makes a trophy silver.
    pub fn mark_helped(&mut self, common: &mut Common) {
        if !self.current.is_helped && self.current.outcome().is_none() {
            self.current.is_helped = true;
            self.save(None, common);
        }
    }

    /// Notes that the game's link has been shared.
    pub const fn mark_sent(&mut self) {
        self.current.is_sent = true;
    }

    pub fn toggle_values(&mut self, common: &mut Common) {
        let is_wanted = !self.shows_values(common);
        self.current.values = None;
        common.records.switch(Setting::Values, is_wanted);
    }

    /// Shows or hides the values as a link asks, for this game alone.
    pub const fn set_linked_values(&mut self, values: Option<bool>) {
        self.current.values = values;
    }

    pub fn set_table(&mut self, table: Option<Table>) {
        self.table = table;
    }
}

// Selectors. There are more in `score.rs`, `status.rs`, `suggestions.rs` and `character.rs`.
impl GameState {
    pub const fn current(&self) -> &OpenGame {
        &self.current
    }

    /// The session that Undo would bring back.
    pub const fn replaced(&self) -> Option<&Session> {
        self.replaced.as_ref()
    }

    pub fn is_spectator(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_spectator)
    }

    /// Hints and values wait until a friend's game is over.
    pub fn forbids_help(&self) -> bool {
        self.current.setup.opponent == Opponent::Remote && self.current.outcome().is_none()
    }

    /// How many moves Undo would leave. A friend's game can be stepped through only after its end.
    pub fn undo_target(&self) -> Option<usize> {
        match self.table {
            Some(_) => self.current.moves.previous().filter(|_| self.current.is_over()),
            None => self.current.undo_target(),
        }
    }

    /// Whether it is an unfinished remote game whose friend this device no longer has.
    pub fn has_lost_friend(&self) -> bool {
        self.table.is_none() && self.forbids_help()
    }

    pub fn shows_values(&self, common: &Common) -> bool {
        let is_on = self.current.values.unwrap_or(common.is_on(Setting::Values));
        is_on && !self.forbids_help()
    }

    /// The request for the values, while they are shown and it is a person's turn.
    pub fn values_request(&self, common: &Common) -> Option<Request> {
        let is_waiting = self.current.level_to_move().is_none() && !self.current.is_over();
        (is_waiting && self.shows_values(common))
            .then(|| Request::Values(self.current.moves.on_board()))
    }

    /// The request for the review, once the game has ended.
    pub fn review_request(&self) -> Option<Request> {
        Request::review_of(&self.current.moves.game, self.current.resignation, self.narrator().you)
    }

    pub fn review<'a>(&self, common: &'a Common) -> Option<&'a Review> {
        common.worker.review(&self.review_request()?)
    }
}
