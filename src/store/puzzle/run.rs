//! One puzzle, from being made to being solved.

use crate::games::{Game, Kind};
use crate::protocol::{Day, Puzzle, PuzzleSpec, Request};
use crate::records::Source;
use crate::store::{Attempt, Stage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRun {
    /// The id of its record.
    pub id: u32,
    pub source: Source,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// The worker has yet to make it.
    Making(PuzzleSpec),
    Ready(Attempt),
}

/// What `PuzzleState` holds until a puzzle is opened. It is never shown.
impl Default for PuzzleRun {
    fn default() -> Self {
        Self::daily(Day::FIRST_DAILY)
    }
}

impl PuzzleRun {
    pub const fn daily(day: Day) -> Self {
        Self { id: day.0, source: Source::Daily, content: Content::Making(PuzzleSpec::Daily(day)) }
    }

    /// A puzzle whose claim, such as "win in 2", the worker must check first.
    pub fn unchecked(id: u32, source: Source, puzzle: Puzzle) -> Self {
        let attempt = Attempt::at(puzzle.start.clone(), puzzle, Stage::Checking);
        Self { id, source, content: Content::Ready(attempt) }
    }

    pub const fn attempt(&self) -> Option<&Attempt> {
        if let Content::Ready(attempt) = &self.content { Some(attempt) } else { None }
    }

    /// Whether it is a second try at a move in a study.
    pub fn is_retry(&self) -> bool {
        self.source == Source::Retry
    }

    /// Whether it has a record. A second try has none, and nor has one that is not yet ready.
    pub(super) fn has_record(&self) -> bool {
        !self.is_retry() && self.attempt().is_some_and(|attempt| attempt.stage != Stage::Checking)
    }

    /// The moves on the board. While it is being made, that is the board that it is likely to have.
    pub fn game(&self) -> Game {
        match &self.content {
            Content::Making(PuzzleSpec::Ladder { kind, .. }) => Game::new(kind.unwrap_or_default()),
            Content::Making(PuzzleSpec::Daily(_)) => Game::new(Kind::Five),
            Content::Making(_) => Game::default(),
            Content::Ready(attempt) => attempt.game.clone(),
        }
    }

    /// What it needs from the worker before it can go on.
    pub fn request(&self) -> Option<Request> {
        match &self.content {
            Content::Making(spec) => Some(Request::Make(spec.clone())),
            Content::Ready(attempt) => attempt.request(),
        }
    }
}
