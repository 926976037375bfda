//! A page of proved puzzles that practise one lesson.

use std::iter::{repeat, repeat_n};

use super::daily::transformed;
use super::make::{from_recipe, nearest};
use super::proof::Prover;
use crate::engine::{Random, seeded};
use crate::games::{Engines, Game, Kind, Recipe};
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
        Lesson::Five => (Kind::Gomoku, [0, 0, 0, 1, 1, 1]),
        Lesson::OpenThree => (Kind::Gomoku, [1, 2, 2, 2, 2, 2]),
        Lesson::DoubleThree => (Kind::Gomoku, [3; 6]),
        Lesson::Chain => (Kind::Gomoku, [4, 4, 4, 6, 6, 7]),
    }
}

/// How many puzzles are tried on one board for one place on the sheet.
const TRIES: usize = 20;

/// Six different positions, each with exactly one right move. Turning or mirroring a position does
/// not make it different. Classic has only a few of some kinds, so larger boards fill the sheet.
pub fn worksheet(engines: &mut Engines, lesson: Lesson, seed: u32) -> Vec<Exercise> {
    let ((kind, steps), random) = (plan(lesson), &mut seeded(seed.into()));
    let mut sheet: Vec<Exercise> = Vec::new();
    for step in steps {
        let Some(recipe) = nearest(step, None, Some(kind), random) else { continue };
        let larger = nearest(step, recipe.theme, Some(Kind::Five), random);
        let recipes = repeat_n(recipe, TRIES)
            .chain(repeat(larger.filter(|_| kind == Kind::Classic).unwrap_or(recipe)));
        let exercise = recipes
            .take(10 * TRIES)
            .filter_map(|recipe| exercise(engines, recipe, random))
            .find(|new| sheet.iter().all(|old| !is_alike(&old.puzzle.start, &new.puzzle.start)));
        sheet.extend(exercise);
    }
    sheet
}

fn exercise(engines: &mut Engines, recipe: Recipe, random: &mut Random) -> Option<Exercise> {
    let puzzle = from_recipe(engines, recipe, random);
    let prover = &mut Prover::for_puzzle(engines, &puzzle);
    let answer = *prover.answers(&puzzle.start.position(), puzzle.aim, 1).ok()?.first()?;
    Some(Exercise { puzzle, answer })
}

/// Whether two games end in the same position, perhaps after turning or mirroring a small board.
fn is_alike(one: &Game, other: &Game) -> bool {
    let images = (1..8).filter_map(|symmetry| transformed(one, symmetry));
    images.chain([one.clone()]).any(|image| image.position() == other.position())
}
