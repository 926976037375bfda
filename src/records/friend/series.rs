//! The games that two friends play from one invitation, and the rule that merges two copies.

use std::cmp::Ordering;

use super::{Role, Round, Stage};
use crate::games::{Game, Mark};
use crate::records::GameResult;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The id in History of round 0. Each later round has the next id.
    pub first_id: u32,
    /// The host's wins, draws and losses before `previous`. Those games are only in History.
    pub earlier: [u32; 3],
    /// The last round before `round` that had a result, for a friend who missed its end.
    pub previous: Option<Round>,
    pub round: Round,
}

impl Series {
    pub const fn new(first_id: u32, round: Round) -> Self {
        Self { first_id, earlier: [0; 3], previous: None, round }
    }

    pub const fn game_id(&self, round: &Round) -> u32 {
        self.first_id.wrapping_add(round.number)
    }

    /// The number of the round whose game has this id, if there has been one.
    pub fn number_of(&self, game_id: u32) -> Option<u32> {
        Some(game_id.wrapping_sub(self.first_id)).filter(|&number| number <= self.round.number)
    }

    /// The round that this player sees. A result stays in view until they agree to another game.
    pub fn shown_to(&self, role: Role) -> &Round {
        let is_hidden = [Stage::Dropped, Stage::Offered(role.other())].contains(&self.round.stage);
        self.previous.as_ref().filter(|_| is_hidden).unwrap_or(&self.round)
    }

    /// This player's wins, draws and losses.
    pub fn score(&self, role: Role) -> [u32; 3] {
        let mut score = add_results(self.earlier, self.previous.iter().chain([&self.round]));
        if role == Role::Guest {
            score.reverse();
        }
        score
    }

    /// Begins another round. Until there has been a result, it needs no answer.
    pub fn offer(&mut self, by: Role, mark: Mark, game: Game) {
        let host = if by == Role::Host { mark } else { mark.other() };
        let round = Round::new(self.round.number + 1, host, game);
        self.advance(round, self.round.outcome().is_some());
        if self.previous.is_some() {
            self.round.stage = Stage::Offered(by);
        }
    }

    fn advance(&mut self, round: Round, keeps_last: bool) {
        let last = std::mem::replace(&mut self.round, round);
        if keeps_last {
            self.earlier = add_results(self.earlier, &self.previous.replace(last));
        }
    }

    /// This series with what the sender has done in their copy of it, or `None` if the two differ
    /// in a way that the sender's own moves do not explain.
    pub fn merged(&self, theirs: &Self, sender: Role) -> Option<Self> {
        if self.previous.as_ref().is_some_and(|it| theirs.round.identity() < it.identity()) {
            return Some(self.clone()); // their copy is too old to add anything
        }
        let (own, theirs) = match self.round.identity().cmp(&theirs.round.identity()) {
            Ordering::Less => (self.brought_up_to(theirs)?, theirs.clone()),
            Ordering::Equal => (self.clone(), theirs.clone()),
            Ordering::Greater => (self.clone(), theirs.brought_up_to(self)?),
        };
        let previous = match (&own.previous, &theirs.previous) {
            (None, None) => None,
            (Some(own), Some(theirs)) => Some(own.merged(theirs, sender)?),
            _ => return None,
        };
        let round = own.round.merged(&theirs.round, sender)?;
        let has_same_past = (own.first_id, own.earlier) == (theirs.first_id, theirs.earlier);
        has_same_past.then_some(Self { previous, round, ..own })
    }

    /// This series at the start of the round that `later` has got to. Its own round must be the
    /// one that `later` has a result for, or else one that could be dropped.
    fn brought_up_to(&self, later: &Self) -> Option<Self> {
        let was_played =
            later.previous.as_ref().is_some_and(|it| it.identity() == self.round.identity());
        let mut series = self.clone();
        series.advance(later.round.unplayed(), was_played);
        (was_played || self.round.is_droppable()).then_some(series)
    }
}

/// `score` is the host's wins, draws and losses.
fn add_results<'a>(mut score: [u32; 3], rounds: impl IntoIterator<Item = &'a Round>) -> [u32; 3] {
    for round in rounds {
        if let Some(outcome) = round.outcome() {
            let count = &mut score[GameResult::of(outcome, round.host) as usize];
            *count = count.saturating_add(1);
        }
    }
    score
}
