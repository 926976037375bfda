//! A game as text: what Copy writes, and all that Paste a game reads.

mod moves;
mod uttt;

use super::{link, position, word};
use crate::games::{Game, Kind};
use crate::protocol::Msg;
use crate::store::sharing::{Link, Target};
use crate::store::{say, typed};

/// In characters.
pub const LONGEST: usize = 10_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Pasted {
    /// What to open. A game opens as a study.
    Link(Link),
    /// The games that the text could be. The player must confirm, even if there is only one.
    Choice(Vec<Game>),
}

impl From<Game> for Pasted {
    fn from(game: Game) -> Self {
        Self::Link(Link::to_study(game))
    }
}

/// The board's word, any position that was set up, and the moves, each on a line.
pub fn write(game: &Game) -> String {
    let start = (game.set_up() > 0).then(|| position::write(&game.start()));
    let moves = Some(word::moves(game.played()).replace(',', " ")).filter(|it| !it.is_empty());
    [Some(game.kind().to_string()), start, moves]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn read(text: &str) -> Result<Pasted, Msg> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(say::paste_too_long(LONGEST));
    }
    let text = text.replace(['\r', '\u{2028}'], "\n").replace('\u{feff}', "");
    if let Some(link) = find_link(&text) {
        return Ok(match link?.target {
            Some(Target::Game(play)) => play.moves.game.into(),
            target => Pasted::Link(Link { language: None, target }),
        });
    }

    let text = link::plain(&text);
    let Parts { kind, rows, moves } = Parts::of(&text)?;
    if let Some(game) = uttt::parse(&moves) {
        return Ok(game?.into());
    }
    let start = (!rows.is_empty())
        .then(|| position::parse(&rows.join("/").replace("//", "/"), kind))
        .transpose()?;
    moves::read(&moves, start.or(kind.map(Game::new)))
}

/// The first link that opens something. It goes on over spaces and line ends, for as long as
/// whole lines look like more of it.
fn find_link(text: &str) -> Option<Result<Link, Msg>> {
    let is_link = |word: &&str| {
        let link = word.rsplit('#').next().and_then(link::parse);
        link.is_some_and(|link| !matches!(link, Ok(Link { target: None, .. })))
    };
    let first = text.split_whitespace().find(is_link)?;
    // A smiley, or a chat's time of day, is no part of it.
    let is_of_moves = |it: char| it.is_ascii_digit() || ",./-&)".contains(it);
    let is_more = |word: &str| word.contains('=') || word.chars().all(is_of_moves);
    let lines =
        text.split_once(first)?.1.lines().take_while(|line| line.split_whitespace().all(is_more));
    let mut fragment = first.rsplit('#').next()?.to_owned();
    for word in lines.flat_map(str::split_whitespace) {
        // A space is kept between two moves, and removed anywhere else.
        let is_between_moves = fragment.rsplit('&').next()?.starts_with("moves=");
        fragment.extend(is_between_moves.then_some(' '));
        fragment += word;
    }
    link::parse(&fragment)
}

/// The lines of a text, sorted by what they hold.
#[derive(Default)]
struct Parts<'a> {
    /// The board that the headers name, if they name just one.
    kind: Option<Kind>,
    rows: Vec<&'a str>,
    moves: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, Msg> {
        let (mut parts, mut kinds) = (Self::default(), Vec::new());
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (label, line) = split_label(line);
            kinds.extend(boards_in(label));
            if is_row(line) {
                parts.rows.push(line);
            } else if !is_header(line) {
                parts.moves.extend(Some(line).filter(|line| !line.is_empty()));
            } else if may_hold_moves(line, parts.moves.is_empty()) {
                return Err(moves::not_a_move(line));
            } else {
                kinds.extend(boards_in(line));
            }
        }
        kinds.dedup();
        parts.kind = kinds.first().copied().filter(|_| kinds.len() == 1);
        Ok(parts)
    }
}

/// Splits a line such as `classic 5 1` or `moves so far: 5 1` after its label, if it has one.
fn split_label(line: &str) -> (&str, &str) {
    let names_moves = |label: &str| {
        label.contains("move") || label == "position" || boards_in(label).next().is_some()
    };
    let is_label = |&(label, rest): &(&str, &str)| {
        names_moves(label) && !line.starts_with('[') && (is_row(rest) || !is_header(rest))
    };
    let splits = [line.split_once(':'), line.split_once(' ').or(Some((line, "")))];
    splits
        .into_iter()
        .flatten()
        .find(is_label)
        .map_or(("", line), |(label, rest)| (label, rest.trim()))
}

/// Lines of words are ignored, unless that would drop moves too. Above the moves, one
/// number is part of a header, as in `Round 2`.
fn may_hold_moves(line: &str, is_above_moves: bool) -> bool {
    let words: Vec<&str> = moves::words(line).collect();
    let has_digit = |word: &&&str| word.chars().any(|it| typed::digit(it).is_some());
    let last_numbers = words
        .iter()
        .rev()
        .take_while(|word| has_digit(word) && word.len() <= 3 && !word.ends_with([':', '.']));
    !line.starts_with(['[', '#', '/', ';', '%'])
        && if is_above_moves {
            last_numbers.count() > 1
        } else {
            words.iter().any(|word| has_digit(&word))
        }
}

fn boards_in(line: &str) -> impl Iterator<Item = Kind> {
    line.split(|it: char| !it.is_alphanumeric()).filter_map(|word| word.parse().ok())
}

/// Whether it begins with at least three squares of a position.
fn is_row(line: &str) -> bool {
    let (grid, rest) = line.split_at(line.find(|it| !"xo./ ".contains(it)).unwrap_or(line.len()));
    grid.matches(['x', 'o', '.']).count() >= 3 && !rest.starts_with(char::is_alphabetic)
}

/// Whether it is a tag, a comment, or words.
fn is_header(line: &str) -> bool {
    let is_word = |word: &str| word.chars().take(2).filter(|it| it.is_alphabetic()).count() == 2;
    let is_tag = line.strip_prefix('[').is_some_and(is_word);
    is_tag
        || line.starts_with(['#', '/', ';', '%'])
        || moves::words(line)
            .next()
            .is_some_and(|word| is_word(word) || word.parse::<Kind>().is_ok())
}
