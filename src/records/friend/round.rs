//! One game between the two friends.

use super::Role;
use crate::games::{Game, Mark, Outcome};

/// A game can be called off until it has this many moves. That allows for a first move and its
/// reply, either of which may have been on its way.
const DROPPABLE_MOVES: usize = 2;

/// A round only ever goes down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// One has offered it, and may make the first move while the other decides.
    Offered(Role),
    Agreed,
    /// It was withdrawn, declined or called off, and has no result.
    Dropped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 0. Rounds that were dropped have numbers too.
    pub number: u32,
    /// The host's mark.
    pub host: Mark,
    pub game: Game,
    pub stage: Stage,
    /// Whether the host and the guest have resigned.
    pub resigned: [bool; 2],
}

impl Round {
    pub const fn new(number: u32, host: Mark, game: Game) -> Self {
        Self { number, host, game, stage: Stage::Agreed, resigned: [false; 2] }
    }

    /// The same round, before anyone had moved in it.
    pub(super) fn unplayed(&self) -> Self {
        Self { stage: self.stage, ..Self::new(self.number, self.host, Game::new(self.game.kind())) }
    }

    /// Tells rounds apart, and orders them. If two offers cross, both friends keep the greater.
    pub(super) fn identity(&self) -> (u32, u8, u8) {
        (self.number, self.game.kind() as u8, self.host as u8)
    }

    pub const fn mark_of(&self, role: Role) -> Mark {
        match role {
            Role::Host => self.host,
            Role::Guest => self.host.other(),
        }
    }

    /// A player may resign while the last move, or the other's resignation, is on its way. Both
    /// friends still get the same result: the board's if it has one, and a draw if both resigned.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(match self.resigned {
            [false, false] => None,
            [true, false] => Some(Outcome::Won(self.host.other())),
            [false, true] => Some(Outcome::Won(self.host)),
            [true, true] => Some(Outcome::Draw),
        })
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Dropped || self.outcome().is_some()
    }

    pub fn is_turn_of(&self, role: Role) -> bool {
        !self.is_over() && self.game.turn() == self.mark_of(role)
    }

    /// Whether so little has happened in it that it may end with no result.
    pub(super) fn is_droppable(&self) -> bool {
        self.game.played().len() <= DROPPABLE_MOVES && self.outcome().is_none()
    }

    /// This round with what the sender has done in their copy of it. Returns `None` if that copy
    /// has something that the sender cannot have done alone, such as a move of the other player's.
    pub(super) fn merged(&self, theirs: &Self, sender: Role) -> Option<Self> {
        let (them, us) = (sender as usize, sender.other() as usize);
        if self.identity() != theirs.identity() || (theirs.resigned[us] && !self.resigned[us]) {
            return None;
        }
        let mut merged = self.clone();
        if !self.game.continues(&theirs.game) {
            merged.game = self.is_move_by(sender, &theirs.game).then(|| theirs.game.clone())?;
        }
        merged.resigned[them] |= theirs.resigned[them];
        merged.stage = match self.stage.max(theirs.stage) {
            Stage::Offered(_) if self.stage != theirs.stage => Stage::Agreed,
            Stage::Dropped if !merged.is_droppable() => Stage::Agreed,
            stage => stage,
        };
        Some(merged)
    }

    /// Whether `game` is this one after a move by `role`. Once nobody can make a line, one move
    /// may fill the board.
    fn is_move_by(&self, role: Role, game: &Game) -> bool {
        game.continues(&self.game)
            && game.set_up() == self.game.set_up()
            && self.game.turn() == self.mark_of(role)
            && !self.resigned[role as usize]
            && (game.len() == self.game.len() + 1 || self.game.position().is_dead())
    }
}
