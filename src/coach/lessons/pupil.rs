//! A simulated pupil for tests, who knows only the course's sentences and follows them literally.

use std::collections::HashSet;

use strum::VariantArray;

use super::lesson;
use crate::coach::testing::{at, finishers, fork_squares, key};
use crate::games::{Game, Kind};
use crate::protocol::Lesson;
use crate::rules::{Mark, Outcome, Position, Squares};
use crate::testing::square;

pub const RULES: [&str; 6] = [
    "lesson_win",
    "lesson_block",
    "lesson_fork",
    "lesson_stop_fork",
    "lesson_do_force",
    "lesson_opening",
];

/// The squares that a rule tells the side to move to take. Empty if the rule does not apply, or if
/// the sentence is not a rule.
pub fn told_by(sentence: &str, position: &Position) -> Squares {
    let (me, other) = (position.turn(), position.turn().other());
    let (wins, blocks) = (finishers(position, me), finishers(position, other));
    let is_quiet = wins.is_empty() && blocks.is_empty();
    let dangers = fork_squares(position, other);
    match sentence {
        "lesson_win" => wins,
        "lesson_block" if wins.is_empty() => blocks,
        "lesson_fork" if is_quiet => fork_squares(position, me),
        "lesson_stop_fork" if is_quiet && dangers.len() == 1 => dangers,
        "lesson_do_force" if is_quiet && dangers.has_many() => position.free().filter(|square| {
            let must_block = finishers(&position.after(square), me);
            !must_block.is_empty() && !must_block.intersects(dangers)
        }),
        "lesson_opening" if position.marks(me).is_empty() => middle_or_corners(position),
        _ => Squares::NONE,
    }
}

pub fn middle_or_corners(position: &Position) -> Squares {
    match position.mark_at(square(5)) {
        None => square(5).into(),
        Some(_) => position.free() & [1, 3, 7, 9].map(square).into_iter().collect(),
    }
}

/// The pupil obeys any one of the sentences that apply, and plays anywhere at all when none does.
pub fn choices(known: &[&str], position: &Position) -> Squares {
    let told: Squares = known.iter().map(|sentence| told_by(sentence, position)).collect();
    if told.is_empty() { position.free() } else { told }
}

/// Whether any play can beat the pupil.
fn can_lose(position: Position, pupil: Mark, known: &[&str], seen: &mut HashSet<Position>) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Won(pupil.other());
    }
    let moves = if position.turn() == pupil { choices(known, &position) } else { position.free() };
    seen.insert(position) && moves.iter().any(|s| can_lose(position.after(s), pupil, known, seen))
}

fn loses_either_side(known: &[&str]) -> bool {
    let empty = at(&Game::new(Kind::Classic));
    [Mark::X, Mark::O].into_iter().any(|pupil| can_lose(empty, pupil, known, &mut HashSet::new()))
}

#[test]
fn a_pupil_who_follows_only_the_words_before_the_exam_never_loses() {
    let mut heard = Vec::new();
    for course in
        Lesson::VARIANTS.iter().take_while(|&&name| name != Lesson::Exam).map(|&n| lesson(n))
    {
        heard.extend(course.idea.into_iter().flat_map(|scene| scene.says));
        heard.extend(course.steps.into_iter().map(|step| step.goal));
    }
    assert!(!loses_either_side(&heard.iter().map(key).collect::<Vec<_>>()));
}

#[test]
fn a_pupil_who_skips_any_rule_of_defence_can_lose() {
    for skipped in ["lesson_block", "lesson_stop_fork", "lesson_do_force", "lesson_opening"] {
        let known: Vec<&str> = RULES.into_iter().filter(|&rule| rule != skipped).collect();
        assert!(loses_either_side(&known), "{skipped} is not needed");
    }
}
