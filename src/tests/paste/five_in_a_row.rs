//! Five in a row: its notations, its size, and the length of its games.

use super::*;
use crate::formats::{link, position};
use crate::games::{Arrangement, Mark};
use crate::store::study::EditorIntent;
use crate::store::{Activity, Intent};
use crate::tests::Tab;

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n15,1,3005\r\n";

#[test]
fn squares_may_run_together_or_stand_apart() {
    for text in [
        "h8i9o15",
        "H8I9O15",
        "h8 i9 o15",
        "h8,i9,\no15",
        "1. H8 I9 2. O15",
        "1.h8 2.i9 3.o15",
        "Black h8, White i9, Black o15",
        "Xh8 Oi9 Xo15",
        "Five in a row: h8i9 o15",
        "Gomoku\n113 99 15",
        "15×15\nｈ８ ｉ９ ｏ１５",
        "#board=15x15&moves=H8I9o15",
        "#board=15x15&moves=113,i9,15",
        PSQ,
        "piskvorky 15x15, 0:0, 0\n8, 8\n9, 7\n15, 1\n-1",
    ] {
        assert_eq!(only(text), Game::named("h8 i9 o15"), "{text}");
    }
}

#[test]
fn variations_go_in_and_out_by_name() {
    let lines = lines("h8i9(g7f6)j10");
    assert_eq!(lines, [Game::named("h8 i9 j10"), Game::named("h8 g7 f6")]);
    assert_eq!(paste::write(&lines), "15x15\n1. h8 i9 (1... g7 2. f6) 2. j10");
}

#[test]
fn the_names_after_a_piskvork_game_are_listed_as_left_out() {
    let text = format!("{PSQ}FIRST17.zip\r\nSECOND.zip\r\n-1\r\n1,Freestyle15_2\r\n");
    assert_eq!(only(&text).len(), 3);
    assert_eq!(read(&text).left_out, ["FIRST17.zip", "SECOND.zip", "1,Freestyle15_2"]);
    assert_eq!(english(&read(&text).likely[0].notations), "Piskvork’s .psq");
}

#[test]
fn a_game_for_another_size_or_with_a_slip_gets_the_cause() {
    for (text, words) in [
        (PSQ.replace("15x15", "20x20"), "for a 20×20 board. Five in a row is played here on 15×15"),
        (format!("{PSQ}16,3,0"), "Move 4, “16 3”, is off the board on Five in a row"),
        (format!("{PSQ}8,8,0"), "Square h8 is already taken"),
        (format!("{PSQ}8,?,10\n9,9,0"), "“8,?,10” is not a move"),
        (format!("{PSQ}8,,5"), "“8,,5” is not a move"),
        (format!("{PSQ}8.0;7.0;0"), "“8.0;7.0;0” is not a move"),
        (format!("{PSQ}8,"), "“8,” is not a move"),
        (format!("{PSQ}-1\n{PSQ}"), "one game at a time"),
        (
            "h8 t19".into(),
            "Move 2, “t19”, is off the board on Five in a row. Is the game for another",
        ),
        ("j10k16".into(), "Move 2, “k16”, is off the board on Five in a row"),
        ("t19".into(), "Move 1, “t19”, is off the board on Five in a row"),
        ("Gomoku 19x19\nh8".into(), "for a 19×19 board"),
        (format!("{}\n", ". ".repeat(19)).repeat(19), "for a 19×19 board"),
        ("h8i9h8".into(), "Move 3, “h8”, is illegal on Five in a row. Square h8 is already taken"),
        ("h8i9jj\nk10".into(), "“h8i9jj” is not a move"),
        ("#board=15x15&moves=h8,113".into(), "plays square h8 twice"),
        ("#board=15x15&moves=h8,t19".into(), "“t19” is not a square"),
    ] {
        assert_refused(&text, words);
    }
}

#[test]
fn a_diagram_may_have_letters_and_numbers_round_it() {
    let game = Game::named("h8 o15 a1");
    let ruler = "   A B C D E F G H I J K L M N O\n";
    let row = |(row, marks): (usize, &str)| {
        let marks = String::from_iter(marks.chars().flat_map(|mark| [mark, ' ']));
        format!("{0:2} {marks}{0}\n", 15 - row)
    };
    let rows: String = position::write(&game).split('/').enumerate().map(row).collect();
    let text = format!("{ruler}{rows}{ruler}");
    assert_eq!(position::write(&only(&text)), position::write(&game));
    assert_eq!(read(&text).left_out, [""; 0]);
}

#[test]
fn a_full_game_goes_through_a_link_paste_and_copy() {
    let game = Game::full_gomoku();
    let copied = paste::write(std::slice::from_ref(&game));
    assert_eq!((only(&copied), only(&copied.replace(' ', ""))), (game.clone(), game.clone()));

    let fragment = link::write(&Target::Study { game: game.clone(), shows_values: false }.into());
    for fragment in [fragment.clone(), fragment.replace(',', "%2C")] {
        let target = link::parse(&fragment).unwrap().unwrap().target.unwrap();
        assert_eq!(target.game(), Some(&game));
    }
    let address = Vec::from_iter(format!("https://example.org/{fragment}").chars());
    for width in 70..78 {
        let wrapped = Vec::from_iter(address.chunks(width).map(String::from_iter)).join("\r\n");
        assert_eq!(only(&wrapped), game, "{wrapped}");
    }
}

#[test]
fn a_position_that_is_set_up_reaches_a_game_or_gets_the_reason() {
    let editor = |x: &str, o: &str| {
        let marks = |names: &str, mark| {
            let squares = names.split(' ').map(|name| Kind::Gomoku.parse_square(name).unwrap());
            Vec::from_iter(squares.map(|square| (square, mark)))
        };
        let marks = [marks(x, Mark::X), marks(o, Mark::O)].concat();
        let mut tab = Tab::new();
        tab.intend(Intent::Editor(EditorIntent::Open));
        tab.intend(Intent::Editor(EditorIntent::Arrange(Arrangement {
            marks,
            ..Arrangement::new(Kind::Gomoku)
        })));
        tab
    };
    // Seven in a row can only have been made from the middle.
    editor("a1 b1 c1 d1 e1 f1 g1", "a3 c3 e3 g3 i3 k3").says("X wins");
    editor("a1 b1 c1 d1 e1", "a3 b3 c3 d3 e3").says("a line would have ended it sooner");
    editor("h8 h9 h10", "a1").says("X has 3 and O has 1");

    let mut tab = editor("h8 h9", "a1");
    tab.intend(Intent::Typed("O15".into()));
    tab.intend(Intent::Typed("o15".into()));
    tab.says("o15");
    tab.reload();
    let friend = Tab::at(&tab.link());
    assert!(friend.state.activity() == Activity::Study && friend.state.shown_game().len() == 4);
    assert_eq!(friend.picture(), tab.picture());
}
