//! A position as text: rows of `X`, `O` and `.` between slashes, from the top.
//!
//! After a hyphen, Vanishing lists its marks from the oldest, and Ultimate names the small board of
//! the next move, or 0 for any. The library's ending, as in `XO./.X./... 3 misere`, is read too.

use crate::games::{Arrangement, Game, Kind, Mark, Square};
use crate::protocol::Msg;
use crate::store::{say, typed};

/// The position at the end of `game`.
pub fn write(game: &Game) -> String {
    let arrangement = Arrangement::of(game);
    let Arrangement { kind, ref marks, next_board, .. } = arrangement;
    let cell = |row: usize, column: usize| {
        arrangement.mark_at(kind.square_at(row, column)).map_or(".".into(), |mark| mark.to_string())
    };
    let row = |row: usize| (0..kind.side()).map(|column| cell(row, column)).collect::<String>();
    let rows = (0..kind.side()).map(row).collect::<Vec<_>>().join("/");
    let ages: String = marks.iter().map(|(square, _)| square.number().to_string()).collect();
    match next_board {
        Some(board) => format!("{rows}-{board}"),
        None if kind.spec().marks_vanish && !ages.is_empty() => format!("{rows}-{ages}"),
        None => rows,
    }
}

/// A game that leads to the position in `text`, which must be in lower case. With no `kind`, the
/// board is worked out from the text.
pub fn parse(text: &str, kind: Option<Kind>) -> Result<Game, Msg> {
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
        (3..=6 | 9, _) => return Err(say::position_ending(&typed::excerpt(ending))),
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
        arrangement =
            with_ages(arrangement, detail.unwrap_or_default()).ok_or_else(say::position_ages)?;
    } else if let Some(board) = detail {
        let board = typed::number(board).filter(|&board| board <= 9);
        arrangement.next_board =
            Some(board.ok_or_else(|| say::position_ending(&typed::excerpt(ending)))?);
    }
    arrangement.game().map_err(say::unreachable)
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
    let is_o_next = marks.last().is_some_and(|newest| newest.1 == Mark::X);
    (is_whole && takes_turns).then_some(Arrangement { marks, is_o_next, ..arrangement })
}
