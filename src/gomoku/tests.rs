use super::*;
use crate::rules::{Mark, Outcome};

/// The position after some moves, such as `h8 g7`.
pub fn position(moves: &str) -> Position {
    let play = |position: Position, name: &str| position.play(name.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(Position::new(), play)
}

#[test]
fn squares_are_named_from_the_bottom_left_and_numbered_from_the_top_left() {
    for (name, number) in [("a15", 1), ("o15", 15), ("h8", 113), ("i8", 114), ("a1", 211)] {
        assert_eq!(Square::new(number).unwrap().to_string(), name);
    }
    for square in Position::new().legal_moves() {
        assert_eq!(Square::new(square.number()), Some(square));
        assert_eq!(format!(" {square}\r\n").to_uppercase().parse(), Ok(square));
    }
    assert_eq!([0, 226].map(Square::new), [None, None]);
}

#[test]
fn what_names_no_square_is_refused() {
    for text in ["", "h", "8", "p1", "h0", "h16", "h+8", "h08", "8h", "h8g7", "é8", "é"] {
        assert_eq!(text.parse::<Square>(), Err(ParseSquareError), "{text}");
    }
}

#[test]
fn six_in_a_row_wins_and_a_row_does_not_wrap_round_the_edge() {
    let won = position("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
    assert_eq!(won.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(
        (won.legal_moves().count(), won.play(Square::CENTRE)),
        (0, Err(IllegalMove::GameOver))
    );
    assert_eq!(position("m8 a1 n8 c1 o8 e1 a7 g1 b7").outcome(), None);
}

#[test]
fn a_taken_square_is_refused() {
    let refusal = position("h8").play(Square::CENTRE).unwrap_err();
    assert_eq!(refusal.to_string(), "Square h8 is already taken by X.");
}

/// `benches/gomoku/open_spiel_rules.py` makes the file.
#[test]
fn games_end_when_and_as_open_spiel_says() {
    let mut outcomes = Vec::new();
    for line in include_str!("open_spiel_games.txt").lines() {
        let (result, moves) = line.split_once(' ').unwrap();
        let outcome = match result {
            "X" => Outcome::Won(Mark::X),
            "O" => Outcome::Won(Mark::O),
            _ => Outcome::Draw,
        };
        // An earlier end would make a later move illegal.
        assert_eq!(position(moves).outcome(), Some(outcome), "{line}");
        outcomes.push(outcome);
    }
    for outcome in [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw] {
        assert!(outcomes.contains(&outcome));
    }
}
