use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::*;
use crate::engine::seeded;
use crate::testing::square;

#[test]
fn every_board_lays_out_each_of_its_squares_once() {
    for &kind in Kind::VARIANTS {
        let squares: Vec<Square> = (0..300).filter_map(|number| kind.square(number)).collect();
        assert_eq!(squares.len(), kind.side() * kind.side());
        assert_eq!(squares.last().unwrap().number(), kind.last_number());
        for square in squares {
            let (row, column) = kind.locate(square);
            assert_eq!(kind.square_at(row, column), square);
        }
    }
    assert_eq!(Kind::Ultimate.locate(square(37)), (2, 6));
}

#[test]
fn a_refusal_names_its_cause_on_every_family() {
    let classic = Game::of(Kind::Classic, &[5]).position();
    assert_eq!(classic.play(square(5)), Err(Illegal::Taken(square(5), Mark::X)));
    assert_eq!(classic.play(square(10)), Err(Illegal::OffBoard));
    let ultimate = Game::of(Kind::Ultimate, &[53]).position();
    assert_eq!(ultimate.play(square(11)), Err(Illegal::WrongBoard(3)));
    assert_eq!(ultimate.play(square(30)), Err(Illegal::OffBoard));
    let vanishing = Game::of(Kind::Vanishing, &[1, 5, 2, 3, 7, 4]).position();
    assert_eq!(vanishing.play(square(1)), Err(Illegal::Fading(square(1))));
}

#[test]
fn the_boards_keep_the_numbers_that_stored_records_know_them_by() {
    let words = ["classic", "misere", "4x4", "5x5", "6x6", "ultimate", "vanishing", "15x15"];
    assert_eq!(words.map(|word| word.parse::<Kind>().unwrap() as u32), [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn only_vanishing_has_fading_marks_and_a_count_of_moves_left() {
    let facts = |kind| {
        let position = Game::of(kind, &[1, 5, 2, 3, 7, 4, 6]).position();
        (position.fading(), position.vanished(), position.moves_left())
    };
    assert_eq!(facts(Kind::Vanishing), (Some(square(5)), Some(square(1)), Some(43)));
    assert_eq!(facts(Kind::Classic), (None, None, None));
}

#[test]
fn a_line_holds_the_squares_between_its_ends() {
    let line = Line(square(4), square(16));
    let held = (1..=25).filter(|&number| line.holds(Kind::Five, square(number)));
    assert_eq!(held.collect::<Vec<_>>(), [4, 8, 12, 16]);
}

#[test]
fn a_dead_game_is_drawn_however_it_goes_on_and_only_a_win_has_a_line() {
    let mut random = seeded(1);
    for &kind in Kind::VARIANTS {
        let mut deaths = 0;
        // Random play on the most open boards always ends in a line.
        let can_die = !matches!(kind, Kind::Six | Kind::Gomoku);
        for _ in 0..if can_die { 400 } else { 5 } {
            let (mut position, mut was_dead) = (Position::new(kind), false);
            while let Some(&square) = position.legal_moves().choose(&mut random) {
                was_dead |= position.is_dead();
                position = position.play(square).unwrap();
            }
            assert!(position.moves_played() <= kind.spec().longest_game);
            let is_drawn = position.outcome() == Some(Outcome::Draw);
            assert!(is_drawn || !was_dead);
            assert_eq!(position.completed_lines().is_empty(), is_drawn);
            deaths += usize::from(was_dead);
        }
        assert!(deaths > 0 || !can_die, "{kind:?}");
    }
}
