use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::*;
use crate::engine::seeded;
use crate::testing::square;

#[test]
fn every_board_lays_out_each_of_its_squares_once() {
    for &kind in Kind::VARIANTS {
        let squares: Vec<Square> = (0..200).filter_map(|number| kind.square(number)).collect();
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
fn a_refusal_names_its_cause_on_either_family() {
    let classic = Game::of(Kind::Classic, &[5]).position();
    assert_eq!(classic.play(square(5)), Err(Illegal::Taken(square(5), Mark::X)));
    assert_eq!(classic.play(square(10)), Err(Illegal::OffBoard));
    let ultimate = Game::of(Kind::Ultimate, &[53]).position();
    assert_eq!(ultimate.play(square(11)), Err(Illegal::WrongBoard(3)));
    assert_eq!(ultimate.play(square(30)), Err(Illegal::OffBoard));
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
        for _ in 0..if kind == Kind::Six { 0 } else { 400 } {
            let (mut position, mut was_dead) = (Position::new(kind), false);
            while let Some(&square) = position.legal_moves().choose(&mut random) {
                was_dead |= position.is_dead();
                position = position.play(square).unwrap();
            }
            let is_drawn = position.outcome() == Some(Outcome::Draw);
            assert!(is_drawn || !was_dead);
            assert_eq!(position.completed_lines().is_empty(), is_drawn);
            deaths += usize::from(was_dead);
        }
        assert!(deaths > 0 || kind == Kind::Six, "{kind:?}");
    }
}
