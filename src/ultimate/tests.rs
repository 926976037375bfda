use board_game::board::{Board, Outcome as PeerOutcome, Player};
use board_game::games::sttt::{Coord, STTTBoard};
use rand::seq::IteratorRandom;

use super::*;
use crate::engine::seeded;
use crate::rules::{Mark, Outcome};

fn square(number: usize) -> Square {
    Square::new(number).unwrap()
}

fn position(moves: &[usize]) -> Position {
    moves.iter().fold(Position::new(), |position, &number| position.play(square(number)).unwrap())
}

fn sequences(position: &Position, length: usize) -> usize {
    match length {
        1 => position.legal_moves().count(),
        _ => position.legal_moves().map(|s| sequences(&position.after(s), length - 1)).sum(),
    }
}

#[test]
fn a_square_is_two_digits_with_no_zero() {
    assert_eq!((0..1000).filter_map(Square::new).count(), 81);
    assert_eq!([9, 10, 20, 100, 111, 256 + 11].map(Square::new), [None; 6]);
    assert_eq!((square(37).board(), square(37).cell(), square(37).number()), (3, 7, 37));
}

#[test]
fn short_games_match_the_published_counts() {
    let counts = [1, 2, 3, 4, 5, 6].map(|length| sequences(&Position::new(), length));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
#[ignore = "slow"]
fn longer_games_match_the_published_counts() {
    assert_eq!([7, 8].map(|length| sequences(&Position::new(), length)), [33_782_544, 281_067_408]);
}

#[test]
fn being_sent_to_a_won_board_gives_a_free_choice_of_the_others() {
    // O takes the middle row of board 1, and is then sent there.
    let position = position(&[11, 14, 41, 15, 51, 16, 61]);
    assert_eq!(position.board_outcome(1), Some(Outcome::Won(Mark::O)));
    assert_eq!(position.forced_board(), None);
    assert_eq!(position.legal_moves().count(), 8 * 9 - 3);
    assert_eq!(position.play(square(19)), Err(IllegalMove::ClosedBoard(1)));
    assert_eq!([0, 2, 10, 17, 99].map(|board| position.board_outcome(board)), [None; 5]);
}

#[test]
fn a_refusal_names_the_board_to_play_in_or_the_mark_in_the_way() {
    assert_eq!(position(&[53]).play(square(53)), Err(IllegalMove::WrongBoard(3)));
    assert_eq!(position(&[55]).play(square(55)), Err(IllegalMove::Taken(square(55), Mark::X)));
}

#[test]
fn whole_games_agree_with_the_board_game_crate() {
    let coord = |square: Square| Coord::from_oo(square.board() as u8 - 1, square.cell() as u8 - 1);
    let mark = |player| if player == Player::A { Mark::X } else { Mark::O };
    let mut outcomes = std::collections::HashSet::new();
    for seed in 0..300 {
        let (mut ours, mut peer, mut random) =
            (Position::default(), STTTBoard::default(), seeded(seed));
        while let Some(chosen) = ours.legal_moves().choose(&mut random) {
            assert_eq!(ours.turn(), mark(peer.next_player()));
            for square in (11..=99).filter_map(Square::new) {
                let is_legal = peer.is_available_move(coord(square)).unwrap();
                assert_eq!(ours.play(square).is_ok(), is_legal);
                assert_eq!(ours.legal_moves().any(|legal| legal == square), is_legal);
                assert_eq!(ours.mark_at(square), peer.tile(coord(square)).map(mark));
            }
            ours = ours.play(chosen).unwrap();
            peer.play(coord(chosen)).unwrap();
            for board in 0..9 {
                let winner = peer.macr(board).map(|player| Outcome::Won(mark(player)));
                let drawn = (!peer.is_macro_open(board)).then_some(Outcome::Draw);
                assert_eq!(ours.board_outcome(usize::from(board) + 1), winner.or(drawn));
            }
        }
        let expected = match peer.outcome().unwrap() {
            PeerOutcome::WonBy(player) => Outcome::Won(mark(player)),
            PeerOutcome::Draw => Outcome::Draw,
        };
        assert_eq!((ours.outcome(), ours.forced_board()), (Some(expected), None));
        assert_eq!(ours.play(square(55)), Err(IllegalMove::GameOver));
        outcomes.insert(expected);
    }
    assert_eq!(outcomes.len(), 3, "the games should end in every way");
}
