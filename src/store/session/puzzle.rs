//! A puzzle that is under way.

use super::Attempt;
use crate::games::{Game, Kind};
use crate::protocol::PuzzleSpec;
use crate::records::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRun {
    /// The id of its record.
    pub id: u32,
    pub source: Source,
    pub slot: Slot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The worker has yet to make it.
    Making(PuzzleSpec),
    Ready(Attempt),
}

impl PuzzleRun {
    pub fn game(&self) -> Game {
        match &self.slot {
            Slot::Making(PuzzleSpec::Ladder { kind, .. }) => Game::new(kind.unwrap_or_default()),
            Slot::Making(PuzzleSpec::Daily(_)) => Game::new(Kind::Five),
            Slot::Making(PuzzleSpec::Own { .. }) => Game::default(),
            Slot::Making(PuzzleSpec::Position(game)) => game.clone(),
            Slot::Ready(attempt) => attempt.game.clone(),
        }
    }
}
