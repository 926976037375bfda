//! Lists of moves, in each notation.

use rand::RngExt;

use super::*;
use crate::formats::position;
use crate::games::pick;

/// Each reading, as its board and the name of its notation.
fn named(readings: &[Reading]) -> Vec<String> {
    let name = |it: &Reading| format!("{}: {}", game_of(it).kind(), english(&it.notations));
    readings.iter().map(name).collect()
}

#[test]
fn every_notation_gives_the_game_however_it_is_laid_out() {
    let random = &mut seeded(31);
    for game in games().filter(|game| game.len() > 0) {
        let (kind, notation) = (game.kind(), random.random_range(0..5));
        let gap = pick(&[" ", ",", ", ", "\n", "\r\n", "\t", " ;  "], random).unwrap();
        let headings =
            ["", "[Event \"Club night 3\"]\n", "Round 2, board 7\r\n\r\n", "\u{feff}Moves: "];
        let mut text = pick(&headings, random).unwrap().to_owned();
        let has_turns = random.random_bool(0.5);
        for (index, &square) in game.moves().iter().enumerate() {
            let ((row, column), number) = (kind.locate(square), square.number());
            let letter = char::from(b'A' + column as u8);
            if has_turns && index % 2 == 0 {
                text += &format!("{}. ", index / 2 + 1);
            }
            text += &match (notation, kind.spec().has_small_boards) {
                (0, _) => number.to_string(),
                (1 | 2, true) => format!("{}-{}", number / 10, number % 10),
                (1, false) => format!("{letter}{}", kind.side() - row),
                (2, false) => format!("{letter}{}", row + 1),
                (3, _) => format!("({}, {})", row + 1, column + 1),
                _ => format!("{row} {column}"),
            };
            text += gap;
        }
        let Pasted { likely, others, .. } = read(&text);
        assert!(likely.iter().chain(&others).any(|reading| game_of(reading) == game), "{text}");
    }
}

#[test]
fn text_with_one_likely_meaning_needs_no_choice() {
    for text in [
        "5-3 3-7",
        "5‑3 3–7",
        "1. 5 - 3 1... 3-7 *",
        "ULTIMATE\n3 5\n2 6",
        "ultimate 3 5 2 6",
        "ultimate\n-1 -1\n3 5\n2 6",
        "Ultimate tic-tac-toe 53 37",
        "• 53\n• 37",
        "53, 37.",
        "[53, 37]",
        "1: 53\n2: 37",
        "1) 53\n2) 37",
        "Move 1: 53\nMove 2: 37",
        "X: 53 O: 37",
        "X5-3 O3-7",
        "53! 37?!",
        "５３，٣٧",
    ] {
        assert_eq!(only(text), Game::of(Kind::Ultimate, &[53, 37]), "{text}");
    }
    assert_eq!(only("Misère: a1 B2"), Game::of(Kind::Misere, &[7, 5]));
}

#[test]
fn text_with_several_meanings_has_each_with_the_name_of_its_notation() {
    let from_zero = read("8 3 6 0");
    assert!(named(&from_zero.likely).contains(&"ultimate: CodinGame’s row and column".into()));
    assert_eq!(named(&from_zero.likely)[0], "classic: Squares counted from 0");
    assert_eq!(game_of(&from_zero.likely[0]), Game::of(Kind::Classic, &[9, 4, 7, 1]));

    let letters = read("classic\n1. a1 2. b2");
    assert_eq!(named(&letters.likely), ["classic: Letter and row, from the bottom"]);
    assert_eq!(named(&letters.others), ["classic: Letter and row, from the top"]);
    let pairs = ["classic: Row and column, from 0", "classic: Row and column, from 1"];
    assert_eq!(named(&read("classic (1,1) (2,1)").likely), pairs);
    assert!(likely("1. a1 2. e5").iter().all(|game| game.kind().side() >= 5));
}

#[test]
fn a_slip_is_named_even_if_an_unlikely_notation_allows_it() {
    assert_refused("5 5", "Move 2, “5”, is illegal on Classic");
    assert!(named(&read("5 5").others).contains(&"ultimate: Small board and square".into()));
}

#[test]
fn the_side_that_is_written_with_a_move_is_the_one_that_gets_it() {
    for text in [
        "X5 O1",
        "x 5, o 1",
        "X plays 5.\nO plays 1.",
        "X: b2 O: a3",
        "Xb2 Oa3",
        "Player 1 takes 5, then player 2 goes to 1",
    ] {
        assert_eq!(only(&format!("classic\n{text}")), Game::of(Kind::Classic, &[5, 1]), "{text}");
    }
    for text in ["X: 1 2 3\nO: 4 5", "O: 4, 5\nX: 1, 2, 3", "X has a3, b3 and c3. O has a2 and b2."]
    {
        let game = only(&format!("classic\n{text}"));
        assert_eq!(game, Game::of(Kind::Classic, &[1, 4, 2, 5, 3]), "{text}");
    }
    // In this order X would have won too soon, so the lists are a position.
    assert_eq!(position::write(&only("classic\nX: 1 2 3 8\nO: 4 5 9")), "XXX/OO./.XO");
}

#[test]
fn variations_may_follow_one_another_and_lie_inside_one_another() {
    let expected: [&[usize]; 4] = [&[5, 1, 9], &[5, 2, 3], &[5, 2, 7], &[5, 4]];
    for text in
        ["1. 5 1 (1... 2 2. 3 (2. 7)) (1… 4) 2. 9", "5 1 (2 3 (7)) (4) 9", "5 1\n[2 3 [7]]\n[4]\n9"]
    {
        let expected = expected.map(|moves| Game::of(Kind::Classic, moves));
        assert_eq!(lines(&format!("classic\n{text}")), expected, "{text}");
    }
}

#[test]
fn a_result_picks_out_the_boards_that_agree_with_it() {
    let kinds = |text| Vec::from_iter(likely(text).iter().map(Game::kind));
    for text in ["3x3 1 4 2 5 3 1–0", "3x3 1 4 2 5 3. X wins!", "3x3 1 4 2 5 3\nResult: O lost"] {
        assert_eq!(kinds(text), [Kind::Classic, Kind::Vanishing], "{text}");
    }
    assert_eq!(kinds("3x3 1 4 2 5 3 0-1"), [Kind::Misere]);
    assert!(read("classic 1 4 2 5 3 draw").likely[0].has_other_result);
    assert!(!read("classic 1 4 O resigns").likely[0].has_other_result);
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, words) in [
        ("5 1 5", "Move 3, “5”, is illegal on Classic. Square 5 is already taken"),
        ("5-3 4-7", "Move 2, “4-7”, is illegal on Ultimate."),
        ("53 47", "Move 2, “47”, is illegal on Ultimate."),
        ("classic 1 4 2 5 3 6", "Move 6, “6”"),
        ("classic a1 d4", "Move 2, “d4”, is off the board on Classic"),
        ("0 0\n8 8", "Move 2, “8 8”, is illegal on Ultimate."),
        ("5 1 banana", "“banana” is not a move"),
        ("5 -1", "“-1” is not a move"),
        ("a1 5", "“5” is not a move"),
        ("classic\nO 5\nX 1", "Move 1 cannot be O’s"),
        ("classic\nO starts\n5 1", "Move 1 cannot be O’s"),
        ("X5 X1", "Move 2 cannot be X’s"),
        ("X5 O1 9 X3", "“9” is not a move, or is written unlike the others"),
        ("classic\nX: 1 2 7\nO: 4", "X has 3 and O has 1"),
        ("5.3 3.7", "Turn number 5"),
        ("1. 5 2. 9 3 3. 1", "Turn number 3"),
        ("1. 5 1 2. 9 (1... 2)", "Turn number 1"),
        ("5 1 (2", "“(” has no partner"),
        ("5 1 {good 9", "“{” has no partner"),
        ("(5) 1 9", "just after the move that it replaces"),
        ("5 1 1-0\n9 3", "one game at a time"),
        (&format!("5 1 {}", "(2) ".repeat(200)), "at most 200 lines"),
        (&"5 ".repeat(paste::LONGEST), "the limit is 100"),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn no_text_crashes_the_reader() {
    let pieces = [
        "x",
        "O",
        ".",
        "/",
        "...",
        "-",
        "0",
        "1",
        "5",
        "9",
        "53",
        " ",
        "\n",
        "#",
        "=",
        "&",
        "position=",
        "é",
        "٣",
        "İ",
        "a",
        ")",
        "[",
        ":",
        "vanishing ",
        "99999999999999999999",
        "%",
        "(",
        "|",
        "_",
        "\t",
        "{",
        "}",
        "h8",
        "x wins",
        ",",
    ];
    let random = &mut seeded(32);
    let mut opened = 0;
    for _ in 0..20_000 {
        let text: String =
            (0..random.random_range(0..14)).filter_map(|_| pick(&pieces, random)).collect();
        opened += usize::from(read(&text).fault.is_none());
    }
    assert!((100..10_000).contains(&opened), "{opened}");
}
