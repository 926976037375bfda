//! How the player is doing at puzzles and lessons, and which puzzles could come next.

use strum::VariantArray;

use crate::coach::ladder::Rating;
use crate::games::Kind;
use crate::protocol::{Day, Lesson, Msg, Progress, PuzzleSpec, Theme};
use crate::records::{PuzzleRecord, Source};
use crate::store::{Activity, LessonRun, Opponent, PuzzleRun, Slot, State, say};

/// How many of the latest games are searched for a mistake.
const GAMES_SEARCHED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeRecord {
    pub theme: Theme,
    pub missed: usize,
    pub tried: usize,
    /// Whether no other theme is missed more often.
    pub is_weakest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonProgress {
    Steps { done: usize, total: usize },
    Finished { stars: u32 },
}

impl State {
    /// The record of the puzzle on the board. A second try has none.
    pub(in crate::store) fn puzzle_record(&self) -> Option<&PuzzleRecord> {
        match self.activity() {
            Activity::Puzzle(run) if run.source != Source::Retry => self.records.puzzle(run.id),
            _ => None,
        }
    }

    /// The record of the puzzle on the board, if that is a daily and has been solved.
    pub(in crate::store) fn solved_daily(&self) -> Option<&PuzzleRecord> {
        self.puzzle_record().filter(|record| record.source == Source::Daily && record.is_solved())
    }

    /// The tries and hints that a solved daily took.
    pub fn daily_result(&self, day: Day) -> Option<Msg> {
        let record = self.records.puzzle(day.0).filter(|record| record.is_solved())?;
        let tries = (record.misses as usize).saturating_add(1);
        Some(say::daily_result(tries, record.hints_read() as usize))
    }

    pub fn is_daily_waiting(&self) -> bool {
        !self.records.is_daily_solved(self.today())
    }

    pub fn puzzle_level(&self) -> Msg {
        say::puzzle_level(usize::from(self.records.rating().step()) + 1, Rating::STEPS.into())
    }

    /// What a puzzle is called, and the facts that go with that.
    pub fn puzzle_title(&self, run: &PuzzleRun) -> (Msg, Vec<Msg>) {
        let title = match (run.source, self.puzzle_record()) {
            (Source::Daily, _) => {
                let day = Day(run.id);
                let details = [say::date(day)].into_iter().chain(self.daily_result(day));
                return (say::daily_title(day.daily_number()), details.collect());
            }
            (Source::Retry, _) => return (say::second_try(), Vec::new()),
            (Source::Own, _) => say::own_mistakes(),
            (Source::Theme, Some(&PuzzleRecord { theme: Some(it), .. })) => say::theme_name(it),
            (Source::Board, Some(record)) if !record.is_rated() => say::board_name(record.kind),
            (Source::Ladder, _) | (Source::Board, Some(_)) => self.puzzle_level(),
            _ => say::puzzle_title(),
        };
        (title, vec![say::puzzles_solved(self.records.puzzles_solved())])
    }

    /// The latest puzzle that was left unsolved, apart from today's daily.
    pub fn unfinished_puzzle(&self) -> Option<&PuzzleRecord> {
        let open = self.records.puzzles().filter(|record| record.progress == Progress::Open);
        open.filter(|record| record.id != self.today().0).max_by_key(|record| record.timestamp)
    }

    pub fn theme_records(&self) -> Vec<ThemeRecord> {
        let counts: Vec<(usize, usize)> =
            Theme::VARIANTS.iter().map(|&theme| self.records.misses_of(theme)).collect();
        let miss_rate = |&(missed, tried): &(usize, usize)| missed * 1000 / tried.max(1);
        let worst = counts.iter().map(miss_rate).max();
        let record = |(&theme, count @ &(missed, tried))| {
            let is_weakest = missed > 0 && Some(miss_rate(count)) == worst;
            ThemeRecord { theme, missed, tried, is_weakest }
        };
        Theme::VARIANTS.iter().zip(&counts).map(record).collect()
    }

    /// The theme or board that the puzzles are kept to.
    pub(in crate::store) fn puzzle_filter(&self) -> Option<(Option<Theme>, Option<Kind>)> {
        let Activity::Puzzle(PuzzleRun { source, slot: Slot::Ready(attempt), .. }) =
            self.activity()
        else {
            return None;
        };
        let theme = attempt.puzzle.theme.filter(|_| *source == Source::Theme);
        Some((theme, (*source == Source::Board).then(|| attempt.game.kind())))
    }

    pub(in crate::store) fn own_mistake_order(&self) -> PuzzleSpec {
        let listed = self.records.latest_games().into_iter().filter(|game| !game.is_deleted());
        let own = (listed.take(GAMES_SEARCHED))
            .filter(|game| game.outcome.is_some() && game.setup.opponent != Opponent::Friend);
        let done = self.records.puzzles().filter(|record| record.source == Source::Own);
        PuzzleSpec::Own {
            games: own.filter_map(|record| Some((record.game()?, record.setup.you))).collect(),
            done: done.filter_map(|record| Some(record.puzzle()?.start)).collect(),
        }
    }

    /// The puzzles that could come next, to be made while this one is being solved.
    pub(super) fn coming_orders(&self) -> Vec<PuzzleSpec> {
        let (Some(record), Some((theme, kind))) = (self.puzzle_record(), self.puzzle_filter())
        else {
            return Vec::new();
        };
        if record.source == Source::Own {
            return vec![self.own_mistake_order()];
        }
        let (rating, seed) = (self.records.rating(), self.work.puzzle_seed().unwrap_or_default());
        let mut ratings = vec![rating];
        if record.is_rated() && !record.is_solved() && record.misses == 0 {
            ratings.extend([rating.after_clean_solve(), rating.after_miss()]);
        }
        ratings.iter().map(|it| PuzzleSpec::Ladder { step: it.step(), theme, kind, seed }).collect()
    }

    /// The first lesson that has no stars.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::VARIANTS.iter().copied().find(|&lesson| self.records.stars(lesson) == 0)
    }

    pub fn lesson_progress(&self, run: &LessonRun) -> LessonProgress {
        let total = self.course().map_or(0, |course| course.steps.len());
        if total > 0 && run.step > total {
            return LessonProgress::Finished { stars: run.stars() };
        }
        let done = if self.is_ended() { run.step } else { run.step.saturating_sub(1) };
        LessonProgress::Steps { done, total }
    }
}
