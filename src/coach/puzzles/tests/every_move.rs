//! Every claim and every move, against the reference solver: in all positions of the small boards,
//! and in endgames of the others.

use super::words::{assert_help_solves, judged};
use crate::coach::puzzles::say;
use crate::coach::testing::cold::check;
use crate::coach::testing::*;
use crate::engine::Verdict;
use crate::games::{Game, Kind};
use crate::protocol::{Aim, Progress, Puzzle};
use crate::rules::{Position, Square};
use crate::testing::{Reference, random_position, unfinished_positions};

/// How many moves of its own the side that plays `square` needs to win, if it can.
pub fn moves_to_win(position: &Position, square: Square, reference: &mut Reference) -> Option<u8> {
    match reference.verdict(position, square) {
        Verdict::Win(moves) => moves,
        _ => None,
    }
}

/// Whether a first move meets the aim.
pub fn meets(aim: Aim, position: &Position, square: Square, reference: &mut Reference) -> bool {
    let result = reference.score(position, square).signum();
    match aim {
        Aim::WinIn(most) => moves_to_win(position, square, reference).is_some_and(|n| n <= most),
        Aim::Best => result == reference.value(position).signum(),
        _ => result >= 0,
    }
}

fn check_position(
    kind: Kind,
    position: &Position,
    reference: &mut Reference,
    checker: &mut Checker,
) {
    let start = game_reaching(kind, position);
    let puzzle = |aim| Puzzle { start: start.clone(), aim, theme: None };
    let fastest = position.free().iter().filter_map(|s| moves_to_win(position, s, reference)).min();
    let saves = position.free().filter(|square| reference.score(position, square) >= 0);

    for moves in 1..=5 {
        let is_true = fastest == Some(moves);
        assert_eq!(check(&puzzle(Aim::WinIn(moves))).is_ok(), is_true, "{moves} in {start:?}");
    }
    assert_eq!(check(&puzzle(Aim::Save)).is_ok(), saves.len() == 1, "{start:?}");

    let defences = if saves.is_empty() { &[][..] } else { &[Aim::Save, Aim::Best, Aim::Hold] };
    for aim in fastest.map(Aim::WinIn).into_iter().chain(defences.iter().copied()) {
        for square in position.free().iter() {
            check_move(&puzzle(aim), &start.after(square), reference, checker);
        }
        if aim != Aim::Hold {
            assert_help_solves(&puzzle(aim), checker);
        }
    }
}

fn check_move(puzzle: &Puzzle, game: &Game, reference: &mut Reference, checker: &mut Checker) {
    let (before, square, after) = (at(&puzzle.start), game.last_move().unwrap(), at(game));
    let judgement = judged(puzzle, game, checker);
    let is_right = meets(puzzle.aim, &before, square, reference);
    assert_eq!(judgement.progress != Progress::Failed, is_right, "{square} in {puzzle:?}");

    let end = judgement.animation.last().unwrap();
    let result = reference.score(&before, square).signum();
    if let Some(&reply) = end.game.moves().get(game.len()) {
        assert_eq!(reference.score(&after, reply).signum(), -result, "{end:?}");
        if end.says.contains(&say::puzzle_miss_late()) {
            let (Aim::WinIn(moves), later) = (puzzle.aim, at(&end.game)) else { panic!("{end:?}") };
            let in_time = |square| meets(Aim::WinIn(moves - 1), &later, square, reference);
            assert!(result > 0 && !later.free().iter().any(in_time), "{end:?}");
        }
        let is_called_a_draw = end.says.contains(&say::puzzle_miss_no_win(after.turn()));
        assert_eq!(is_called_a_draw, !is_right && result == 0, "{end:?}");
    }
    assert!(result >= 0 || at(&end.game).is_over(), "the loss is not played out in {end:?}");
}

/// Checks the small boards' positions that pass `is_chosen`.
fn check_small_boards(is_chosen: fn(&Position) -> bool) {
    let mut checker = Checker::default();
    for kind in [Kind::Classic, Kind::Misere] {
        let mut reference = Reference::default();
        let positions = unfinished_positions(at(&Game::new(kind)).rules());
        for position in positions.iter().filter(|position| is_chosen(position)) {
            check_position(kind, position, &mut reference, &mut checker);
        }
    }
}

#[test]
fn every_move_on_the_small_boards_is_judged_truly_up_to_symmetry() {
    check_small_boards(stands_for_its_images);
}

#[test]
#[ignore = "slow"]
fn every_move_on_the_small_boards_is_judged_truly() {
    check_small_boards(|_| true);
}

fn check_endgames(seeds: u64, free: usize) {
    for kind in [Kind::Four, Kind::Five, Kind::Six] {
        let rules = at(&Game::new(kind)).rules();
        for seed in 0..seeds {
            let position = random_position(rules, rules.area() - free, seed);
            check_position(kind, &position, &mut Reference::default(), &mut Checker::default());
        }
    }
}

#[test]
fn every_move_in_endgames_on_the_bigger_boards_is_judged_truly() {
    check_endgames(6, 8);
}

#[test]
#[ignore = "slow"]
fn every_move_in_many_endgames_on_the_bigger_boards_is_judged_truly() {
    check_endgames(100, 10);
}
