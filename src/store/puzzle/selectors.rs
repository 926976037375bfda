//! What the screen reads about puzzles.

use strum::VariantArray;

use super::daily::is_newcomer;
use super::{PageState, PuzzleRun, PuzzleState, daily_details, daily_result};
use crate::coach::ladder::PuzzleLevel;
use crate::games::Kind;
use crate::protocol::{Aim, Day, Lesson, Msg, Progress, Puzzle, PuzzleSpec, Request, Theme};
use crate::records::{Opponent, PuzzleRecord, Records, Source};
use crate::store::board::BoardState;
use crate::store::common::Common;
use crate::store::report::Report;
use crate::store::sharing::Target;
use crate::store::{Attempt, Stage, Suggestion, Suggestions, say};

/// How many of the latest games are searched for a mistake.
const GAMES_SEARCHED: usize = 30;

impl PuzzleState {
    pub const fn current(&self) -> &PuzzleRun {
        &self.current
    }

    pub const fn page(&self) -> &PageState {
        &self.page
    }

    pub(super) fn record<'a>(&self, records: &'a Records) -> Option<&'a PuzzleRecord> {
        records.puzzle(self.current.id).filter(|_| !self.current.is_retry())
    }

    /// The puzzle's record, if it is a daily and has been solved.
    pub fn solved_daily<'a>(&self, records: &'a Records) -> Option<&'a PuzzleRecord> {
        self.record(records).filter(|record| record.source == Source::Daily && record.is_solved())
    }

    /// A daily that was solved stays solved while its answer is shown.
    pub fn progress(&self, records: &Records) -> Option<Progress> {
        let attempt = self.current.attempt()?;
        let shows_answer = matches!(attempt.stage, Stage::Asking | Stage::Shown);
        let stays_solved = shows_answer && self.solved_daily(records).is_some();
        Some(if stays_solved { Progress::Solved } else { attempt.progress() })
    }

    /// The theme or the board that the player has limited the ladder to.
    pub(super) fn theme_and_board(&self) -> (Option<Theme>, Option<Kind>) {
        match (self.current.source, self.current.attempt()) {
            (Source::Theme, Some(attempt)) => (attempt.puzzle.theme, None),
            (Source::Board, Some(attempt)) => (None, Some(attempt.game.kind())),
            _ => (None, None),
        }
    }

    /// The puzzles that could come next, to be made while this one is being solved.
    pub fn advance_requests(&self, records: &Records) -> Vec<Request> {
        let Some(record) = self.record(records).filter(|_| self.current.attempt().is_some()) else {
            return Vec::new();
        };
        if record.source == Source::Own {
            return vec![Request::Make(own_mistake(records))];
        }
        let (level, seed) = (records.puzzle_level(), self.next_seed.unwrap_or_default());
        let mut levels = vec![level];
        if record.moves_level() && !record.is_solved() && record.misses == 0 {
            levels.extend([level.after_clean_solve(), level.after_miss()]);
        }
        let (theme, kind) = self.theme_and_board();
        let spec =
            |level: PuzzleLevel| PuzzleSpec::Ladder { step: level.step(), theme, kind, seed };
        levels.into_iter().map(spec).map(Request::Make).collect()
    }

    /// What the puzzle is called, and the facts that go with that.
    pub fn title(&self, records: &Records) -> (Msg, Vec<Msg>) {
        let title = match (self.current.source, self.record(records)) {
            (Source::Daily, _) => {
                let day = Day(self.current.id);
                return (say::daily_title(day.daily_number()), daily_details(day, records));
            }
            (Source::Retry, _) => return (say::second_try(), Vec::new()),
            (Source::Own, _) => say::own_mistakes(),
            (Source::Theme, Some(&PuzzleRecord { theme: Some(it), .. })) => say::theme_name(it),
            (Source::Board, Some(record)) if !record.moves_level() => say::board_name(record.kind),
            (Source::Ladder, _) | (Source::Board, Some(_)) => level(records),
            _ => say::puzzle_title(),
        };
        (title, vec![say::puzzles_solved(records.puzzles_solved())])
    }

    pub fn report(&self, board: &BoardState, records: &Records) -> Report {
        let Some(attempt) = self.current.attempt() else {
            return vec![say::making_puzzle()].into();
        };
        let praise =
            if self.record(records).is_some() { say::puzzle_solved() } else { say::did_it() };
        let goal = |attempt: &Attempt| {
            let kind = attempt.game.kind();
            let needs_rule = kind.spec().lines_lose || is_new_board(kind, records);
            attempt.goal().into_iter().chain(needs_rule.then(|| say::board_goal(kind))).collect()
        };
        attempt.report(board.animation_words().unwrap_or_default(), praise, goal)
    }

    /// The streak, once a daily is solved.
    pub fn remark(&self, common: &Common) -> Option<Msg> {
        self.solved_daily(&common.records)?;
        let is_solved = self.progress(&common.records) == Some(Progress::Solved);
        let streak = common.records.daily_streak(common.now.today);
        (is_solved && streak > 0).then(|| say::daily_streak(streak))
    }

    pub fn suggestions(&self, records: &Records) -> Suggestions {
        use Suggestion::{
            BackToReview, Easier, Harder, NextPuzzle, SendResult, ShowAnswer, TryAgain,
        };
        let Some(attempt) = self.current.attempt() else { return Suggestions::default() };
        let next = if self.current.is_retry() { BackToReview } else { NextPuzzle };
        let moves_level = self.record(records).is_some_and(PuzzleRecord::moves_level);
        match attempt.stage {
            Stage::Solved | Stage::Shown if self.solved_daily(records).is_some() => {
                Suggestions::led_by(SendResult, &[next])
            }
            Stage::Solved => Suggestions::led_by(next, &[]),
            Stage::Failed => Suggestions::led_by(TryAgain, &[ShowAnswer]),
            // A daily is still there to be solved.
            Stage::Shown if self.current.source == Source::Daily => {
                Suggestions::led_by(TryAgain, &[])
            }
            Stage::Shown => Suggestions::led_by(next, &[TryAgain]),
            Stage::Turn if moves_level && attempt.undo_target().is_none() => {
                let level = records.puzzle_level();
                let others = Suggestions::wanted([
                    (level.easier().step() != level.step(), Easier),
                    (level.harder().step() != level.step(), Harder),
                ]);
                Suggestions { main: None, others: others.collect() }
            }
            Stage::Turn if self.current.source == Source::Daily && is_newcomer(records) => {
                Suggestions::optional(&[Suggestion::OwnLevel])
            }
            Stage::Turn if self.current.is_retry() => Suggestions::optional(&[next]),
            _ => Suggestions::default(),
        }
    }

    /// What a link to the puzzle holds. One from the player's games may have many answers, which a
    /// link cannot state, so it has none.
    pub fn link_target(&self, records: &Records) -> Option<Target> {
        if self.current.source == Source::Daily {
            return Some(Target::Daily(Some(Day(self.current.id))));
        }
        let puzzle = &self.current.attempt()?.puzzle;
        let is_from_game = self.record(records).is_none_or(|record| record.source == Source::Own);
        (matches!(puzzle.aim, Aim::WinIn(_) | Aim::Chain(_) | Aim::Save | Aim::Stop(_))
            && !is_from_game)
            .then(|| Target::Puzzle(Puzzle { theme: None, ..puzzle.clone() }))
    }

    /// The lines that go with the link to a solved daily. They give nothing away.
    pub fn share_text(&self, common: &Common) -> Vec<Msg> {
        let Some(record) = self.solved_daily(&common.records) else { return Vec::new() };
        let day = Day(record.id);
        let signs = [("💡", record.hints_read()), ("❌", record.misses), ("✅", 1)];
        let picture = signs.map(|(sign, count)| sign.repeat(count.min(8) as usize)).concat();
        let streak = common.records.daily_streak(common.now.today);

        let mut lines =
            vec![say::result_share_title(day.daily_number(), day), say::verbatim(&picture)];
        lines.extend(daily_result(day, &common.records));
        lines.extend((streak > 1).then(|| say::daily_streak(streak)));
        lines
    }
}

/// The player's level on the ladder.
pub fn level(records: &Records) -> Msg {
    say::puzzle_level(usize::from(records.puzzle_level().step()) + 1, PuzzleLevel::STEPS.into())
}

/// The latest puzzle that was left unsolved, apart from today's daily.
pub fn unfinished(records: &Records, today: Day) -> Option<&PuzzleRecord> {
    let open = records.puzzles().filter(|record| record.progress == Progress::Open);
    open.filter(|record| record.id != today.0).max_by_key(|record| record.timestamp)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeRecord {
    pub theme: Theme,
    pub missed: usize,
    pub tried: usize,
    /// Whether no other theme is missed more often.
    pub is_weakest: bool,
}

pub fn theme_records(records: &Records) -> Vec<ThemeRecord> {
    let counts: Vec<(usize, usize)> =
        Theme::VARIANTS.iter().map(|&theme| records.misses_of(theme)).collect();
    let miss_rate = |&(missed, tried): &(usize, usize)| missed * 1000 / tried.max(1);
    let worst = counts.iter().map(miss_rate).max();
    let record = |(&theme, count @ &(missed, tried))| {
        let is_weakest = missed > 0 && Some(miss_rate(count)) == worst;
        ThemeRecord { theme, missed, tried, is_weakest }
    };
    Theme::VARIANTS.iter().zip(&counts).map(record).collect()
}

/// Asks for a mistake from the player's latest games that has not been a puzzle yet.
pub(super) fn own_mistake(records: &Records) -> PuzzleSpec {
    let listed = records.latest_games().into_iter().filter(|game| !game.is_deleted());
    let own = (listed.take(GAMES_SEARCHED))
        .filter(|game| game.outcome.is_some() && game.setup.opponent != Opponent::Friend);
    let done = records.puzzles().filter(|record| record.source == Source::Own);
    PuzzleSpec::Own {
        games: own.filter_map(|record| Some((record.game()?, record.setup.you))).collect(),
        done: done.filter_map(|record| Some(record.puzzle()?.start)).collect(),
    }
}

/// Whether a board's rule is not Classic's, and the player has yet to meet it.
fn is_new_board(kind: Kind, records: &Records) -> bool {
    let Some(lesson) = Lesson::for_board(kind) else { return false };
    let solved = records.puzzles().filter(|puzzle| puzzle.is_solved()).map(|puzzle| puzzle.kind);
    let mut known = solved.chain(records.games().map(|game| game.setup.kind));
    records.stars(lesson) == 0 && !known.any(|it| it == kind)
}
