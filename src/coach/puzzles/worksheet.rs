//! A page of proved puzzles that practise one lesson.

use std::iter::repeat_with;

use super::make::{from_recipe, nearest};
use super::proof::Prover;
use crate::engine::seeded;
use crate::games::{Engines, Kind};
use crate::protocol::{Exercise, Lesson};

/// The board of a lesson's puzzles, and the step of the ladder that each one comes from.
const fn plan(lesson: Lesson) -> (Kind, [u8; 6]) {
    match lesson {
        Lesson::Win => (Kind::Classic, [0; 6]),
        Lesson::Block => (Kind::Classic, [1; 6]),
        Lesson::Fork => (Kind::Classic, [2; 6]),
        Lesson::StopFork => (Kind::Classic, [3; 6]),
        // These punish a weak start.
        Lesson::Opening => (Kind::Classic, [4; 6]),
        Lesson::Exam => (Kind::Classic, [0, 1, 2, 2, 3, 3]),
        Lesson::Misere => (Kind::Misere, [1, 1, 2, 2, 4, 4]),
        Lesson::Four => (Kind::Five, [1, 2, 3, 3, 4, 5]),
        Lesson::Vanishing => (Kind::Vanishing, [0, 0, 1, 1, 2, 3]),
        Lesson::Ultimate => (Kind::Ultimate, [0, 0, 0, 1, 1, 2]),
        Lesson::Sending | Lesson::Sacrifice | Lesson::UltimateOpening => {
            (Kind::Ultimate, [1, 2, 2, 3, 3, 4])
        }
    }
}

/// Six different positions, each with exactly one right move.
pub fn worksheet(engines: &mut Engines, lesson: Lesson, seed: u32) -> Vec<Exercise> {
    let ((kind, steps), random) = (plan(lesson), &mut seeded(seed.into()));
    let mut sheet: Vec<Exercise> = Vec::new();
    for step in steps {
        let Some(recipe) = nearest(step, None, Some(kind), random) else { continue };
        let exercises = repeat_with(|| {
            let puzzle = from_recipe(engines, recipe, random);
            let answers = Prover::for_puzzle(engines, &puzzle).answers(
                &puzzle.start.position(),
                puzzle.aim,
                1,
            );
            Some(Exercise { answer: *answers.ok()?.first()?, puzzle })
        });
        let is_new = |new: &Exercise| {
            sheet.iter().all(|old| old.puzzle.start.position() != new.puzzle.start.position())
        };
        let exercise = exercises.flatten().find(is_new);
        sheet.extend(exercise);
    }
    sheet
}
