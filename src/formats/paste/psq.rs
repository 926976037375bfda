//! A game of five in a row as Piskvork saves it: a header such as `Piskvorky 15x15, 11:11, 0`, a
//! line `x,y,milliseconds` for each move, and then the players' names.

use super::notation::Notation;
use super::plain::{is_number, plain, words};
use super::ranking::Ranking;
use super::script::{Layout, Script};
use super::start::Start;
use super::tokens::Token;
use super::{Finder, Pasted, moves, not_a_move};
use crate::games::Kind;
use crate::protocol::Msg;
use crate::store::{say, typed};

/// The line that ends the names.
const END: &str = "-1";

/// `None` if the text has no such header.
pub fn read(text: &str, finder: &mut Finder) -> Option<Result<Pasted, Msg>> {
    let lines = Vec::from_iter(text.lines().map(str::trim).filter(|it| words(it).next().is_some()));
    let (header, size) = (0..).zip(&lines).find_map(|(index, it)| Some((index, size_in(it)?)))?;
    if size != Kind::Gomoku.to_string() {
        return Some(Err(say::psq_size(&typed::excerpt(&size.replace('x', "×")))));
    }
    let after = Vec::from_iter(lines[header + 1..].iter().map(|line| plain(line)));
    let places = Vec::from_iter(after.iter().map_while(|line| place(line)));
    let others = [&lines[..header], &lines[header + 1 + places.len()..]].concat();
    if let Some(line) = others.iter().find(|line| size_in(line).is_some() || may_be_move(line)) {
        return Some(Err(
            size_in(line).map_or_else(|| not_a_move(line), |_| say::paste_two_games())
        ));
    }

    let tokens = places.into_iter().flatten().map(Token::Word).collect();
    let (script, mut ranking) = (Script { tokens, layout: Layout::Pairs }, Ranking::default());
    let starts = Start::empty_boards(&[Kind::Gomoku]);
    moves::read(&script, &[Notation::Piskvork], &starts, finder, &mut ranking);
    let left_out = others.into_iter().filter(|&line| line != END).map(str::to_owned).collect();
    Some(Ok(Pasted { left_out, ..ranking.finish() }))
}

/// The board's size, if the line is a header.
fn size_in(line: &str) -> Option<String> {
    let name = words(line).next().filter(|name| name.eq_ignore_ascii_case("piskvorky"))?;
    let rest = plain(line.split_once(name)?.1);
    let size = words(&rest).next()?;
    size.split_once('x').filter(|it| is_number(it.0) && is_number(it.1)).map(|_| size.to_owned())
}

fn fields(line: &str) -> Vec<&str> {
    let separators = [',', ';', ' ', '\t', '"'];
    line.split(separators).filter(|field| !field.is_empty()).collect()
}

/// A move's column and row. Some programs leave its time out.
fn place(line: &str) -> Option<[&str; 2]> {
    let has_hole = line.trim_end_matches(',').split(',').any(|field| field.trim().is_empty());
    match fields(line)[..] {
        [x, y] | [x, y, _] if is_number(x) && is_number(y) && !has_hole => Some([x, y]),
        _ => None,
    }
}

/// Whether it is a move that is damaged or out of place. Gomocup's `1,Freestyle15` is a result.
fn may_be_move(line: &str) -> bool {
    let fields = fields(line);
    let numbers = fields.iter().filter(|field| !field.contains(char::is_alphabetic)).count();
    numbers > 1 || (numbers == 1 && line.contains(',') && fields.len() != 2)
}
