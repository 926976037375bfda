//! Which games History lists.

use super::{Name, Opponent};
use crate::games::Kind;
use crate::records::{GameRecord, GameResult};

/// With `None`, any will do. Deleted games are listed only when they are asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub kind: Option<Kind>,
    pub rival: Option<Rival>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    Opponent(Opponent),
    /// One of two people at this device.
    Named(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// For the player, or for the person that the filter names, or else for the first of two.
    Finished(GameResult),
    Unfinished,
    Deleted,
}

impl Filter {
    pub const fn wants_deleted(&self) -> bool {
        matches!(self.ending, Some(Ending::Deleted))
    }

    /// Whether a game has this board, opponent and result, deleted or not.
    pub fn matches(&self, game: &GameRecord) -> bool {
        let seat = match &self.rival {
            None => Some(0),
            Some(Rival::Opponent(opponent)) => (*opponent == game.setup.opponent).then_some(0),
            Some(Rival::Named(name)) => game.pair.names.iter().position(|it| it.matches(name)),
        };
        let Some(seat) = seat else { return false };
        let side = if seat == 0 { game.setup.you } else { game.setup.you.other() };
        let ending = game
            .outcome
            .map_or(Ending::Unfinished, |it| Ending::Finished(GameResult::of(it, side)));
        self.kind.is_none_or(|kind| kind == game.setup.kind)
            && self.ending.is_none_or(|wanted| wanted == ending || wanted == Ending::Deleted)
    }
}
