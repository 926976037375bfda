//! Positions, as people and programs draw them.

use super::*;
use crate::formats::position;
use crate::games::{Arrangement, Mark, Outcome};

#[track_caller]
fn picture(text: &str) -> String {
    position::write(&only(text))
}

#[test]
fn a_grid_is_read_however_it_is_drawn() {
    for text in [
        "XO./.X./...",
        "XO./.X./",
        "XO./\n.X./\n...",
        "xo./.x./... 3",
        "XO_/_X_/___",
        "X0-/-X-/---",
        "XO..X....",
        "XO. .X. ...",
        "XO.\r\n.X.\r\n...",
        "XO-\n-X-\n---",
        "X O .\n\n. X .\n\n. . .",
        "X O -\n- X -\n- - -",
        "X 0 _\n_ X _\n_ _ _",
        "X|O|_\n_|X|_\n_|_|_",
        "X|O|_\n-+-+-\n_|X|_\n-+-+-\n_|_|_",
        "X|O|_\n-|-|-\n_|X|_\n-|-|-\n_|_|_",
        "X|O|-\n-----\n-|X|-\n-----\n-|-|-",
        " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   ",
        "X | O |\n  | X |\n  |   |",
        "_X_|_O_|___\n___|_X_|___\n   |   |   ",
        "| X | O |   |\n|---|---|---|\n|   | X |   |\n|   |   |   |",
        "+-+-+-+\n|X|O| |\n+-+-+-+\n| |X| |\n+-+-+-+\n| | | |\n+-+-+-+",
        "┌─┬─┬─┐\n│X│O│ │\n├─┼─┼─┤\n│ │X│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘",
        "❌⭕⬜\n⬜❌⬜\n⬜⬜⬜",
        "XO.\n.\u{200b}X.\n…",
        "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
        "X\tO\t\n\tX\t\n\t\t",
        "X,O,\n,X,\n,,",
        "[['X', 'O', ' '],\n [' ', 'X', ' '],\n [' ', ' ', ' ']]",
        r#"[["X","O",""],["","X",""],["","",""]]"#,
        "X O 3\n4 X 6\n7 8 9",
        "XO3\n4X6\n789",
        "X | O | 3\n4 | X | 6\n7 | 8 | 9",
        "X O 2\n3 X 5\n6 7 8",
        "X O 0\n0 X 0\n0 0 0",
        "1 2 0\n0 1 0\n0 0 0",
        "  a b c\n3 X O .\n2 . X .\n1 . . .",
        "3 X O .\n2 . X .\n1 . . .\n  a b c",
        "  1 2 3\nA X O .\nB . X .\nC . . .",
        "  1 2 3\n1 X O .\n2 . X .\n3 . . .",
        "My puzzle\n=========\nO to move\nXO.\n.X.\n...",
        "```\nXO.\n.X.\n...\n```",
        "Position: XO./.X./...\nO’s turn",
        "[Position \"XO./.X./...\"]",
    ] {
        assert_eq!(picture(text), "XO./.X./...", "{text}");
    }
}

#[test]
fn a_grid_of_any_board_is_read_with_walls_and_numbers() {
    for game in games().filter(|game| !game.kind().spec().marks_vanish) {
        let (kind, at) = (game.kind(), game.position());
        for (wall, is_numbered) in [("", false), (" ", true), (" | ", false), ("|", true)] {
            let cell = |square| match at.mark_at(square) {
                Some(mark) => mark.to_string(),
                None if is_numbered => square.number().to_string(),
                None => "_".into(),
            };
            let row =
                |row| Vec::from_iter((0..kind.side()).map(|it| cell(kind.square_at(row, it))));
            let rows = Vec::from_iter((0..kind.side()).map(|it| row(it).join(wall)));
            let text = format!("{kind}\n{}", rows.join("\n"));
            let read = likely(&text)[0].position();
            assert!(game.moves().iter().all(|&it| read.mark_at(it) == at.mark_at(it)), "{text}");
            assert_eq!(read.moves_played(), game.len(), "{text}");
        }
    }
}

#[test]
fn ultimate_may_have_walls_round_its_small_boards() {
    let (free, rule) = ("... | ... | ...\n", "----+-----+----\n");
    let text = [
        free,
        free,
        "... | ... | O..\n",
        rule,
        "... | ..X | ...\n",
        free,
        free,
        rule,
        free,
        free,
        free,
    ];
    assert_eq!(only(&text.concat()).moves(), Game::of(Kind::Ultimate, &[53, 37]).moves());
}

#[test]
fn moves_may_follow_a_grid() {
    for text in ["XO./.X./...\n9 3", "X O 3\n4 X 6\n7 8 9\n9 3", "X|O|_\n_|X|_\n_|_|_\n2... 9 3. 3"]
    {
        assert_eq!(picture(text), "XOX/.X./..O", "{text}");
    }
}

#[test]
fn a_grid_may_be_of_another_board_of_its_size() {
    assert_eq!(game_of(&read("XO.\n.X.\n...").others[0]).kind(), Kind::Misere);
    assert_eq!(only("Misère\nXO.\n.X.\n...").kind(), Kind::Misere);
    assert_eq!(only("XO./.X./... 3 misere").kind(), Kind::Misere);
    assert_eq!(only("XO.\n.X.\n...-125").kind(), Kind::Vanishing);
}

#[test]
fn a_grid_that_cannot_be_gets_the_reason() {
    for (text, words) in [
        ("XO./.X./...\nX to move", "Move 4 cannot be X’s"),
        ("X to move\nXO./.X./...", "Move 4 cannot be X’s"),
        ("XO./.X.", "A position has 3, 4, 5, 6"),
        ("X|O|_\n_|X\n_|_|_", "A position has 3, 4, 5, 6"),
        ("XO.\n.X.\n...\n...", "A position has 3, 4, 5, 6"),
        ("X O 3\n4 X 6\n7 8 8", "“X” is not a move"),
        ("X|X|_\n_|X|_\n_|_|_", "X has 3 and O has 0"),
        ("4x4\nXO.\n.X.\n...", "does not fit its board, 4×4"),
        (&".......\n".repeat(7), "for a 7×7 board"),
        ("XO./.X./... 4", "“4” is no part"),
        ("XO./.X./...-15", "from the oldest"),
        ("XXO/OO./X..-152374-49", "“49” is no part"),
        (&"0".repeat(92), "93 digits"),
        (&format!("{}290", "0".repeat(90)), "do not agree"),
    ] {
        assert_refused(text, words);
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
        assert_eq!(only(&text), Arrangement::of(&game).game().unwrap());
    }
}
