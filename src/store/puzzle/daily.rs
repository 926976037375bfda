//! How hard a daily puzzle is, and who is invited to try it.
//!
//! The daily is the same for everyone, so it cannot follow the player's level as the ladder does.

use crate::coach::ladder::PuzzleLevel;
use crate::protocol::{Day, Msg};
use crate::records::{Records, Source};
use crate::store::say;

/// The step of the ladder that has the same kind of puzzle as the daily, from Monday to Sunday.
const STEPS: [u8; 7] = [EASIEST_STEP, 5, 4, 5, 6, 6, 7];
const EASIEST_STEP: u8 = 3;

/// Whether to draw the player's attention to today's puzzle. It is not advertised to someone who
/// has neither solved a daily nor climbed the ladder as far as the easiest one.
pub fn is_daily_waiting(records: &Records, today: Day) -> bool {
    !is_newcomer(records) && !records.is_daily_solved(today)
}

/// Whether every daily is likely to be too hard for the player.
pub(super) fn is_newcomer(records: &Records) -> bool {
    records.puzzle_level().step() < EASIEST_STEP
        && !records.puzzles().any(|it| it.source == Source::Daily && it.is_solved())
}

/// The tries and hints that a solved daily took.
pub fn daily_result(day: Day, records: &Records) -> Option<Msg> {
    let record = records.puzzle(day.0).filter(|record| record.is_solved())?;
    let tries = (record.misses as usize).saturating_add(1);
    Some(say::daily_result(tries, record.hints_read() as usize))
}

/// A daily's date, and then its result or, until it is solved, how hard it is.
pub fn daily_details(day: Day, records: &Records) -> Vec<Msg> {
    vec![say::date(day), daily_result(day, records).unwrap_or_else(|| difficulty(day, records))]
}

fn difficulty(day: Day, records: &Records) -> Msg {
    let step = STEPS[day.weekday() as usize];
    let describe =
        if step > records.puzzle_level().step() { say::hard_level } else { say::puzzle_level };
    describe(usize::from(step) + 1, PuzzleLevel::STEPS.into())
}
