//! "From my games".

use super::every_move::meets;
use super::words::{assert_help_solves, judged};
use crate::coach::puzzles::say;
use crate::coach::testing::cold::{check, make};
use crate::coach::testing::*;
use crate::games::{Game, Kind, Mark};
use crate::protocol::{Aim, Progress, Puzzle, PuzzleSpec, Theme};
use crate::testing::Reference;

/// Every puzzle that one side's play in a game gives, in the order that they are offered.
fn puzzles_from(game: &Game, side: Mark) -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    loop {
        let done = puzzles.iter().map(|puzzle| puzzle.start.clone()).collect();
        match make(&PuzzleSpec::Own { games: vec![(game.clone(), side)], done }) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(why) => {
                assert_eq!(why, say::puzzle_no_mistakes());
                return puzzles;
            }
        }
    }
}

#[test]
fn a_win_in_one_passed_over_becomes_a_puzzle_once() {
    let game = Game::of(Kind::Classic, &[1, 2, 5, 3, 7, 8, 4]);
    let puzzle =
        Puzzle { start: game.truncated(4), aim: Aim::WinIn(1), theme: Some(Theme::Finish) };
    assert_eq!(puzzles_from(&game, Mark::X), [puzzle]);
}

#[test]
fn a_game_with_no_proved_mistake_is_passed_over_for_the_next() {
    let drawn = Game::of(Kind::Classic, &[5, 1, 9, 3, 2, 8, 4, 6, 7]);
    let lost = Game::of(Kind::Classic, &[1, 5, 2, 9, 3]);
    let games = [Game::of(Kind::Ultimate, &[55, 51]), drawn, lost.clone()].map(|it| (it, Mark::O));
    let puzzle = Puzzle { start: lost.truncated(3), aim: Aim::Save, theme: Some(Theme::Block) };
    assert_eq!(make(&PuzzleSpec::Own { games: games.into(), done: Vec::new() }), Ok(puzzle));
}

#[test]
fn the_puzzles_from_a_small_game_are_exactly_its_mistakes() {
    for kind in [Kind::Classic, Kind::Misere] {
        let mut reference = Reference::default();
        for (seed, side) in (0..300).zip([Mark::X, Mark::O].into_iter().cycle()) {
            let game = seeded_game(kind, 5, seed);
            let puzzles = puzzles_from(&game, side);
            for (index, &played) in game.moves().iter().enumerate() {
                let (start, before) = (game.truncated(index), at(&game.truncated(index)));
                let mut meets = |aim, square| meets(aim, &before, square, &mut reference);
                let had_win_in_one = before.free().iter().any(|it| meets(Aim::WinIn(1), it));
                let is_mistake =
                    !meets(Aim::Best, played) || had_win_in_one && !meets(Aim::WinIn(1), played);
                let puzzle = puzzles.iter().find(|puzzle| puzzle.start == start);
                assert_eq!(puzzle.is_some(), is_mistake && start.turn() == side, "{start:?}");
                if let Some(&Puzzle { aim, .. }) = puzzle {
                    assert!(!meets(aim, played) && before.free().iter().any(|it| meets(aim, it)));
                }
            }
        }
    }
}

#[test]
fn a_puzzle_from_a_big_game_can_be_shared_and_solved_but_not_by_the_same_move() {
    for kind in [Kind::Four, Kind::Five, Kind::Six] {
        let games = (0..4).map(|seed| seeded_game(kind, 7, seed));
        let mut count = 0;
        for game in games {
            for puzzle in puzzles_from(&game, Mark::O).into_iter().take(2) {
                let (again, checker) =
                    (game.truncated(puzzle.start.len() + 1), &mut Checker::default());
                assert!(check(&puzzle).is_ok(), "{puzzle:?}");
                assert_eq!(
                    judged(&puzzle, &again, checker).progress,
                    Progress::Failed,
                    "{puzzle:?}"
                );
                assert_help_solves(&puzzle, checker);
                count += 1;
            }
        }
        assert!(count > 0, "no puzzle on {kind:?}");
    }
}
