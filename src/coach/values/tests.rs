use super::*;
use crate::coach::testing::cold::values;
use crate::coach::testing::{at, game_reaching};
use crate::engine::book;
use crate::games::{Kind, Value};
use crate::rules::{Mark, Outcome, Position, Squares};
use crate::testing::{Reference, ShallowReference, random_position, unfinished_positions};

fn assert_matches_reference(kind: Kind, position: &Position, reference: &mut Reference) {
    let values = values(&game_reaching(kind, position), &mut |_| ());
    let expected = position.free().iter().map(|s| (s, reference.verdict(position, s).into()));
    assert_eq!(values.each, expected.collect::<Vec<_>>(), "{position:?}");

    let end = values.lines[0].iter().fold(*position, |position, &square| {
        assert!(reference.best(&position).contains(square), "{square} in {position:?}");
        position.after(square)
    });
    assert!(end.is_over(), "the line stops short in {position:?}");
}

#[test]
fn every_small_position_has_the_reference_values_and_a_best_line() {
    for kind in [Kind::Classic, Kind::Misere] {
        let mut reference = Reference::default();
        for position in unfinished_positions(at(&Game::new(kind)).rules()) {
            assert_matches_reference(kind, &position, &mut reference);
        }
    }
}

#[test]
fn endgames_on_the_bigger_boards_have_the_reference_values_and_a_best_line() {
    for kind in [Kind::Four, Kind::Five, Kind::Six] {
        let rules = at(&Game::new(kind)).rules();
        for seed in 0..10 {
            let position = random_position(rules, rules.area() - 8, seed);
            assert_matches_reference(kind, &position, &mut Reference::default());
        }
    }
}

#[test]
fn on_an_open_board_the_near_wins_are_those_of_the_shallow_reference() {
    let mut wins = 0;
    for seed in 0..6 {
        let position = random_position(at(&Game::new(Kind::Six)).rules(), 8, seed);
        let each = values(&game_reaching(Kind::Six, &position), &mut |_| ()).each;
        let near = each.iter().filter(|entry| matches!(entry.1, Value::Win(Some(..=4))));
        let near: Squares = near.map(|entry| entry.0).collect();
        assert_eq!(near, ShallowReference::wins_within(&position, 4), "{position:?}");
        wins += near.len();
    }
    assert!(wins > 0);
}

#[test]
fn a_finished_game_has_no_values() {
    assert_eq!(values(&Game::of(Kind::Classic, &[1, 4, 2, 5, 3]), &mut |_| ()), Values::default());
}

/// A value without its distance.
fn result(value: Value) -> Value {
    match value {
        Value::Win(_) => Value::Win(None),
        Value::Loss(_) => Value::Loss(None),
        other => other,
    }
}

#[test]
fn partial_values_arrive_a_few_times_and_are_never_taken_back() {
    let mut partials = Vec::new();
    let done = values(&Game::of(Kind::Six, &[3, 7, 13]), &mut |partial| partials.push(partial));
    assert!((3..36).contains(&partials.len()), "{} reports", partials.len());
    assert!(partials[0].each.iter().any(|entry| entry.1 == Value::Unknown));
    assert!(done.each.iter().all(|entry| entry.1 != Value::Unknown));
    for (early, late) in partials.iter().flat_map(|partial| partial.each.iter().zip(&done.each)) {
        assert!(early.1 == Value::Unknown || result(early.1) == result(late.1));
    }
}

#[test]
fn a_slow_opening_is_proved_from_the_first_report_and_its_line_wins() {
    let game = Game::of(Kind::Six, &[3, 7]);
    let done = values(&game, &mut |partial| {
        assert!(partial.each.iter().all(|entry| entry.1 != Value::Unknown));
    });
    assert!(done.each.iter().all(|entry| entry.1 != Value::Unknown));
    let end = done.lines[0].iter().fold(at(&game), |position, &s| position.play(s).unwrap());
    assert_eq!(end.outcome(), Some(Outcome::Won(Mark::X)));
}

#[test]
fn the_openings_are_counted_without_their_turns_and_flips() {
    let openings = book::openings();
    let counts = [0, 1, 2, 3].map(|n| openings.iter().filter(|moves| moves.len() == n).count());
    // By Burnside's lemma. Only a flip along a diagonal, which keeps 6 squares, fixes a position.
    let three = (630 * 34 + 2 * (15 * 4 + 15 * 6)) / 8;
    assert_eq!(counts, [1, 6, 165, three]);
}
