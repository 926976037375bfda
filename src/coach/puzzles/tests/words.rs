//! Holds the judge's animations against the rules. Nothing here needs a solver, so it suits any
//! board.

use std::collections::BTreeSet;

use crate::coach::puzzles::say;
use crate::coach::testing::cold::{judge, puzzle_hint, solution};
use crate::coach::testing::*;
use crate::games::Game;
use crate::protocol::{Aim, Judgement, Msg, Pointer, Progress, Puzzle, Scene};
use crate::rules::Outcome;

/// The keys of the sentences that have been checked.
pub type Heard = BTreeSet<String>;

/// Whether a sentence about the player's move that ends `game` fits the scene that it is said over.
fn is_true(said: &Msg, scene: &Scene, puzzle: &Puzzle, game: &Game) -> bool {
    let (player, other, end) = (puzzle.player(), puzzle.player().other(), at(&scene.game));
    let ago = |moves: usize| at(&scene.game.truncated(scene.game.len() - moves));
    let (tried, last) = (game.last_move().unwrap(), scene.game.last_move().unwrap());
    let has_won = |mark| end.outcome() == Some(Outcome::Won(mark));
    let is_cornered = |mark| finishers(&ago(1), mark) == ago(1).free();
    let is_reply = scene.game.len() == game.len() + 1;
    let left = match puzzle.aim {
        Aim::WinIn(moves) => usize::from(moves) - (game.len() - puzzle.start.len()).div_ceil(2),
        _ => 0,
    };
    let (fits, sentence) = match key(said) {
        "puzzle_go_on" => (is_reply && left > 0, say::puzzle_go_on(other, last, left)),
        "puzzle_your_turn" => (is_reply, say::puzzle_your_turn(other, last)),
        "puzzle_right" => (true, say::puzzle_right(tried)),
        "puzzle_wrong" => (true, say::puzzle_wrong(tried)),
        "puzzle_end_line" => (has_won(player), say::puzzle_end_line()),
        "puzzle_end_fork" => {
            let threats = finishers(&ago(2), player);
            let blocked_one = (threats - ago(1).free()).len() == 1;
            (has_won(player) && threats.has_many() && blocked_one, say::puzzle_end_fork(other))
        }
        "puzzle_end_cornered" => {
            (has_won(player) && is_cornered(other), say::puzzle_end_cornered(other, last))
        }
        "puzzle_end_draw" => (end.outcome() == Some(Outcome::Draw), say::puzzle_end_draw(other)),
        "puzzle_miss_draw" => (end.outcome() == Some(Outcome::Draw), say::puzzle_miss_draw()),
        "puzzle_miss_wins" => (has_won(other) && is_reply, say::puzzle_miss_wins(other, last)),
        "puzzle_miss_fork" => {
            let forked = finishers(&ago(2), other).has_many();
            (has_won(other) && forked, say::puzzle_miss_fork(other, last))
        }
        "puzzle_miss_blocks" => {
            (finishers(&ago(1), player).contains(last), say::puzzle_miss_blocks(other, last))
        }
        "puzzle_miss_answers" => (is_reply, say::puzzle_miss_answers(other, last)),
        "puzzle_miss_line" => (has_won(other) && scene.game == *game, say::puzzle_miss_line()),
        "puzzle_miss_cornered" => {
            (has_won(other) && is_cornered(player), say::puzzle_miss_cornered(last))
        }
        // `every_move` checks the two that need a solver, and the reviews' and hints' tests theirs.
        _ => return true,
    };
    fits && *said == sentence
}

/// Judges the move that ends `game`, and checks the animation.
pub fn judged(puzzle: &Puzzle, game: &Game, heard: &mut Heard) -> Judgement {
    let judgement = judge(puzzle, game);
    let mut shown = game;
    for scene in &judgement.animation {
        assert_scene_is_sound(scene);
        assert!(scene.game.continues(shown) && scene.game.len() <= shown.len() + 1, "{scene:?}");
        shown = &scene.game;
        for said in &scene.says {
            assert!(is_true(said, scene, puzzle, game), "{said:?} in {scene:?} of {puzzle:?}");
            heard.insert(key(said).into());
        }
    }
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
pub fn assert_help_solves(puzzle: &Puzzle, heard: &mut Heard) {
    let mut game = puzzle.start.clone();
    loop {
        let hint = puzzle_hint(puzzle, &game);
        assert_scene_is_sound(&hint.answer);
        assert_eq!((hint.way_back, hint.answer.pointers[0].1), (None, Pointer::Hint));
        let mut judgement = judged(puzzle, &game.after(hint.answer.pointers[0].0), heard);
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
    animation.iter().for_each(assert_scene_is_sound);
    assert!(animation.iter().map(|scene| scene.game.len()).eq(puzzle.start.len()..=game.len()));
    assert_eq!(animation[1].game, game.truncated(puzzle.start.len() + 1));
}
