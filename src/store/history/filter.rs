//! Which games History lists.

use crate::games::Kind;
use crate::records::{GameRecord, GameResult};
use crate::records::{Name, Opponent};

/// A field that is `None` matches every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub kind: Option<Kind>,
    pub opponent: Option<OpponentFilter>,
    pub result: Option<ResultFilter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpponentFilter {
    Opponent(Opponent),
    /// One of two people at this device.
    Named(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    /// The result for the player, or for the person that the filter names, or else for the first of
    /// two.
    Finished(GameResult),
    Unfinished,
}

impl Filter {
    /// Whether a game has this board, opponent and result, deleted or not.
    pub fn matches(&self, game: &GameRecord) -> bool {
        let seat = match &self.opponent {
            None => Some(0),
            Some(OpponentFilter::Opponent(opponent)) => {
                (*opponent == game.setup.opponent).then_some(0)
            }
            Some(OpponentFilter::Named(name)) => {
                game.pair.names.iter().position(|it| it.matches(name))
            }
        };
        let Some(seat) = seat else { return false };
        let side = if seat == 0 { game.setup.you } else { game.setup.you.other() };
        let result = game.outcome.map_or(ResultFilter::Unfinished, |it| {
            ResultFilter::Finished(GameResult::of(it, side))
        });
        self.kind.is_none_or(|kind| kind == game.setup.kind)
            && self.result.is_none_or(|wanted| wanted == result)
    }
}
