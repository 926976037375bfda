//! Taking over the moves that were made on the plain HTML board, before the app arrived.

use super::GameState;
use crate::engine::Level;
use crate::games::Square;
use crate::store::common::{Common, TimerKind};

impl GameState {
    /// `moves` are the player's, Medium's reply, and the player's second. A link or another tab may
    /// have changed the game meanwhile, so they are dropped from the first that does not fit.
    pub fn play_early_moves(&mut self, moves: &[Square], reply_in_ms: u32, common: &mut Common) {
        for (index, &square) in moves.iter().enumerate() {
            let mover = (index == 1).then_some(Level::Medium);
            let is_legal = self.current.moves.on_board().play(square).is_ok();
            if !is_legal || self.current.level_to_move() != mover {
                break;
            }
            self.replaced = None;
            self.make_move(square, common);
        }
        self.schedule_reply(common);
        if self.reply.is_some() {
            common.timers.start(TimerKind::Reply, reply_in_ms);
        }
    }
}
