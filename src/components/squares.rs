//! The tints under the squares and the numbers over them.
//!
//! A move can change these on every square. As two figures they restyle no tile.

use yew::prelude::*;

use super::digits::{self, HEIGHT};
use super::drawing::{Pen, UNIT, figure};
use crate::games::{Kind, Mark};
use crate::protocol::{Pointer, Value};
use crate::store::view::BoardView;

/// The side of the board, in the units of a digit. So numbers are one size on every board.
const SIDE: usize = 396;

/// The pens, in the order that the styles know them.
const WIN: usize = 0;
const PLAIN: usize = 1;
const LOSS: usize = 2;
const BOLD: usize = 3;

/// Places in a square, across or down.
const START: usize = 0;
const MIDDLE: usize = 1;
const END: usize = 2;

/// Squares that win, squares that lose, and on Ultimate those that may be played.
pub fn tints(board: &BoardView) -> Html {
    // A hint is the same yellow as a playable square, and must stand out.
    let has_hint = board.tiles.iter().any(|tile| tile.pointer == Some(Pointer::Hint));
    let (size, mut pens) = (board.kind.side() * UNIT, <[Pen; 4]>::default());
    for tile in &board.tiles {
        let pen = match tile.value {
            Some((_, Value::Win(_))) => WIN,
            Some((_, Value::Loss(_))) => LOSS,
            None if tile.sends_to.is_some() && !has_hint => PLAIN,
            _ => continue,
        };
        let (row, column) = board.kind.locate(tile.square);
        pens[pen].at(column * UNIT, row * UNIT, "m2 2h6v6h-6z");
    }
    figure("tints", size, size, &pens)
}

/// Each square's number, while it can be played or is spoken of, and the number in its value.
pub fn numbers(board: &BoardView) -> Html {
    let (step, is_nested) = (SIDE / board.kind.side(), board.kind == Kind::Ultimate);
    let (size, margin, mut pens) = (step * board.kind.side(), step / 7, <[Pen; 4]>::default());
    for tile in board.tiles.iter().filter(|tile| tile.ghost.is_none()) {
        let (row, column) = board.kind.locate(tile.square);
        let mut put = |pen: usize, number: usize, sign: &str, across: usize, down: usize| {
            let text = number.to_string() + sign;
            let offset = |place, length| margin + (step - 2 * margin - length) * place / END;
            let x = column * step + offset(across, digits::width(&text));
            digits::write(&mut pens[pen], x, row * step + offset(down, HEIGHT), &text);
        };
        match tile.value {
            Some((_, Value::Win(Some(moves)))) => put(WIN, moves.into(), "", END, END),
            Some((_, Value::Loss(Some(moves)))) => put(LOSS, moves.into(), "", END, END),
            Some((_, Value::Chance(percent))) => put(BOLD, percent.into(), "%", MIDDLE, MIDDLE),
            _ => {}
        }
        // A cross has room between its arms, and a nought in its corner.
        let clear = if tile.mark == Some(Mark::X) { MIDDLE } else { START };
        let (pen, across, down) = match tile.pointer {
            _ if is_nested && tile.value.is_some() => continue,
            Some(_) => (BOLD, clear, START),
            None if tile.sends_to.is_some() => (PLAIN, MIDDLE, MIDDLE),
            None if !is_nested && (tile.mark.is_none() || tile.is_last) => (PLAIN, clear, START),
            None => continue,
        };
        put(pen, tile.square.number(), "", across, down);
    }
    figure("numbers", size, size, &pens)
}
