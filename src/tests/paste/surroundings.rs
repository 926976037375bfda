//! Headings, comments and a chat's words. None is left out without the player being told.

use super::*;

#[test]
fn whatever_is_left_out_is_listed() {
    for (text, left_out) in [
        ("53 {a comment} 37", &["{a comment}"][..]),
        ("53 {over\n2 lines} 37", &["{over\n2 lines}"]),
        ("2026-01-05\n53 37", &["2026-01-05"]),
        ("5 January 2026\n53 37", &["5 January 2026"]),
        ("05/01/2026 12:30\n53 37", &["05/01/2026 12:30"]),
        ("ultimate\nDate: 2026.01.05\nTime: 12:30\n53 37", &["Date: 2026.01.05", "Time: 12:30"]),
        (
            "[Event \"Club night 3\"]\n[Result \"*\"]\n53 37",
            &["[Event \"Club night 3\"]", "[Result \"*\"]"],
        ),
        (
            "Round 2, board 7\nX: Ann\nO: Bob\n53 37\nGood game!",
            &["Round 2, board 7", "X: Ann", "O: Bob", "Good game!"],
        ),
        ("Result: 1-0\n# 1 2\n53 37", &["Result: 1-0", "# 1 2"]),
        ("Position 3\n53 37", &["Position 3"]),
        ("Ann plays Bob, round 2\n53 37", &["Ann plays Bob, round 2"]),
        ("Партия 3\n53 37", &["Партия 3"]),
        ("Ann’s moves: 53 37", &["Ann’s moves"]),
        ("Moves so far: 53 37", &[]),
        ("Ultimate game: 53\n37", &[]),
        ("Board: Ultimate\n1.53 37\nResult: 1-0", &[]),
        ("#board=ultimate&moves=53, 37", &[]),
        (
            "See https://example.org/#board=ultimate&mo\nves=53,\n37\nfrom 2 of us",
            &["See", "from 2 of us"],
        ),
        ("https://example.org/#board=ultimate&moves=53,37 😀\n10:42", &["😀", "10:42"]),
        ("#board=ultimate&moves=53,37\n#moves=5", &["#moves=5"]),
    ] {
        assert_eq!(only(text), Game::of(Kind::Ultimate, &[53, 37]), "{text}");
        assert_eq!(read(text).left_out, left_out, "{text}");
    }
}

#[test]
fn a_heading_that_names_a_board_chooses_it() {
    for text in ["4x4 game\n1 2", "4×4\n1 2", "[Variant \"4x4\"]\n1 2", "Ann and Bob (4x4)\n1 2"] {
        assert_eq!(only(text), Game::of(Kind::Four, &[1, 2]), "{text}");
    }
    assert_eq!(only("Misère, 3x3\n1 2").kind(), Kind::Misere);
    assert_eq!(likely("Classic or Misère?\n1 2").len(), 2);
    assert_refused("7x7\n1 2", "for a 7×7 board");
}

#[test]
fn words_that_may_hold_moves_are_never_left_out() {
    for (text, words) in [
        ("5 1\nand later 9", "“and later 9” is not a move"),
        ("We began 53 37 today\n75 51", "“we began 53 37 t…” is not a move"),
        ("classic\nAnn plays 5\n1 9", "“ann plays 5” is not a move"),
        ("classic\nAnn: 5\nBob: 1", "“Ann: 5” is not a move"),
        ("classic\nX takes the centre", "“the” is not a move"),
        ("Number of moves: 3\n5 1 9", "“number of moves:…” is not a move"),
        ("XO./.X./...\nO to move and win in 3", "“in” is not a move"),
        ("2026-01-05 5 1\n9", "is not a move"),
        ("classic\ncentre, top left", "no link, position or move"),
        ("Hello there", "no link, position or move"),
        (" \n", "no link, position or move"),
        ("#moves=5,5", "That link cannot be opened"),
    ] {
        assert_refused(text, words);
    }
}
