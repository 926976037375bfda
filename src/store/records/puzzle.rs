//! The record of a puzzle, and the streak and the counts that follow from them all.

use super::{Key, Library, Record};
use crate::games::{Game, Keyword, Kind, Square};
use crate::protocol::{Aim, Day, Progress, Puzzle, Theme};

/// Where a puzzle came from, which decides what comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ladder,
    /// The ladder, kept to this puzzle's theme.
    Theme,
    /// The ladder, kept to this puzzle's board.
    Board,
    /// The record's id is its [`Day`].
    Daily,
    Link,
    /// A mistake found in History.
    Own,
    /// A second try at a move of the game in play. It leaves no record.
    Retry,
}

impl Source {
    /// Whether it is chosen by the player's place on the ladder.
    pub const fn is_of_ladder(self) -> bool {
        matches!(self, Self::Ladder | Self::Theme | Self::Board)
    }
}

impl Keyword for Source {
    const ALL: &[Self] =
        &[Self::Ladder, Self::Theme, Self::Board, Self::Daily, Self::Link, Self::Own, Self::Retry];
    const WORDS: &str = "ladder theme board daily link own retry";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub id: u32,
    pub source: Source,
    pub kind: Kind,
    /// The moves to its start. A daily that save format 1 knew only by its date has none.
    pub moves: Vec<Square>,
    pub aim: Aim,
    pub theme: Option<Theme>,
    /// `Failed` means that the player asked for the answer.
    pub progress: Progress,
    pub misses: u32,
    /// The hints that were read: two bits for each of the player's moves, so each counts once.
    pub hints: u32,
    pub stamp: u32,
}

impl PuzzleRecord {
    /// Set in the id of any puzzle but a daily, so that the two never meet.
    pub const NOT_DAILY: u32 = 1 << 31;

    pub fn new(id: u32, source: Source, puzzle: &Puzzle) -> Self {
        let Puzzle { start, aim, theme } = puzzle;
        Self {
            id,
            source,
            kind: start.kind(),
            moves: start.moves().to_vec(),
            aim: *aim,
            theme: *theme,
            progress: Progress::Open,
            misses: 0,
            hints: 0,
            stamp: 0,
        }
    }

    pub fn key_of(id: u32) -> Key {
        format!("puzzle {id}")
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let start = Game::replay(self.kind, &self.moves).ok()?;
        Some(Puzzle { start, aim: self.aim, theme: self.theme })
    }

    /// Whether its id is a date up to `last_day` if it is a daily, and no date if it is not.
    pub fn has_fitting_id(&self, last_day: u32) -> bool {
        if self.source == Source::Daily { self.id <= last_day } else { self.id >= Self::NOT_DAILY }
    }

    /// Whether its result moves the player up or down the ladder. A theme or a small board has few
    /// hard puzzles, and would carry anyone to the top.
    pub fn is_rated(&self) -> bool {
        self.source == Source::Ladder || (self.source == Source::Board && self.kind.side() > 3)
    }

    pub fn is_solved(&self) -> bool {
        self.progress == Progress::Solved
    }

    pub const fn hints_read(&self) -> u32 {
        self.hints.count_ones()
    }

    /// The first solution stands, and before it, tries and hints only add up.
    pub(super) fn improves_on(&self, old: &Self) -> bool {
        let effort = |record: &Self| record.misses.saturating_add(record.hints_read());
        !old.is_solved() && (self.is_solved() || effort(self) > effort(old))
    }
}

impl Library {
    pub fn puzzles(&self) -> impl Iterator<Item = &PuzzleRecord> {
        self.under("puzzle ").iter().filter_map(|(_, record)| match record {
            Record::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        })
    }

    pub fn puzzle(&self, id: u32) -> Option<&PuzzleRecord> {
        match self.get(&PuzzleRecord::key_of(id))? {
            Record::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    pub fn puzzles_solved(&self) -> usize {
        let solved = self.puzzles().filter(|puzzle| puzzle.is_solved()).count();
        self.carried().fold(solved, |sum, old| sum.saturating_add(old.puzzles_solved as usize))
    }

    pub fn is_daily_solved(&self, day: Day) -> bool {
        self.puzzle(day.0).is_some_and(PuzzleRecord::is_solved)
    }

    /// How many dailies in a row are solved, up to the latest, unless that is before yesterday.
    ///
    /// It goes by the puzzles' dates and not by when they were solved, so no clock can break it.
    pub fn daily_streak(&self, today: Day) -> usize {
        let solved = self.puzzles().filter(|old| old.source == Source::Daily && old.is_solved());
        let run_to =
            |last: u32| (0..=last).rev().take_while(|&day| self.is_daily_solved(Day(day))).count();
        let ends = solved.map(|daily| daily.id).filter(|&day| day.saturating_add(1) >= today.0);
        ends.map(run_to).max().unwrap_or(0)
    }

    /// How many puzzles of a theme went wrong, and how many were tried.
    pub fn misses_of(&self, theme: Theme) -> (usize, usize) {
        let mut counts = (0, 0);
        for puzzle in self.puzzles().filter(|puzzle| puzzle.theme == Some(theme)) {
            let is_missed = puzzle.misses > 0 || puzzle.progress == Progress::Failed;
            counts.0 += usize::from(is_missed);
            counts.1 += usize::from(is_missed || puzzle.is_solved());
        }
        counts
    }
}
