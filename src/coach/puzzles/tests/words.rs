//! Checks the judge's animations, and that the help solves a puzzle.

use crate::coach::testing::cold::{judge, puzzle_hint, solution};
use crate::coach::testing::*;
use crate::games::Game;
use crate::protocol::{Aim, Judgement, Pointer, Progress, Puzzle};
use crate::rules::Outcome;

/// Judges the move that ends `game`, and checks the animation.
pub fn judged(puzzle: &Puzzle, game: &Game, checker: &mut Checker) -> Judgement {
    let judgement = judge(puzzle, game);
    let mut shown = game;
    for scene in &judgement.animation {
        assert!(scene.game.continues(shown) && scene.game.len() <= shown.len() + 1, "{scene:?}");
        shown = &scene.game;
    }
    checker.answer(puzzle, game, &judgement.animation);
    let end = judgement.animation.last().expect("an animation is never empty");
    let is_blamed = end.pointers.contains(&(game.last_move().unwrap(), Pointer::Mistake));
    assert_eq!(is_blamed, judgement.progress == Progress::Failed, "{end:?}");

    if judgement.progress == Progress::Open {
        let threats = finishers(&at(game), puzzle.player());
        let resists = threats.is_empty() || threats.contains(end.game.last_move().unwrap());
        assert!(resists || at(game).rules().is_misere(), "nothing was blocked in {end:?}");
    }
    judgement
}

/// Following the hints solves it in time, and in the very way that its solution shows.
pub fn assert_help_solves(puzzle: &Puzzle, checker: &mut Checker) {
    let mut game = puzzle.start.clone();
    loop {
        let hint = puzzle_hint(puzzle, &game);
        checker.hint(&hint);
        assert_eq!((hint.way_back, hint.answer.pointers[0].1), (None, Pointer::Hint));
        let mut judgement = judged(puzzle, &game.after(hint.answer.pointers[0].0), checker);
        game = judgement.animation.pop().unwrap().game;
        match judgement.progress {
            Progress::Open => {}
            Progress::Solved => break,
            Progress::Failed => panic!("the hint fails in {game:?} of {puzzle:?}"),
        }
    }
    if let Aim::WinIn(moves) = puzzle.aim {
        assert_eq!(at(&game).outcome(), Some(Outcome::Won(puzzle.player())));
        // A defender who holds out as long as it can makes the win take every one of its moves.
        assert_eq!((game.len() - puzzle.start.len()).div_ceil(2), usize::from(moves), "{game:?}");
    }
    let animation = solution(puzzle);
    checker.answer(puzzle, &animation[1].game, &animation);
    assert!(animation.iter().map(|scene| scene.game.len()).eq(puzzle.start.len()..=game.len()));
    assert_eq!(animation[1].game, game.truncated(puzzle.start.len() + 1));
}
