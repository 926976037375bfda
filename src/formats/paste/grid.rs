//! A position as people and programs draw one: rows of squares, with or without rules and labels.

use strum::VariantArray;

use super::outline::Line;
use super::plain::{is_number, words};
use crate::games::Kind;
use crate::protocol::Msg;
use crate::store::{say, typed};

/// Larger than any board, so that a grid for another game is refused by its size.
const LONGEST_SIDE: usize = 26;
const LONGEST_LINE: usize = 1_500;
const WALLS: [char; 4] = ['|', '\t', ',', ';'];
/// What a program puts around its squares and rows.
const WRAPPING: [char; 5] = ['[', ']', '"', '\'', '`'];

pub struct Grid {
    /// How many lines it takes.
    pub length: usize,
    /// What it can mean, as a link would have it, each with the name of that way of reading it.
    pub positions: Vec<(String, Msg)>,
}

/// What the digits in a grid stand for.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Digits {
    /// 0 is an O, and a free square may show its own number.
    OwnNumbers,
    /// 0 is free, and so is a square that shows its number counted from 0.
    ZeroIsFree,
    /// 0 is free, 1 is X and 2 is O.
    Codes,
}

impl Digits {
    /// A square as a link has it. `number` is its number on our board.
    fn read(self, cell: &str, number: usize) -> Option<char> {
        let written = is_number(cell).then(|| typed::number(cell)).flatten();
        Some(match (self, cell) {
            (Self::Codes, "1") | (Self::OwnNumbers | Self::ZeroIsFree, "x") => 'x',
            (Self::Codes, "2") | (Self::OwnNumbers, "0" | "o") | (Self::ZeroIsFree, "o") => 'o',
            (Self::Codes | Self::ZeroIsFree, "0") => '.',
            (Self::OwnNumbers, "" | "." | "_" | "-" | "*" | "+") => '.',
            (Self::OwnNumbers, _) if written == Some(number) => '.',
            (Self::ZeroIsFree, _) if written == Some(number - 1) => '.',
            _ => return None,
        })
    }

    fn position(self, cells: &[String], side: usize) -> Option<(String, Msg)> {
        let kind = Kind::VARIANTS.iter().find(|kind| kind.side() == side);
        let mut text = String::new();
        for (index, cell) in cells.iter().enumerate() {
            let (row, column) = (index / side, index % side);
            text.extend((column == 0 && row > 0).then_some('/'));
            text.push(
                self.read(cell, kind.map_or(index + 1, |it| it.square_at(row, column).number()))?,
            );
        }
        let name = match self {
            Self::OwnNumbers => say::notation_grid(),
            Self::ZeroIsFree => say::notation_grid_zero(),
            Self::Codes => say::notation_grid_codes(),
        };
        Some((text, name))
    }
}

/// Whether a line has squares or rules, and nothing that a grid is not drawn with.
pub fn is_drawn(line: &str) -> bool {
    let line = line.trim_end().trim_end_matches("misere");
    let is_of_grid = |it: char| "xo._-*+=|/,;[]\"'` \t".contains(it) || it.is_ascii_digit();
    let has_square = ["x", "o", "_", "|", "..", ". ."].iter().any(|square| line.contains(square));
    line.chars().all(is_of_grid) && has_square
}

/// Whether a line may be a part of a grid, whose rows and columns may have labels.
pub fn is_part(line: &str) -> bool {
    is_drawn(without_label(line)) || is_drawn(line) || is_ruler(line)
}

/// Whether a line can only be a row of squares.
pub fn is_row(line: &str) -> bool {
    let has_number = line.contains(|it| ('1'..='9').contains(&it));
    is_drawn(line) && !has_number && !is_rule(line) && line.trim().len() > 1
}

fn is_rule(line: &str) -> bool {
    let is_ruled = line.chars().all(|it| "-+=|:_ ".contains(it))
        && (line.contains(['-', '+', '=']) || !line.contains(['|', ' ']));
    is_ruled || line.chars().all(|it| WRAPPING.contains(&it) || ",; \t".contains(it))
}

/// Whether it names the columns, as `a b c` or `1 2 3` does.
fn is_ruler(line: &str) -> bool {
    let names = Vec::from_iter(words(line));
    let counts_from = |first: usize| {
        names.iter().map(|it| typed::number(it)).eq((first..).map(Some).take(names.len()))
    };
    names.len() >= 3
        && ("abcdefghijklmnopqrstuvwxyz".starts_with(&names.concat())
            || counts_from(0)
            || counts_from(1))
}

/// The grid at the start of `lines`, if there is one.
pub fn find(lines: &[Line]) -> Option<Grid> {
    let lines = &lines
        [..lines.iter().take(4 * LONGEST_SIDE).take_while(|it| it.len() < LONGEST_LINE).count()];
    let read = |(length, cells): (usize, Vec<String>)| {
        let side = cells.len().isqrt();
        let positions =
            Vec::from_iter(Digits::VARIANTS.iter().filter_map(|it| it.position(&cells, side)));
        (!positions.is_empty()).then_some(Grid { length, positions })
    };
    // A line such as `---` is a row of free squares, unless the grid would then have too many.
    let styles = [(false, false), (true, false), (false, true), (true, true)];
    let drawn = (3..=LONGEST_SIDE).flat_map(|side| {
        styles.map(|(skips_rules, has_labels)| Style { side, skips_rules, has_labels })
    });
    drawn.filter_map(|style| style.rows(lines)).chain(on_one_line(lines)).find_map(read)
}

/// One way that a grid may be drawn.
#[derive(Clone, Copy)]
struct Style {
    side: usize,
    /// Whether a line that could be either a rule or a row is a rule.
    skips_rules: bool,
    has_labels: bool,
}

impl Style {
    /// How many lines the grid takes, and its squares in reading order.
    fn rows(self, lines: &[Line]) -> Option<(usize, Vec<String>)> {
        let mut cells = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let is_full = cells.len() == self.side * self.side;
            let is_ruler =
                self.has_labels && is_ruler(line) && (cells.is_empty() || line.contains('a'));
            let row = self.row(line).filter(|_| !(is_ruler || self.skips_rules && is_rule(line)));
            match row {
                Some(row) if !is_full => cells.extend(row),
                Some(_) if is_rule(line) => return None,
                None if is_ruler || is_rule(line) => {}
                _ => return (is_full && !is_row(line)).then_some((index, cells)),
            }
        }
        (cells.len() == self.side * self.side).then_some((lines.len(), cells))
    }

    fn row(self, line: &str) -> Option<Vec<String>> {
        let line = if self.has_labels { without_label(line) } else { line };
        splits(line).into_iter().find_map(|cells| fit(cells, self.side, line.contains('|')))
    }
}

/// A row without the number or letter before it, and the same again after it.
fn without_label(line: &str) -> &str {
    let is_label = |word: &&str| is_number(word) || (word.len() == 1 && ("a".."o").contains(word));
    let line = line.trim_start_matches(['|', ' ']);
    match words(line).next().filter(is_label).and_then(|it| Some((it, line.strip_prefix(it)?))) {
        Some((label, rest)) => {
            let rest =
                rest.strip_suffix(label).filter(|it| it.ends_with([' ', '|'])).unwrap_or(rest);
            rest.strip_prefix([':', '\t', ',']).unwrap_or(rest)
        }
        None => line,
    }
}

/// The ways to cut a line into squares: at its walls, at its spaces, or at every character.
fn splits(line: &str) -> [Vec<String>; 3] {
    let line = line.replace("][", "|").replace("] [", "|");
    let line = line.strip_suffix("],").unwrap_or(&line).replace(WRAPPING, "");
    // `_X_` is a mark on the line under it, and `___` is a free square.
    let cell = |text: &str| match text.trim().trim_matches('_').trim() {
        "" if text.contains('_') => "_".to_owned(),
        inner => inner.to_owned(),
    };
    let open = line.replace(WALLS, " ");
    let characters = open.chars().filter(|&it| it != ' ').map(String::from);
    [
        line.split(WALLS).map(cell).collect(),
        open.split_whitespace().map(cell).collect(),
        characters.collect(),
    ]
}

/// The squares, if there are `count` of them without the empty ends that a frame leaves.
fn fit(mut cells: Vec<String>, count: usize, has_bars: bool) -> Option<Vec<String>> {
    let is_framed = cells.len() == count + 2 && cells[0].is_empty() && cells[count + 1].is_empty();
    if has_bars && is_framed {
        cells.pop();
        cells.remove(0);
    }
    while !has_bars && cells.len() > count && cells.pop_if(|cell| cell.is_empty()).is_some() {}
    let is_square =
        |cell: &String| is_number(cell) || "xo._-*+".contains(cell.as_str()) && cell.len() <= 1;
    (cells.len() == count && cells.iter().all(is_square)).then_some(cells)
}

/// A whole grid on one line: `XO..X....`, `X_O/_X_/___` or `["X", "O", "", …]`.
fn on_one_line(lines: &[Line]) -> Option<(usize, Vec<String>)> {
    let line = lines.first().filter(|line| is_row(line))?;
    let rows = Vec::from_iter(line.split('/').map(splits));
    let is_even = |way: usize| rows.iter().all(|row| row[way].len() == rows[0][way].len());
    let all = (0..3)
        .filter(|&way| is_even(way))
        .map(|way| Vec::from_iter(rows.iter().flat_map(|row| row[way].clone())));
    let is_square = |cells: &Vec<String>| {
        let side = cells.len().isqrt();
        side >= 3 && side * side == cells.len() && (rows.len() == 1 || rows.len() == side)
    };
    let is_alone = lines.get(1).is_none_or(|next| !is_row(next));
    all.into_iter().find(is_square).filter(|_| is_alone).map(|cells| (1, cells))
}
