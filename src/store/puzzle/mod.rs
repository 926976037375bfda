//! Puzzles: the ladder, the daily, the player's own mistakes, and those from links and studies.
//!
//! This file opens them, and `solving.rs` has what happens once one is on the board.

mod daily;
mod page;
mod run;
mod selectors;
mod solving;

pub use daily::{daily_details, daily_result, is_daily_waiting};
pub use page::{PageState, Section};
pub use run::{Content, PuzzleRun};
pub use selectors::{ThemeRecord, level, theme_records, unfinished};

use super::common::{Command, Common};
use super::{Activity, Attempt, say};
use crate::coach::ladder::PuzzleLevel;
use crate::games::Kind;
use crate::protocol::{Day, Msg, Progress, Puzzle, PuzzleSpec, Theme};
use crate::records::{PuzzleRecord, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleIntent {
    /// A puzzle at the player's level, perhaps of one theme or on one board.
    Ladder(Option<Theme>, Option<Kind>),
    Daily(Day),
    OwnMistakes,
    /// Go back to the puzzle whose record has this id.
    Resume(u32),
    Next,
    Easier,
    Harder,
    /// Open or close a section of the Puzzles page.
    Toggle(Section),
}

#[derive(Clone, Default)]
pub struct PuzzleState {
    /// The puzzle on the board, or the last one that was.
    current: PuzzleRun,
    /// Those before it on this visit, as they were left. The latest is last.
    earlier: Vec<PuzzleRun>,
    /// The seed of the next puzzle. It is chosen early, so that the puzzle can be made in advance.
    next_seed: Option<u32>,
    page: PageState,
}

impl PuzzleState {
    pub fn reduce(&mut self, intent: PuzzleIntent, common: &mut Common) -> Result<(), Msg> {
        match intent {
            PuzzleIntent::Ladder(theme, kind) => self.open_ladder(theme, kind, common),
            PuzzleIntent::Daily(day) => {
                self.open_daily(day, common.now.today, common)?;
                self.page.last_daily = Some(day);
            }
            PuzzleIntent::OwnMistakes => self.open_own_mistake(common),
            PuzzleIntent::Resume(id) => self.resume(id, common),
            PuzzleIntent::Next => self.open_next(common),
            PuzzleIntent::Easier => {
                self.change_level(common.records.puzzle_level().easier(), common)?
            }
            PuzzleIntent::Harder => {
                self.change_level(common.records.puzzle_level().harder(), common)?
            }
            PuzzleIntent::Toggle(section) => self.page.toggle(section),
        }
        Ok(())
    }

    /// Puts a puzzle on the board.
    fn open(&mut self, run: PuzzleRun, common: &mut Common) {
        self.earlier.push(std::mem::replace(&mut self.current, run));
        common.emit(Command::Show(Activity::Puzzle));
    }

    /// The puzzle with this id as the player last left it on this visit.
    fn find(&self, id: u32) -> Option<PuzzleRun> {
        let mut runs = self.earlier.iter().chain([&self.current]);
        runs.rfind(|run| run.id == id && run.has_record()).cloned()
    }

    /// Opens a puzzle from a session. If the player has since gone on with it, that is used.
    pub fn restore(&mut self, run: PuzzleRun, common: &mut Common) {
        let latest = self.find(run.id).filter(|_| run.has_record());
        self.open(latest.unwrap_or(run), common);
    }

    /// Has the worker make a puzzle, whose record gets an id from `seed`.
    fn make(&mut self, spec: PuzzleSpec, source: Source, seed: u32, common: &mut Common) {
        let id = seed | PuzzleRecord::NOT_DAILY;
        self.open(PuzzleRun { id, source, content: Content::Making(spec) }, common);
    }

    fn open_ladder(&mut self, theme: Option<Theme>, kind: Option<Kind>, common: &mut Common) {
        let source = match (theme, kind) {
            (Some(_), _) => Source::Theme,
            (_, Some(_)) => Source::Board,
            _ => Source::Ladder,
        };
        let seed =
            self.next_seed.replace(common.now.seed.wrapping_add(1)).unwrap_or(common.now.seed);
        let spec =
            PuzzleSpec::Ladder { step: common.records.puzzle_level().step(), theme, kind, seed };
        self.make(spec, source, seed, common);
    }

    /// `latest` is the last date whose puzzle is out.
    pub fn open_daily(&mut self, day: Day, latest: Day, common: &mut Common) -> Result<(), Msg> {
        // One that was begun stays open, even if the clock has gone back since.
        match common.records.puzzle(day.0).filter(|record| !record.moves.is_empty()) {
            Some(_) => self.resume(day.0, common),
            None if day > latest => return Err(say::daily_to_come(day)),
            None if day < Day::FIRST_DAILY => return Err(say::daily_too_old(Day::FIRST_DAILY)),
            None => self.open(PuzzleRun::daily(day), common),
        }
        Ok(())
    }

    /// One that was left unsolved comes first.
    fn open_own_mistake(&mut self, common: &mut Common) {
        let is_left =
            |it: &&PuzzleRecord| (it.source, it.progress) == (Source::Own, Progress::Open);
        let left = common.records.puzzles().find(is_left).map(|record| record.id);
        match left {
            Some(id) => self.resume(id, common),
            None => {
                let spec = selectors::own_mistake(&common.records);
                self.make(spec, Source::Own, common.now.seed, common);
            }
        }
    }

    pub fn open_link(&mut self, puzzle: Puzzle, common: &mut Common) {
        let id = PuzzleRecord::id_of_link(&puzzle);
        self.open(PuzzleRun::unchecked(id, Source::Link, puzzle), common);
    }

    pub fn open_retry(&mut self, puzzle: Puzzle, common: &mut Common) {
        let content = Content::Ready(Attempt::new(puzzle));
        self.open(PuzzleRun { id: 0, source: Source::Retry, content }, common);
    }

    fn resume(&mut self, id: u32, common: &mut Common) {
        let Some(record) = common.records.puzzle(id) else { return };
        // The moves made so far are no use if another tab has solved it.
        if let Some(run) = self.find(id).filter(|_| !record.is_solved()) {
            self.open(run, common);
        } else if let Some(puzzle) = record.puzzle() {
            self.open(PuzzleRun::unchecked(id, record.source, puzzle.clone()), common);
            self.begin(puzzle, common);
        }
    }

    fn open_next(&mut self, common: &mut Common) {
        let record = self.record(&common.records);
        if record.is_some_and(|record| record.source == Source::Own) {
            return self.open_own_mistake(common);
        }
        // One that was only glanced at is not worth coming back to.
        if let Some(record) = record.filter(|record| record.source.is_of_ladder())
            && (record.progress, record.misses, record.hints) == (Progress::Open, 0, 0)
        {
            common.records.remove(&PuzzleRecord::key_of(record.id));
        }
        let (theme, kind) = self.theme_and_board();
        self.open_ladder(theme, kind, common);
    }

    fn change_level(&mut self, level: PuzzleLevel, common: &mut Common) -> Result<(), Msg> {
        if level.step() == common.records.puzzle_level().step() {
            return Err(selectors::level(&common.records));
        }
        common.records.set_puzzle_level(level, common.now.seconds);
        self.open_next(common);
        Ok(())
    }

    /// Closes the page's sections, and makes the calendar show this month again.
    pub fn reset_page(&mut self) {
        self.page = PageState::default();
    }
}
