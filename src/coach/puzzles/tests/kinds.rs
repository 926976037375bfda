//! Every kind of puzzle on the ladder, against the reference solvers as far as they reach.

use std::collections::HashSet;

use strum::VariantArray;

use super::every_move::meets;
use super::words::{assert_help_solves, judged};
use crate::coach::ladder::PuzzleLevel;
use crate::coach::puzzles::make::nearest;
use crate::coach::puzzles::{from_recipe, say};
use crate::coach::testing::cold::{check, make, puzzle_hint};
use crate::coach::testing::*;
use crate::engine::seeded;
use crate::games::{Kind, Ladder, Recipe};
use crate::protocol::{Aim, Progress, Puzzle, PuzzleSpec, Theme};
use crate::rules::{Position, Square, Squares};
use crate::testing::{Reference, ShallowReference};

/// The most free squares that the full reference is asked about.
const REACH: usize = 9;

pub fn plain_ladder() -> Ladder {
    *Kind::Classic.ladder()
}

/// Whether `square` starts a win within `moves`, in which every move but the last makes a threat.
fn forces_a_win(position: &Position, square: Square, moves: u8) -> bool {
    let (me, after) = (position.turn(), position.after(square));
    let threats = finishers(&after, me);
    let goes_on = |block| {
        let next = after.after(block);
        next.free().iter().any(|square| forces_a_win(&next, square, moves - 1))
    };
    moves > 1
        && !threats.is_empty()
        && finishers(&after, me.other()).is_empty()
        && (threats.has_many() || threats.iter().any(goes_on))
}

fn answer_to(puzzle: &Puzzle) -> Square {
    puzzle_hint(puzzle, &puzzle.start).answer.pointers[0].0
}

fn fits_theme(puzzle: &Puzzle, answer: Square) -> bool {
    let (position, me) = (at(&puzzle.start), puzzle.player());
    let (threats, blocks) =
        (finishers(&position.after(answer), me), finishers(&position, me.other()));
    match (puzzle.theme, puzzle.aim) {
        (Some(Theme::Finish), aim) => aim == Aim::WinIn(1),
        (theme, _) if position.rules().is_misere() => theme == Some(Theme::Quiet),
        (Some(Theme::Block), _) => blocks == answer.into(),
        (Some(Theme::Fork), _) => threats.has_many(),
        (Some(Theme::StopFork), _) => !fork_squares(&position, me.other()).is_empty(),
        (Some(Theme::Chain), Aim::WinIn(moves)) => forces_a_win(&position, answer, moves),
        (Some(Theme::Quiet), _) => threats.is_empty() && blocks.is_empty(),
        _ => false,
    }
}

/// Checks a puzzle that was made, with the shallow reference looking `sight` moves ahead where the
/// board is too open for the full one. Gives whether the reference saw every other move fail.
pub fn assert_is_true(puzzle: &Puzzle, sight: usize) -> bool {
    let position = at(&puzzle.start);
    assert_eq!(check(puzzle).as_ref(), Ok(puzzle));
    let answer = answer_to(puzzle);
    assert!(fits_theme(puzzle, answer), "{answer} in {puzzle:?}");

    let wins_within = ShallowReference::wins_within;
    if position.free().len() <= REACH {
        let mut reference = Reference::default();
        let mut answers =
            |aim| position.free().filter(|s| meets(aim, &position, s, &mut reference));
        assert_eq!(answers(puzzle.aim), answer.into(), "{puzzle:?}");
        if let Aim::WinIn(moves) = puzzle.aim {
            assert_eq!(answers(Aim::WinIn(moves - 1)), Squares::NONE, "{puzzle:?}");
        }
        true
    } else if let Aim::WinIn(moves) = puzzle.aim {
        let moves = usize::from(moves);
        let sooner = sight.min(moves - 1);
        assert!(sooner == 0 || wins_within(&position, sooner).is_empty(), "{puzzle:?}");
        assert!(moves > sight || wins_within(&position, moves) == answer.into(), "{puzzle:?}");
        moves <= sight
    } else {
        // It can show that the other moves lose, but never that the answer is safe for good.
        let loses_within = |square, moves| !wins_within(&position.after(square), moves).is_empty();
        assert!(!loses_within(answer, sight), "{puzzle:?}");
        let depth = if puzzle.theme == Some(Theme::Block) { 1 } else { sight };
        let loses = |square| (1..=depth).any(|moves| loses_within(square, moves));
        let others_lose = (position.free() - answer).iter().all(loses);
        assert!(others_lose || depth > 1, "{puzzle:?}");
        others_lose
    }
}

/// Makes and checks a puzzle, solves it by its hints, and tries one other move.
fn check_recipe(recipe: Recipe, seed: u64, sight: usize) -> bool {
    let (puzzle, checker) =
        (from_recipe(&mut engines(), recipe, &mut seeded(seed)), &mut Checker::default());
    let made = (puzzle.start.kind(), puzzle.aim, puzzle.theme);
    assert_eq!(made, (recipe.kind, recipe.aim, recipe.theme));
    assert_help_solves(&puzzle, checker);

    let answer = answer_to(&puzzle);
    let wrong = (at(&puzzle.start).free() - answer).iter().cycle().nth(seed as usize).unwrap();
    assert_eq!(judged(&puzzle, &puzzle.start.after(wrong), checker).progress, Progress::Failed);
    assert_is_true(&puzzle, sight)
}

#[test]
fn every_kind_of_puzzle_has_one_answer_and_the_theme_that_it_says() {
    for (seed, &recipe) in (0..).zip(plain_ladder().into_iter().flatten()) {
        check_recipe(recipe, seed, 4);
    }
}

#[test]
#[ignore = "slow"]
fn many_puzzles_of_every_kind_are_true() {
    for &recipe in plain_ladder().into_iter().flatten() {
        // The reference takes seconds to look five moves ahead.
        let count = if matches!(recipe.aim, Aim::WinIn(5..)) { 3 } else { 20 };
        let reached = (100..100 + count).filter(|&seed| check_recipe(recipe, seed, 5)).count();
        println!("{}: the reference reached {reached} of {count}", recipe.name());
    }
}

/// How many of 20 puzzles differ by more than a turn or a flip.
fn variety(step: u8, kind: Option<Kind>) -> usize {
    let image = |seed| {
        let start = make(&PuzzleSpec::Ladder { step, theme: None, kind, seed }).unwrap().start;
        (start.kind(), least_image(&at(&start)))
    };
    (0..20).map(image).collect::<HashSet<_>>().len()
}

#[test]
fn no_step_and_no_small_board_keeps_to_a_few_positions() {
    for step in 0..PuzzleLevel::STEPS {
        assert!(variety(step, None) >= 15, "step {step}");
    }
    for kind in [Kind::Classic, Kind::Misere] {
        assert!(variety(PuzzleLevel::STEPS - 1, Some(kind)) >= 7, "{kind:?}");
    }
}

#[test]
fn a_beginner_starts_with_a_win_in_one() {
    for seed in 0..10 {
        let spec = PuzzleSpec::Ladder {
            step: PuzzleLevel::default().step(),
            theme: None,
            kind: None,
            seed,
        };
        assert_eq!(make(&spec).unwrap().aim, Aim::WinIn(1));
    }
}

#[test]
fn every_theme_and_board_can_be_chosen_from_every_step() {
    let random = &mut seeded(0);
    for step in 0..=PuzzleLevel::STEPS {
        for &theme in Theme::VARIANTS {
            assert_eq!(nearest(step, Some(theme), None, random).unwrap().theme, Some(theme));
        }
        for &kind in Kind::VARIANTS {
            assert_eq!(nearest(step, None, Some(kind), random).unwrap().kind, kind);
        }
    }
    let (theme, kind) = (Some(Theme::Fork), Some(Kind::Misere));
    assert_eq!(
        make(&PuzzleSpec::Ladder { step: 0, theme, kind, seed: 0 }),
        Err(say::puzzle_no_such_kind())
    );
}

#[test]
fn an_order_gives_the_same_puzzle_each_time_and_another_seed_another() {
    let made =
        |seed| make(&PuzzleSpec::Ladder { step: 5, theme: None, kind: Some(Kind::Five), seed });
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
}
