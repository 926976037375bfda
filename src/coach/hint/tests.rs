use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::coach::testing::cold::hint;
use crate::coach::testing::*;
use crate::engine::{Solver, Verdict};
use crate::games::{Kind, Line};
use crate::rules::{Outcome, Position, Squares};
use crate::testing::{Reference, random_position, square, unfinished_positions};

fn hinted(hint: &Hint) -> Square {
    assert_eq!(hint.answer.pointers[0].1, Pointer::Hint);
    hint.answer.pointers[0].0
}

/// Whether every way to play on is a draw.
fn ends_drawn(position: &Position) -> bool {
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Draw,
        None => position.free().iter().all(|square| ends_drawn(&position.after(square))),
    }
}

/// Whether a sentence of the hint for `square` is true.
fn is_true(said: &Msg, position: &Position, square: Square, reference: &mut Reference) -> bool {
    let (me, other, after) = (position.turn(), position.turn().other(), position.after(square));
    let (score, verdict) = (reference.score(position, square), reference.verdict(position, square));
    let named: Squares = named_squares(said).into_iter().collect();
    let within = |squares: Squares| (named - squares).is_empty();
    let threats = finishers(&after, me);
    match key(said) {
        "hint_play" => named == square.into(),
        "hint_idea_win" | "hint_wins" => after.outcome() == Some(Outcome::Won(me)),
        "hint_idea_lost" | "hint_try" => reference.value(position) < 0,
        "hint_no_safe_square" => finishers(position, me) == position.free(),
        "hint_idea_block" | "hint_blocks" => finishers(position, other).contains(square),
        "hint_idea_fork" | "hint_forks" => {
            threats.has_many() && within(threats) && finishers(&after, other).is_empty()
        }
        "hint_idea_corner" | "hint_corners" => {
            finishers(&after, other) == after.free() && score > 0
        }
        "hint_idea_stop_fork" | "hint_stops_fork" => {
            let forks = fork_squares(position, other);
            !forks.is_empty() && within(forks) && fork_squares(&after, other).is_empty()
        }
        "hint_takes_fork" => {
            fork_squares(position, other).contains(square) && fork_squares(&after, other).is_empty()
        }
        "hint_idea_only" | "hint_only" => {
            score == 0 && after.free().iter().all(|s| reference.score(position, s) < 0)
        }
        "hint_idea_force" | "hint_forces" => threats.len() == 1 && within(threats),
        "hint_idea_build" | "hint_builds" | "hint_then_win" => score > 0,
        "hint_then_win_in" => {
            let Verdict::Win(Some(moves)) = verdict else { return false };
            *said == say::hint_then_win_in(usize::from(moves) - 1)
        }
        "hint_idea_avoid" | "hint_avoids" => {
            let fatal = finishers(position, me);
            !fatal.is_empty() && within(fatal - square)
        }
        "hint_idea_hold" | "hint_idea_misere" | "hint_then_draw" => score == 0,
        "hint_idea_over" | "hint_over" => ends_drawn(position),
        _ => false,
    }
}

/// Checks the hint and the wording of every other move that keeps the result. Gives the keys used.
fn check(kind: Kind, position: &Position, reference: &mut Reference) -> Vec<String> {
    let game = game_reaching(kind, position);
    let analysis = Solver::new().analyse(position, u64::MAX);
    let values: Vec<_> = analysis.verdicts().map(|(square, it)| (square, it.into())).collect();
    assert!(reference.best(position).contains(hinted(&hint(&game))), "{game:?}");

    let result = reference.value(position).signum();
    let mut keys = Vec::new();
    for square in position.free().filter(|s| reference.score(position, s).signum() == result).iter()
    {
        let hint = recommend(&game, square, &values);
        let named: Vec<_> = hint.answer.says.iter().flat_map(named_squares).collect();
        assert_eq!(named.len(), HashSet::<&Square>::from_iter(&named).len(), "twice in {hint:?}");
        assert_scene_is_sound(&hint.answer);
        assert!(named_squares(&hint.idea).is_empty() && length(&hint.idea) <= 110);
        for said in hint.answer.says.iter().chain([&hint.idea]) {
            assert!(is_true(said, position, square, reference), "{said:?} in {hint:?}");
            keys.push(key(said).to_owned());
        }
    }
    keys
}

#[test]
fn every_hint_on_the_small_boards_is_a_best_move_with_true_words() {
    let mut used = BTreeSet::new();
    for kind in [Kind::Classic, Kind::Misere] {
        let mut reference = Reference::default();
        for position in unfinished_positions(at(&Game::new(kind)).rules()) {
            used.extend(check(kind, &position, &mut reference));
        }
    }
    let keys = say::SIGNATURES.iter().filter_map(|signature| signature.split(' ').next());
    let unused: Vec<_> = keys.filter(|&k| k.starts_with("hint_") && !used.contains(k)).collect();
    // These need a board that is lost from the start, marks that vanish, or a win of unknown
    // length.
    let elsewhere = "hint_idea_always_lost hint_idea_trap hint_idea_no_block hint_traps hint_no_block hint_then_win";
    assert_eq!(unused.join(" "), elsewhere);
}

#[test]
fn hints_on_the_bigger_boards_are_best_moves_with_true_words() {
    for kind in [Kind::Four, Kind::Five, Kind::Six] {
        let rules = at(&Game::new(kind)).rules();
        for seed in 100..115 {
            check(kind, &random_position(rules, rules.area() - 8, seed), &mut Reference::default());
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
