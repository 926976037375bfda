use std::collections::HashSet;

use super::*;
use crate::coach::testing::cold::hint;
use crate::coach::testing::*;
use crate::engine::Solver;
use crate::games::{Kind, Line};
use crate::rules::{Outcome, Position};
use crate::testing::{Reference, random_position, square, unfinished_positions};

fn hinted(hint: &Hint) -> Square {
    assert_eq!(hint.answer.pointers[0].1, Pointer::Hint);
    hint.answer.pointers[0].0
}

/// Checks the hint and the wording of every other move that keeps the result.
fn check(kind: Kind, position: &Position, reference: &mut Reference, checker: &mut Checker) {
    let game = game_reaching(kind, position);
    let analysis = Solver::new().analyse(position, u64::MAX);
    let values: Vec<_> = analysis.verdicts().map(|(square, it)| (square, it.into())).collect();
    assert!(reference.best(position).contains(hinted(&hint(&game))), "{game:?}");

    let result = reference.value(position).signum();
    for square in position.free().filter(|s| reference.score(position, s).signum() == result).iter()
    {
        let hint = recommend(&game, square, &values);
        let named: Vec<_> = hint.answer.says.iter().flat_map(named_squares).collect();
        assert_eq!(named.len(), HashSet::<&Square>::from_iter(&named).len(), "twice in {hint:?}");
        assert!(length(&hint.idea) <= 110);
        checker.hint(&hint);
    }
}

#[test]
fn every_hint_on_the_small_boards_is_a_best_move_with_true_words() {
    for kind in [Kind::Classic, Kind::Misere] {
        let (reference, checker) = &mut Default::default();
        for position in unfinished_positions(at(&Game::new(kind)).rules()) {
            check(kind, &position, reference, checker);
        }
    }
}

#[test]
fn hints_on_the_bigger_boards_are_best_moves_with_true_words() {
    for kind in [Kind::Four, Kind::Five, Kind::Six] {
        let rules = at(&Game::new(kind)).rules();
        for seed in 100..115 {
            let (reference, checker) = &mut Default::default();
            check(kind, &random_position(rules, rules.area() - 8, seed), reference, checker);
        }
    }
}

#[test]
fn a_fork_is_shown_with_both_its_threats_and_their_lines() {
    let answer = hint(&Game::of(Kind::Classic, &[1, 5, 8, 2])).answer;
    let [four, seven, nine] = [4, 7, 9].map(square);
    assert_eq!(answer.says, [say::hint_play(seven), say::hint_forks(vec![four, nine], Mark::O)]);
    let threats = [(four, Pointer::Threat), (nine, Pointer::Threat)];
    assert_eq!(answer.pointers, [(seven, Pointer::Hint), threats[0], threats[1]]);
    assert_eq!(answer.lines, [Line(seven, nine), Line(square(1), seven)]);
}

#[test]
fn a_lost_position_still_blocks_and_offers_the_way_back() {
    let hint = hint(&Game::of(Kind::Classic, &[1, 2, 5, 9, 7]));
    assert_eq!(hint.idea, say::hint_idea_lost(Mark::X));
    assert!([3, 4].contains(&hinted(&hint).number()));
    assert_eq!(hint.way_back, Some(1));
}

#[test]
fn a_game_that_was_lost_from_the_first_move_has_no_way_back() {
    let hint = hint(&Game::of(Kind::Six, &[15, 1, 16]));
    assert_eq!((hint.idea, hint.way_back), (say::hint_idea_always_lost(Mark::X), None));
}

#[test]
fn the_hint_on_an_empty_six_by_six_is_the_fastest_win() {
    let says = hint(&Game::new(Kind::Six)).answer.says;
    assert_eq!(says, [say::hint_play(square(15)), say::hint_then_win_in(5)]);
}

#[test]
fn a_hint_that_takes_the_square_of_a_fork_names_it_once() {
    let says = hint(&Game::of(Kind::Classic, &[1, 5, 8])).answer.says;
    assert_eq!(says, [say::hint_play(square(7)), say::hint_takes_fork(Mark::X)]);
}

/// Follows hints as `you`, against every line of play.
fn assert_hints_never_lose(game: &Game, you: Mark, seen: &mut HashSet<Position>) {
    let position = at(game);
    if let Some(outcome) = position.outcome() {
        assert_ne!(outcome, Outcome::Won(you.other()), "{game:?}");
    } else if seen.insert(position) {
        let moves = if game.turn() == you { hinted(&hint(game)).into() } else { position.free() };
        moves.iter().for_each(|square| assert_hints_never_lose(&game.after(square), you, seen));
    }
}

#[test]
#[ignore = "slow"]
fn following_hints_never_loses_four_by_four() {
    for you in [Mark::X, Mark::O] {
        assert_hints_never_lose(&Game::new(Kind::Four), you, &mut HashSet::new());
    }
}
