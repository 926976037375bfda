//! How the computer's character feels.
//!
//! It goes only by what has already happened, so its face gives no threat and no value away.

use strum::Display;

use super::GameState;
use crate::engine::Level;
use crate::games::Game;
use crate::records::GameResult;
use crate::records::{Opponent, Records};
use crate::store::common::Common;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Feeling {
    Calm,
    Thinking,
    Worried,
    Pleased,
    Won,
    Lost,
    Drew,
}

impl GameState {
    /// The level that is being played, unless a stand-in has taken its place.
    pub fn character(&self, common: &Common) -> Option<(Level, Feeling)> {
        match self.current.setup.opponent {
            Opponent::Computer(level) if !self.has_stand_in(&common.worker) => {
                Some((level, self.feeling(&common.records)))
            }
            _ => None,
        }
    }

    fn feeling(&self, records: &Records) -> Feeling {
        let current = &self.current;
        let game = current.moves.on_board();
        if let Some(outcome) = game.position().outcome() {
            return match GameResult::of(outcome, current.setup.you) {
                GameResult::Win => Feeling::Lost,
                GameResult::Draw => Feeling::Drew,
                GameResult::Loss => Feeling::Won,
            };
        }
        if current.level_to_move().is_some() {
            return if was_strong_move(&game) { Feeling::Worried } else { Feeling::Thinking };
        }
        match self.tally(records).streak {
            _ if was_strong_move(&game) && !current.is_paused() => Feeling::Pleased,
            _ if was_strong_move(&game.truncated(game.len().saturating_sub(1))) => Feeling::Worried,
            (GameResult::Win, 2..) if !current.is_begun() => Feeling::Worried,
            (GameResult::Loss, 2..) if !current.is_begun() => Feeling::Pleased,
            _ => Feeling::Calm,
        }
    }
}

/// Whether the last move blocked a line, or won a small board.
fn was_strong_move(game: &Game) -> bool {
    let Some(square) = game.last_move() else { return false };
    let before = game.truncated(game.len() - 1).position();
    let (mover, other) = (before.turn(), before.turn().other());
    let loses_it = |instead| before.after(instead).play(square).is_ok_and(|it| it.is_won_by(other));
    game.position().boards_won_by(mover) > before.boards_won_by(mover)
        || before.legal_moves().into_iter().any(loses_it)
}
