//! A position as text: rows of `X`, `O` and `.` between slashes, from the top.
//!
//! After a hyphen, Ultimate names the small board of the next move, or 0 for any. Vanishing lists
//! its marks from the oldest, and after another hyphen the count of moves, if the marks do not show
//! it. The library's ending, as in `XO./.X./... 3 misere`, is read too.

use crate::games::{Arrangement, Game, Kind, Mark, Square};
use crate::protocol::Msg;
use crate::store::{say, typed};

/// How many marks Vanishing has on the board, once they have begun to vanish.
const FULL_BOARD: usize = 6;

/// The position at the end of `game`.
pub fn write(game: &Game) -> String {
    let arrangement = Arrangement::of(game);
    let Arrangement { kind, ref marks, next_board, vanished } = arrangement;
    let cell = |row: usize, column: usize| {
        arrangement.mark_at(kind.square_at(row, column)).map_or(".".into(), |mark| mark.to_string())
    };
    let row = |row: usize| (0..kind.side()).map(|column| cell(row, column)).collect::<String>();
    let rows = (0..kind.side()).map(row).collect::<Vec<_>>().join("/");
    let ages: String = marks.iter().map(|(square, _)| square.number().to_string()).collect();
    match next_board {
        Some(board) => format!("{rows}-{board}"),
        None if vanished > 1 => format!("{rows}-{ages}-{}", game.len()),
        None if kind.spec().marks_vanish && !ages.is_empty() => format!("{rows}-{ages}"),
        None => rows,
    }
}

/// The marks in `text`, which must be in lower case. With no `kind`, the board is worked out from
/// the text.
pub fn parse(text: &str, kind: Option<Kind>) -> Result<Arrangement, Msg> {
    let text: String = text.split_whitespace().collect();
    let (grid, ending) = text.split_at(text.find(|it| !"xo./".contains(it)).unwrap_or(text.len()));
    let rows: Vec<&str> = grid.split('/').collect();
    let (side, detail) = (rows.len(), ending.strip_prefix('-'));
    let written = match (side, ending) {
        (3, "" | "3") => Kind::Classic,
        (3, "3misere") => Kind::Misere,
        (3, _) if detail.is_some() => Kind::Vanishing,
        (4, "" | "4") => Kind::Four,
        (5, "" | "4") => Kind::Five,
        (6, "" | "4") => Kind::Six,
        (9, _) if ending.is_empty() || detail.is_some() => Kind::Ultimate,
        (15, "") => Kind::Gomoku,
        (3..=6 | 9 | 15, _) => return Err(say::position_ending(&typed::excerpt(ending))),
        (7.., _) if rows.iter().all(|row| row.len() == side) => {
            return Err(say::paste_size(&format!("{side}×{side}")));
        }
        _ => return Err(say::position_shape()),
    };
    let kind = kind.unwrap_or(written);
    if kind.side() != side || (kind != written && !matches!(ending, "" | "3")) {
        return Err(say::position_board(say::board_name(kind)));
    }
    // Chat apps drop final dots, so the last row may be short.
    let (last, others) = (rows[side - 1], &rows[..side - 1]);
    if others.iter().any(|row| row.len() != side) || last.len() > side {
        return Err(say::position_shape());
    }

    let mut arrangement = Arrangement::new(kind);
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.match_indices(['x', 'o']) {
            let mark = if cell == "x" { Mark::X } else { Mark::O };
            arrangement.marks.push((kind.square_at(row, column), mark));
        }
    }
    if kind.spec().marks_vanish {
        let (ages, count) = detail.map_or(("", None), |detail| match detail.split_once('-') {
            Some((ages, count)) => (ages, Some(count)),
            None => (detail, None),
        });
        arrangement = with_ages(arrangement, ages).ok_or_else(say::position_ages)?;
        if let Some(count) = count {
            let unfit = || say::position_ending(&typed::excerpt(count));
            arrangement = with_count(arrangement, count).ok_or_else(unfit)?;
        }
    } else if let Some(board) = detail {
        let board = typed::number(board).filter(|&board| board <= 9);
        arrangement.next_board =
            Some(board.ok_or_else(|| say::position_ending(&typed::excerpt(ending)))?);
    }
    Ok(arrangement)
}

/// Puts the marks in the order of `digits`, which must name each once, and the sides in turn.
fn with_ages(arrangement: Arrangement, digits: &str) -> Option<Arrangement> {
    let entry = |digit: char| {
        let square = arrangement.kind.square(typed::digit(digit)?)?;
        Some((square, arrangement.mark_at(square)?))
    };
    let marks: Vec<(Square, Mark)> = digits.chars().map(entry).collect::<Option<_>>()?;
    let is_whole = marks.len() == arrangement.marks.len()
        && arrangement.marks.iter().all(|it| marks.contains(it));
    let takes_turns = marks.windows(2).all(|pair| pair[0].1 != pair[1].1);
    // O's mark can be the oldest only if X's first has gone.
    let vanished = usize::from(marks.first().is_some_and(|oldest| oldest.1 == Mark::O));
    let is_possible = takes_turns && (vanished == 0 || marks.len() == FULL_BOARD);
    (is_whole && is_possible).then_some(Arrangement { marks, vanished, ..arrangement })
}

/// Sets how many moves have been made, which must agree with the side to move.
fn with_count(arrangement: Arrangement, count: &str) -> Option<Arrangement> {
    let count =
        typed::number(count).filter(|&count| count <= arrangement.kind.spec().longest_game)?;
    let vanished = count.checked_sub(FULL_BOARD)?;
    let fits = arrangement.marks.len() == FULL_BOARD && vanished % 2 == arrangement.vanished;
    fits.then_some(Arrangement { vanished, ..arrangement })
}
