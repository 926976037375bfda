//! Paste a game, and Copy.

use rand::RngExt;
use strum::VariantArray;

use super::tab::english;
use crate::engine::seeded;
use crate::formats::link;
use crate::formats::paste::{self, Pasted};
use crate::games::{Arrangement, Game, Kind, Mark, Outcome, pick};
use crate::store::sharing::Link;
use crate::testing::random_game_of;

/// The games that a text may be.
fn readings(text: &str) -> Vec<Game> {
    match paste::read(text).unwrap_or_else(|why| panic!("{text}: {}", english(&[why]))) {
        Pasted::Link(link) => vec![link.target.unwrap().game().unwrap().clone()],
        Pasted::Choice(games) => games,
    }
}

fn games() -> impl Iterator<Item = Game> {
    let mut random = seeded(30);
    (0..40).flat_map(|_| Kind::VARIANTS).map(move |&kind| random_game_of(kind, &mut random))
}

#[test]
fn what_is_copied_or_linked_reads_back_the_same() {
    for game in games() {
        let position = Arrangement::of(&game).game().unwrap();
        let next = position.position().legal_moves().first().map(|&square| position.after(square));
        for game in [game, position].into_iter().chain(next) {
            assert_eq!(paste::read(&paste::write(&game)), Ok(game.clone().into()));
            let fragment = link::write(&Link::to_study(game.clone()));
            assert!(!fragment.ends_with('.'));
            assert_eq!(readings(&format!("Look (https://example.org/{fragment}).")), [game]);
        }
    }
}

#[test]
fn every_notation_gives_the_game_however_it_is_laid_out() {
    let random = &mut seeded(31);
    for game in games().filter(|game| game.len() > 0) {
        let kind = game.kind();
        let notation = random.random_range(0..if kind.spec().has_small_boards { 3 } else { 2 });
        let gap = pick(&[" ", ",", ", ", "\n", "\r\n", "\t", " ;  "], random).unwrap();
        let mut text = pick(
            &["", "[Event \"Club night 3\"]\n", "Round 2, board 7\r\n\r\n", "\u{feff}Moves: "],
            random,
        )
        .unwrap()
        .to_owned();
        let has_turns = random.random_bool(0.5);
        for (index, &square) in game.moves().iter().enumerate() {
            let ((row, column), number) = (kind.locate(square), square.number());
            if has_turns && index % 2 == 0 {
                text += &format!("{}. ", index / 2 + 1);
            }
            text += &match (notation, kind.spec().has_small_boards) {
                (0, _) => number.to_string(),
                (1, true) => format!("{}-{}", number / 10, number % 10),
                (1, false) => format!("{}{}", char::from(b'A' + column as u8), kind.side() - row),
                _ => format!("{row} {column}"),
            };
            text += gap;
        }
        assert!(readings(&text).contains(&game), "{text}");
    }
}

#[test]
fn a_position_from_uttt_ai_reads_as_it_stands() {
    for game in games().filter(|game| game.kind() == Kind::Ultimate) {
        let at = game.position();
        let side = |mark| if mark == Mark::X { 1 } else { 2 };
        let result = |it| match it {
            Some(Outcome::Won(mark)) => side(mark),
            other => other.map_or(0, |_| 3),
        };
        let squares = (11..=99).filter_map(|number| Kind::Ultimate.square(number));
        let mut digits: Vec<usize> =
            squares.map(|square| at.mark_at(square).map_or(0, side)).collect();
        digits.extend(at.small_boards().into_iter().map(result));
        digits.extend([
            side(at.turn()),
            at.forced_board().map_or(9, |it| it - 1),
            result(at.outcome()),
        ]);
        let text: String = digits.iter().map(usize::to_string).collect();
        assert_eq!(readings(&text), [Arrangement::of(&game).game().unwrap()]);
    }
}

#[test]
fn text_with_one_meaning_opens_and_text_with_more_gets_a_choice() {
    let ultimate = Game::of(Kind::Ultimate, &[53, 37]);
    for text in
        ["5-3 3-7", "1. 5 - 3 1... 3-7 *", "ULTIMATE\n3 5\n2 6", "1.53 37\nResult: 1-0", "53, 37."]
    {
        assert_eq!(paste::read(text), Ok(ultimate.clone().into()), "{text}");
    }
    for text in [
        "#board=ultimate&moves=53, 37",
        "See https://example.org/#board=ultimate&mo\nves=53,\n37\nfrom 2 of us",
        "Ultimate game: 53\n37",
        "Moves so far: 53 37",
        "1: 53\n2: 37",
        "X: 53 O: 37",
        "ultimate\nDate: 2026-01-05\nTime: 12:30\n53 37",
    ] {
        assert_eq!(paste::read(text), Ok(ultimate.clone().into()), "{text}");
    }
    assert_eq!(readings("4x4 game\n1 2"), [Game::of(Kind::Four, &[1, 2])]);
    assert_eq!(readings("XO./.X./"), readings("XO./\n.X./\n..."));
    assert_eq!(paste::read("Misère: a1 B2"), Ok(Game::of(Kind::Misere, &[7, 5]).into()));
    assert_eq!(readings("X O .\r\n. X .\r\n. . ."), readings("xo./.x./... 3"));
    let kinds = |text| readings(text).iter().map(Game::kind).collect::<Vec<_>>();
    assert_eq!(kinds("3 5\n2 6"), Kind::VARIANTS);
    assert_eq!(kinds("1. a1 2. e5"), [Kind::Five, Kind::Six]);
    // It is legal only as CodinGame's, but is more likely a slip.
    assert!(matches!(paste::read("5 5"), Ok(Pasted::Choice(_))));
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, words) in [
        ("5 1 5", "Move 3, “5”, is illegal on Classic. Square 5 is already taken"),
        ("5-3 4-7", "Move 2, “4-7”, is illegal on Ultimate."),
        ("53 47", "Move 2, “47”, is illegal on Ultimate."),
        ("classic 1 4 2 5 3 6", "Move 6, “6”"),
        ("0 0\n8 8", "Move 2, “8 8”, is illegal on Ultimate."),
        ("5 1 banana", "“banana” is not a move"),
        ("5 1\nthen 9", "“then 9” is not a move"),
        ("We began 53 37\n75 51", "“we began 53 37” is not a move"),
        ("5.3 3.7", "“5.” is not a move"),
        ("a1 5", "“5” is not a move"),
        ("Hello there", "no link, position or move"),
        (" \n", "no link, position or move"),
        ("XO./.X.", "A position has 3, 4, 5, 6 or 9 rows"),
        ("XO./.X./... 4", "“4” is no part"),
        ("XO./.X./...-15", "from the oldest"),
        ("#moves=5,5", "That link cannot be opened"),
        (&"0".repeat(92), "93 digits"),
        (&format!("{}290", "0".repeat(90)), "do not agree"),
        (&"5 ".repeat(paste::LONGEST), "the limit is 10"),
    ] {
        let said = english(&[paste::read(text).expect_err(text)]);
        assert!(said.contains(words), "{text}: {said}");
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
    ];
    let random = &mut seeded(32);
    let mut opened = 0;
    for _ in 0..20_000 {
        let text: String =
            (0..random.random_range(0..14)).filter_map(|_| pick(&pieces, random)).collect();
        opened += usize::from(paste::read(&text).is_ok());
    }
    assert!((100..10_000).contains(&opened), "{opened}");
}

#[test]
fn a_move_may_have_its_mark_before_it_but_not_the_other_mark() {
    assert!(readings("X5 O1 x9") == readings("5 1 9"));
    let why = english(&[paste::read("X5 X1").unwrap_err()]);
    assert!(why.contains("x1") && !why.contains("not on the board"), "{why}");
}

#[test]
fn what_a_chat_puts_after_a_link_is_no_part_of_it() {
    for after in [" 😀", "\n10:42", " :-P"] {
        assert_eq!(readings(&format!("https://example.org/#moves=5,1{after}"))[0].len(), 2);
    }
}
