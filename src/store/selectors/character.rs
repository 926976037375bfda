//! How the computer's character feels.
//!
//! It goes only by what has already happened, so its face gives no threat and no value away.

use strum::Display;

use crate::engine::Level;
use crate::games::Game;
use crate::records::GameResult;
use crate::store::{Opponent, State};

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

impl State {
    /// The level that is being played, unless a stand-in has taken its place.
    pub fn character(&self) -> Option<(Level, Feeling)> {
        match self.current_game().setup.opponent {
            Opponent::Computer(level) if !self.has_stand_in() => Some((level, self.feeling())),
            _ => None,
        }
    }

    fn feeling(&self) -> Feeling {
        let play = self.current_game();
        let game = play.moves.on_board();
        if let Some(outcome) = game.position().outcome() {
            return match GameResult::of(outcome, play.setup.you) {
                GameResult::Win => Feeling::Lost,
                GameResult::Draw => Feeling::Drew,
                GameResult::Loss => Feeling::Won,
            };
        }
        if play.level_to_move().is_some() {
            return if was_a_blow(&game) { Feeling::Worried } else { Feeling::Thinking };
        }
        match self.tally().streak {
            _ if was_a_blow(&game) && !play.is_paused() => Feeling::Pleased,
            _ if was_a_blow(&game.truncated(game.len().saturating_sub(1))) => Feeling::Worried,
            (GameResult::Win, 2..) if !play.is_begun() => Feeling::Worried,
            (GameResult::Loss, 2..) if !play.is_begun() => Feeling::Pleased,
            _ => Feeling::Calm,
        }
    }
}

/// Whether the last move blocked a line, or won a small board.
fn was_a_blow(game: &Game) -> bool {
    let Some(square) = game.last_move() else { return false };
    let before = game.truncated(game.len() - 1).position();
    let (mover, other) = (before.turn(), before.turn().other());
    let loses_it = |instead| before.after(instead).play(square).is_ok_and(|it| it.is_won_by(other));
    game.position().boards_won_by(mover) > before.boards_won_by(mover)
        || before.legal_moves().into_iter().any(loses_it)
}
