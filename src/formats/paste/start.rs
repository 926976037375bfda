//! The position that the moves start from: one that the text gives, or an empty board.

use std::ops::Range;

use strum::VariantArray;

use super::outline::Line;
use super::tokens::{self, Token};
use super::{Finder, grid, uttt};
use crate::formats::position;
use crate::games::{Arrangement, Game, Kind};
use crate::protocol::Msg;
use crate::store::say;

pub struct Start {
    pub game: Game,
    /// The name of the position's notation. An empty board has none.
    pub notation: Option<Msg>,
    /// Whether the text gives this position or names this board, so that it needs no moves.
    pub is_given: bool,
    pub is_likely: bool,
}

impl Start {
    /// Each board that the text names, or every board if it names none.
    pub fn empty_boards(named: &[Kind]) -> Vec<Self> {
        let is_given = !named.is_empty();
        let kinds = Kind::VARIANTS.iter().filter(|kind| !is_given || named.contains(kind));
        kinds
            .map(|&kind| Self { game: Game::new(kind), notation: None, is_given, is_likely: true })
            .collect()
    }
}

/// A position in the text.
pub struct Found {
    pub lines: Range<usize>,
    /// What it can be, or why it can be nothing.
    pub starts: Result<Vec<Start>, Msg>,
    /// Whether its lines could also be moves, as `1 2 3` could.
    pub may_be_moves: bool,
}

/// The position comes first, though a remark such as "X to move" may be above it.
pub fn find(lines: &[Line], named: &[Kind], finder: &mut Finder) -> Option<Found> {
    let is_remark = |token: &Token| matches!(token, Token::ToMove(_) | Token::Starts(_));
    let is_play = |token: &Token| matches!(token, Token::Word(_) | Token::Side(_));
    let above =
        lines.iter().map_while(|line| tokens::of(line).ok().filter(|it| !it.iter().any(is_play)));
    let remarks = (1..).zip(above).filter(|(_, tokens)| tokens.iter().any(is_remark));
    let first = remarks.last().map_or(0, |(count, _)| count);
    let lines = &lines[first..];

    let (length, starts) = if let Some((length, game)) = uttt::read(lines, finder) {
        let notation = Some(say::notation_uttt());
        (length, game.map(|game| vec![Start { game, notation, is_given: true, is_likely: true }]))
    } else if let Some(grid) = grid::find(lines) {
        (grid.length, starts(&grid.positions, named, finder))
    } else {
        let rows = Vec::from_iter(lines.iter().map(|it| it.trim()).take_while(|it| is_compact(it)));
        let text = rows.join("/").replace("//", "/");
        match rows.len() {
            0 if lines.iter().take(2).any(|line| grid::is_row(line)) => {
                let starts = Err(say::position_shape());
                return Some(Found { lines: 0..0, starts, may_be_moves: true });
            }
            0 => return None,
            length => (length, starts(&[(text, say::notation_grid())], named, finder)),
        }
    };
    let is_digits = |line: &Line| !line.contains(['x', 'o', '.', '_', '-', '|']) && line.len() < 40;
    let may_be_moves = lines[..length].iter().all(is_digits);
    Some(Found { lines: first..first + length, starts, may_be_moves })
}

/// Whether it begins with at least three squares of a position as a link has it.
fn is_compact(line: &str) -> bool {
    let (grid, rest) = line.split_at(line.find(|it| !"xo./ ".contains(it)).unwrap_or(line.len()));
    grid.matches(['x', 'o', '.']).count() >= 3 && !rest.starts_with(char::is_alphabetic)
}

/// Each of these positions, on each board that it fits. If there is none, the first reason why.
fn starts(texts: &[(String, Msg)], named: &[Kind], finder: &mut Finder) -> Result<Vec<Start>, Msg> {
    let (mut starts, mut fault) = (Vec::new(), None);
    for (text, notation) in texts {
        for (index, arrangement) in on_boards(text, named).into_iter().enumerate() {
            match arrangement.and_then(|arrangement| finder.game(&arrangement)) {
                Ok(game) => {
                    let notation = Some(notation.clone());
                    starts.push(Start { game, notation, is_given: true, is_likely: index == 0 });
                }
                Err(why) => fault = fault.or(Some(why)),
            }
        }
    }
    fault.filter(|_| starts.is_empty()).map_or(Ok(starts), Err)
}

/// A position's size and ending give its usual board, which comes first. Others may be as large.
fn on_boards(text: &str, named: &[Kind]) -> Vec<Result<Arrangement, Msg>> {
    let on = |kind: &Kind| position::parse(text, Some(*kind));
    if !named.is_empty() {
        let mut all = Vec::from_iter(named.iter().map(on));
        all.sort_by_key(Result::is_err);
        return all;
    }
    let others = Kind::VARIANTS.iter().map(on).filter(Result::is_ok);
    [position::parse(text, None)].into_iter().chain(others).collect()
}
