//! The link format, which `docs/formats.md` describes.

use std::fmt;

use super::{Keyword, Session, Settings, typed};
use crate::coach::Puzzle;
use crate::rules::{Game, IllegalMove, Square, Variant};

const LONGEST: usize = 2000;
const KEYS: [&str; 6] = ["board", "vs", "you", "moves", "values", "puzzle"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Game { session: Session, values: bool },
    Puzzle(Puzzle),
}

/// Why a link cannot be opened. Text in one is a short excerpt of the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    BrokenEncoding,
    /// What the key chooses, and the value that is not one of the choices.
    Unknown(&'static str, String),
    Contradiction(&'static str),
    NotASquare(String),
    Repeated(Square),
    MovesAfterEnd,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str("it is too long (over 2,000 characters)"),
            Self::BrokenEncoding => f.write_str("its % encoding is broken"),
            Self::Unknown(what, value) => write!(f, "it has an unknown {what}, “{value}”"),
            Self::Contradiction(key) => write!(f, "it gives “{key}” two different values"),
            Self::NotASquare(text) => write!(f, "“{text}” is not a square on its board"),
            Self::Repeated(square) => write!(f, "it plays square {square} twice"),
            Self::MovesAfterEnd => f.write_str("it has moves after the end of the game"),
        }
    }
}

impl Link {
    /// Reads the part of an address after `#`. One with none of our keys is no link at all.
    pub fn parse(fragment: &str) -> Result<Option<Self>, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        if fragment.chars().nth(LONGEST).is_some() {
            return Err(LinkError::TooLong);
        }
        let text = decode(fragment).ok_or(LinkError::BrokenEncoding)?;
        let mut found: [Option<&str>; KEYS.len()] = [None; KEYS.len()];
        // Sentences in messages often stick their punctuation to a link.
        let text = text.trim_end_matches([' ', '.', ',', ';', '!', '?', ')']);
        for (key, value) in text.split('&').filter_map(|pair| pair.split_once('=')) {
            let key = key.rsplit(';').next().unwrap_or(key).trim(); // `&amp;key`
            if let Some(at) = KEYS.iter().position(|&known| known == key)
                && found[at].replace(value.trim()).is_some_and(|earlier| earlier != value.trim())
            {
                return Err(LinkError::Contradiction(KEYS[at]));
            }
        }
        if found.iter().all(Option::is_none) {
            return Ok(None);
        }

        let [board, vs, you, moves, values, puzzle] = found.map(Option::unwrap_or_default);
        let usual = Settings::default();
        let game = replay(choice("board", board, usual.variant)?, moves)?;
        let opponent = choice("opponent", vs, usual.opponent)?;
        let you = choice("side", you, usual.you)?;
        let values = choice("choice of values", values, false)?;
        if puzzle.is_empty() {
            return Ok(Some(Self::Game {
                session: Session::from_game(game, opponent, you),
                values,
            }));
        }
        let unknown = || LinkError::Unknown("puzzle length", typed::excerpt(puzzle));
        Ok(Some(Self::Puzzle(claim(game, puzzle).ok_or_else(unknown)?)))
    }
}

/// The fragment, `#` included. It always names the board, so that it is never empty.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (variant, moves) = match self {
            Self::Game { session, .. } => {
                (session.game().variant(), &session.game().moves()[..session.shown()])
            }
            Self::Puzzle(puzzle) => (puzzle.start.variant(), puzzle.start.moves()),
        };
        write!(f, "#board={}", variant.keyword())?;
        if let Self::Game { session, .. } = self {
            let Settings { opponent, you, .. } = session.settings();
            write!(f, "&vs={}", opponent.keyword())?;
            if you != Settings::default().you {
                write!(f, "&you={}", you.keyword())?;
            }
        }
        if !moves.is_empty() {
            write!(f, "&moves={}", list(moves))?;
        }
        match self {
            Self::Game { values: true, .. } => f.write_str("&values=on"),
            Self::Game { .. } => Ok(()),
            Self::Puzzle(puzzle) => write!(f, "&puzzle={}", puzzle.moves),
        }
    }
}

/// Square numbers between commas.
pub(super) fn list(moves: &[Square]) -> String {
    let mut text = String::new();
    for square in moves {
        text += &format!("{}{square}", if text.is_empty() { "" } else { "," });
    }
    text
}

/// The game that a [`list`] of moves makes, if the rules allow every one.
pub(super) fn replay(variant: Variant, moves: &str) -> Result<Game, LinkError> {
    let mut game = Game::new(variant);
    for word in moves.split([',', ' ']).filter(|word| !word.is_empty()) {
        let square = variant.rules().square(typed::number(word).unwrap_or(0));
        square.and_then(|square| game.play(square)).map_err(|illegal| match illegal {
            IllegalMove::OffBoard => LinkError::NotASquare(typed::excerpt(word)),
            IllegalMove::Taken(square, _) => LinkError::Repeated(square),
            IllegalMove::GameOver => LinkError::MovesAfterEnd,
        })?;
    }
    Ok(game)
}

/// The puzzle "win in `moves`", if that is a length which a game on the board could have.
pub(super) fn claim(start: Game, moves: &str) -> Option<Puzzle> {
    let longest = start.variant().rules().area().div_ceil(2);
    let moves = typed::number(moves).filter(|moves| (1..=longest).contains(moves))?;
    Some(Puzzle { start, moves: moves as u8 })
}

fn choice<T: Keyword>(what: &'static str, value: &str, usual: T) -> Result<T, LinkError> {
    // People write "5 × 5" and "Misère" as the page does.
    let plain = |character: char| match character {
        ' ' => None,
        '×' => Some('x'),
        'è' | 'È' => Some('e'),
        other => Some(other),
    };
    let word: String = value.chars().filter_map(plain).collect();
    let chosen = if word.is_empty() { Some(usual) } else { T::from_keyword(&word) };
    chosen.ok_or_else(|| LinkError::Unknown(what, typed::excerpt(value)))
}

/// Undoes percent-encoding and lowers the case. The usual crates pass broken encoding through,
/// and the player should be told of it.
fn decode(text: &str) -> Option<String> {
    let mut bytes = text.bytes();
    let mut plain = Vec::new();
    while let Some(byte) = bytes.next() {
        let mut hex = || char::from(bytes.next()?).to_digit(16);
        let byte = if byte == b'%' { (hex()? * 16 + hex()?) as u8 } else { byte };
        let is_space = byte == b'+' || byte.is_ascii_whitespace();
        plain.push(if is_space { b' ' } else { byte.to_ascii_lowercase() });
    }
    String::from_utf8(plain).ok()
}
