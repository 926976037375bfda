//! The record of a puzzle, and the streak and the counts that follow from them all.

use strum::{Display, EnumString};

use super::{Key, Record, Records, hash_moves};
use crate::coach::ladder::PuzzleLevel;
use crate::games::{Game, Kind, Square};
use crate::protocol::{Aim, Day, Progress, Puzzle, Theme};

pub(super) const LEVEL_KEY: &str = "level";

/// How much of a hint the player has asked for. The numbers are bits of [`PuzzleRecord::hints`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Idea = 1,
    Answer = 2,
}

/// Where a puzzle came from, which decides what comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Source {
    Ladder,
    /// The ladder, limited to this puzzle's theme.
    Theme,
    /// The ladder, limited to this puzzle's board.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub id: u32,
    pub source: Source,
    pub kind: Kind,
    /// The moves to its start. A daily that was imported as just a date has none.
    pub moves: Vec<Square>,
    /// How many of them only set a position up.
    pub set_up: usize,
    pub aim: Aim,
    pub theme: Option<Theme>,
    /// `Failed` means that the player asked for the answer.
    pub progress: Progress,
    pub misses: u32,
    /// The hints that were read: two bits for each of the player's moves, so each counts once.
    pub hints: u32,
    /// Whether it is a daily that was played after its day, and so is no part of a streak.
    pub is_late: bool,
    pub timestamp: u32,
}

impl PuzzleRecord {
    /// Set in the id of any puzzle but a daily, so that it cannot equal a daily's id.
    pub const NOT_DAILY: u32 = 1 << 31;

    pub fn new(id: u32, source: Source, puzzle: &Puzzle) -> Self {
        let Puzzle { start, aim, theme } = puzzle;
        Self {
            id,
            source,
            kind: start.kind(),
            moves: start.moves().to_vec(),
            set_up: start.set_up(),
            aim: *aim,
            theme: *theme,
            progress: Progress::Open,
            misses: 0,
            hints: 0,
            is_late: false,
            timestamp: 0,
        }
    }

    /// The id of a puzzle from a link, which is the same each time that the link is opened.
    pub fn id_of_link(puzzle: &Puzzle) -> u32 {
        let start = &puzzle.start;
        hash_moves(start.moves()).wrapping_add(start.kind() as u32) | Self::NOT_DAILY
    }

    pub fn key_of(id: u32) -> Key {
        format!("puzzle {id}")
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let start = Game::replay(self.kind, &self.moves).ok()?.with_set_up(self.set_up);
        Some(Puzzle { start, aim: self.aim, theme: self.theme })
    }

    /// Whether its id is valid: a date up to `last_day` for a daily, and no date for any other.
    pub fn has_valid_id(&self, last_day: u32) -> bool {
        if self.source == Source::Daily { self.id <= last_day } else { self.id >= Self::NOT_DAILY }
    }

    /// Whether its result moves the player up or down the ladder. A theme or a small board has few
    /// hard puzzles, and would carry anyone to the top.
    pub fn moves_level(&self) -> bool {
        self.source == Source::Ladder
            || (self.source == Source::Board && self.kind.spec().has_hard_puzzles)
    }

    pub fn is_solved(&self) -> bool {
        self.progress == Progress::Solved
    }

    /// Whether it was solved at the first try, with no hint.
    pub fn is_clean(&self) -> bool {
        self.is_solved() && self.misses == 0 && self.hints == 0
    }

    /// Whether the player made a wrong move, or asked for the answer.
    pub fn is_missed(&self) -> bool {
        self.misses > 0 || self.progress == Progress::Failed
    }

    /// The bit of [`Self::hints`] for a hint, after the player has made so many moves.
    pub const fn hint_bit(own_moves: u32, level: HintLevel) -> u32 {
        (level as u32).unbounded_shl(2 * own_moves)
    }

    pub const fn hints_read(&self) -> u32 {
        self.hints.count_ones()
    }
}

impl Records {
    pub fn puzzles(&self) -> impl Iterator<Item = &PuzzleRecord> {
        self.with_prefix("puzzle ").filter_map(|record| match record {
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

    /// Stores a change to a puzzle, and moves the player's level by it.
    ///
    /// A puzzle that is solved stays as it was solved. The level moves once for a puzzle, and a
    /// solve with help leaves it where it is.
    pub fn update_puzzle(&mut self, id: u32, seconds: u32, change: impl FnOnce(&mut PuzzleRecord)) {
        let Some(old) = self.puzzle(id).filter(|record| !record.is_solved()) else { return };
        let mut new = PuzzleRecord { timestamp: self.next_timestamp(seconds), ..old.clone() };
        change(&mut new);
        if new.moves_level() && !old.is_missed() {
            if new.is_missed() {
                self.set_puzzle_level(self.puzzle_level().after_miss(), seconds);
            } else if new.is_clean() {
                self.set_puzzle_level(self.puzzle_level().after_clean_solve(), seconds);
            }
        }
        self.put(Record::Puzzle(new));
    }

    /// How hard the next puzzle is. The player can also change it at will.
    pub fn puzzle_level(&self) -> PuzzleLevel {
        match self.get(LEVEL_KEY) {
            Some(&Record::Level { level, .. }) => level,
            _ => PuzzleLevel::from_solved(
                self.imported_totals().map(|old| old.puzzles_solved).max().unwrap_or(0),
            ),
        }
    }

    pub fn set_puzzle_level(&mut self, level: PuzzleLevel, seconds: u32) {
        self.put(Record::Level { level, timestamp: self.next_timestamp(seconds) });
    }

    /// The level, counted from 1, of the hardest puzzle that was solved cleanly, or 0 if none was.
    /// Only dailies and the puzzles that move the player's level count.
    pub fn best_puzzle_level(&self) -> usize {
        // A daily that was imported as just a date says nothing of how hard it was.
        let is_daily = |it: &PuzzleRecord| it.source == Source::Daily && !it.moves.is_empty();
        let clean = self.puzzles().filter(|it| it.is_clean() && (it.moves_level() || is_daily(it)));
        let steps = clean.filter_map(|it| it.kind.ladder_step(it.aim, it.theme));
        let counts = self.imported_totals().map(|old| old.puzzles_solved).filter(|&it| it > 0);
        let imported = counts.map(|count| PuzzleLevel::from_solved(count).step().into());
        steps.chain(imported).max().map_or(0, |step| step + 1)
    }

    pub fn puzzles_solved(&self) -> usize {
        let solved = self.puzzles().filter(|puzzle| puzzle.is_solved()).count();
        self.imported_totals()
            .fold(solved, |sum, old| sum.saturating_add(old.puzzles_solved as usize))
    }

    pub fn is_daily_solved(&self, day: Day) -> bool {
        self.puzzle(day.0).is_some_and(PuzzleRecord::is_solved)
    }

    /// The last day and the length of each run of dailies that were solved on their days.
    fn daily_runs(&self) -> Vec<(u32, usize)> {
        let dailies =
            self.puzzles().filter(|it| it.source == Source::Daily && it.is_solved() && !it.is_late);
        let mut days: Vec<u32> = dailies.map(|daily| daily.id).collect();
        days.sort_unstable();
        days.chunk_by(|day, next| day + 1 == *next)
            .map(|run| (run[run.len() - 1], run.len()))
            .collect()
    }

    /// The run that reaches yesterday or later. A clock that is set back does not break it.
    pub fn daily_streak(&self, today: Day) -> usize {
        let current = self.daily_runs().into_iter().filter(|&(last, _)| last + 1 >= today.0);
        current.map(|(_, length)| length).max().unwrap_or(0)
    }

    pub fn best_daily_streak(&self) -> usize {
        self.daily_runs().into_iter().map(|(_, length)| length).max().unwrap_or(0)
    }

    /// How many puzzles of a theme went wrong, and how many were tried.
    pub fn misses_of(&self, theme: Theme) -> (usize, usize) {
        let of_theme = || self.puzzles().filter(move |puzzle| puzzle.theme == Some(theme));
        let missed = of_theme().filter(|puzzle| puzzle.is_missed()).count();
        let tried = of_theme().filter(|puzzle| puzzle.is_missed() || puzzle.is_solved()).count();
        (missed, tried)
    }
}
