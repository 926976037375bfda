//! A game as text: what Copy writes, and all that Paste a game reads.

mod moves;
mod uttt;

use super::{link, position, word};
use crate::games::{Game, Kind};
use crate::protocol::Msg;
use crate::store::{Link, Target, say};

/// In characters.
pub const LONGEST: usize = 10_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Pasted {
    /// What to open. A game opens as a study.
    Link(Link),
    /// The games that it could be. Even one is only a guess.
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
    let fragments = text.split_whitespace().filter_map(|word| word.rsplit('#').next());
    if let Some(link) =
        fragments.filter_map(link::parse).find(|it| !matches!(it, Ok(Link { target: None, .. })))
    {
        return Ok(match link?.target {
            Some(Target::Game(play)) => play.moves.game.into(),
            target => Pasted::Link(Link { language: None, target }),
        });
    }

    let text = link::plain(&text.replace(['\r', '\u{2028}'], "\n").replace('\u{feff}', ""));
    let Parts { kind, rows, moves } = Parts::of(&text)?;
    if let Some(game) = uttt::parse(&moves) {
        return Ok(game?.into());
    }
    let start = (!rows.is_empty()).then(|| position::parse(&rows.join("/"), kind)).transpose()?;
    moves::read(&moves, start.or(kind.map(Game::new)))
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
                parts.rows.push(line.trim_matches('/'));
            } else if !is_header(line) {
                parts.moves.push(line);
            } else if parts.moves.is_empty() || line.starts_with('[') || !moves::has_digits(line) {
                kinds.extend(boards_in(line));
            } else {
                // It may hold moves, which must not be dropped.
                return Err(moves::not_a_move(line));
            }
        }
        kinds.dedup();
        parts.kind = kinds.first().copied().filter(|_| kinds.len() == 1);
        Ok(parts)
    }
}

/// Parts a line such as `moves: 5 1` or `classic 5 1` after its first word.
fn split_label(line: &str) -> (&str, &str) {
    let (label, rest) = line.split_once([':', ' ']).unwrap_or((line, ""));
    let rest = rest.trim_start_matches([':', ' ']);
    let is_label = matches!(label, "moves" | "position") || label.parse::<Kind>().is_ok();
    if is_label && (is_row(rest) || !is_header(rest)) { (label, rest) } else { ("", line) }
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
        || moves::words(line).next().is_some_and(is_word)
}
