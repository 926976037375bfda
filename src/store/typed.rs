//! Reads a number or a square that a person typed.

use super::say;
use crate::games::{Illegal, Kind, Square};
use crate::protocol::Msg;

/// The zero of each set of ten digits that is read: Latin, Arabic-Indic, Persian, Devanagari,
/// Bengali, Thai and full-width.
const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];

pub fn digit(character: char) -> Option<usize> {
    let zero = ZEROS.into_iter().rfind(|&zero| zero <= character)?;
    Some(character as usize - zero as usize).filter(|&digit| digit < 10)
}

/// The whole number in `text`. Spaces around it are fine. One too large to hold comes out as the
/// largest, and a negative one as 0, as neither is on any board.
pub fn number(text: &str) -> Option<usize> {
    let text = text.trim();
    let digits = text.strip_prefix('-').unwrap_or(text);
    let value = digits.chars().try_fold(0, |value: usize, character| {
        Some(value.saturating_mul(10).saturating_add(digit(character)?))
    })?;
    (!digits.is_empty()).then_some(if digits.len() == text.len() { value } else { 0 })
}

/// The square with this number, or the reason that the board has none.
pub fn square_of(number: usize, kind: Kind) -> Result<Square, Msg> {
    kind.square(number).ok_or_else(|| say::illegal(Illegal::OffBoard, kind))
}

/// The square in a column, counted from 0, and a row counted from 1 at the bottom.
pub fn square_in(column: usize, row: usize, kind: Kind) -> Result<Square, Msg> {
    let is_on_board = column < kind.side() && (1..=kind.side()).contains(&row);
    let square = is_on_board.then(|| kind.square_at(kind.side() - row, column));
    square.ok_or_else(|| say::illegal(Illegal::OffBoard, kind))
}

/// The column that a Latin letter stands for, counted from 0. It may be a full-width letter.
pub fn column(letter: char) -> Option<usize> {
    let alphabets = ['a', 'A', 'ａ', 'Ａ'].into_iter();
    alphabets.filter_map(|a| (letter as usize).checked_sub(a as usize)).find(|&place| place < 26)
}

/// The letter of a column that is counted from 0.
pub fn letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

/// The square that `text` names, or the reason that it names none.
pub fn square(text: &str, kind: Kind) -> Result<Square, Msg> {
    let text = text.trim();
    let mut characters = text.chars();
    let name = characters.next().and_then(column).zip(number(characters.as_str()));
    match (number(text), name, kind.is_lettered()) {
        (Some(number), ..) => square_of(number, kind),
        (_, Some((column, row)), true) => square_in(column, row, kind),
        (.., true) if text.is_empty() => Err(say::type_a_name()),
        (.., true) => Err(say::not_a_square(&excerpt(text))),
        _ if text.is_empty() => Err(say::type_a_number()),
        _ => Err(say::not_a_number(&excerpt(text))),
    }
}

/// The same for the move field. Where squares have names, a row's number alone is a slip, and is
/// not taken for the number of a square that players never see.
pub fn entered(text: &str, kind: Kind) -> Result<Square, Msg> {
    match number(text) {
        Some(row) if kind.is_lettered() && row <= kind.side() => Err(say::type_a_name()),
        _ => square(text, kind),
    }
}

/// The start of some text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 16;
    let mut start: String = text.chars().take(LONGEST).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}
