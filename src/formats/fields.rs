//! Lines of words between spaces, which every stored format is made of.

use std::iter::Peekable;
use std::str::{FromStr, SplitAsciiWhitespace};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::word;
use crate::games::{Game, Kind, Square};
use crate::records::Name;

/// Moves as one field. No field may be empty.
pub fn moves_field(moves: &[Square]) -> String {
    if moves.is_empty() { "-".into() } else { word::moves(moves) }
}

/// A game as two fields, and a tag if it began from a position that was set up.
pub fn game_fields(game: &Game) -> String {
    format!("{} {}{}", game.kind(), moves_field(game.moves()), set_up_tag(game.set_up()))
}

pub fn set_up_tag(count: usize) -> String {
    tag("from", (count > 0).then_some(count))
}

/// A name as part of a field.
pub fn name_field(name: &Name) -> String {
    const SEPARATORS: &AsciiSet = &CONTROLS.add(b' ').add(b',').add(b'%');
    utf8_percent_encode(name.as_str(), SEPARATORS).to_string()
}

pub fn parse_name(field: &str) -> Name {
    Name::new(&percent_decode_str(field).decode_utf8_lossy())
}

/// A field that may be left out, with the space before it: ` NAME=VALUE`.
pub fn tag(name: &str, value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| format!(" {name}={}", value.to_string()))
}

/// A line that is being read, from the left.
pub struct Reader<'a>(Peekable<SplitAsciiWhitespace<'a>>);

impl<'a> Reader<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.split_ascii_whitespace().peekable())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    /// Takes the next word if it is `expected`, and returns true if it was.
    pub fn skips(&mut self, expected: &str) -> bool {
        self.0.next_if_eq(&expected).is_some()
    }

    /// Takes the next word if it is the [`tag`] with this name, and returns its value.
    pub fn tag(&mut self, name: &str) -> Option<&'a str> {
        let value = self.0.peek()?.strip_prefix(name)?.strip_prefix('=')?;
        self.0.next();
        Some(value)
    }

    /// Takes the tag with this name as a number, which is 0 if the tag is left out.
    pub fn count<T: FromStr + Default>(&mut self, name: &str) -> Option<T> {
        self.tag(name).map_or(Some(T::default()), |count| count.parse().ok())
    }

    /// Whether the next word is a plain field and not a tag.
    pub fn has_field(&mut self) -> bool {
        self.0.peek().is_some_and(|word| !word.contains('='))
    }

    pub fn is_done(&mut self) -> bool {
        self.0.peek().is_none()
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    pub fn switch(&mut self) -> Option<bool> {
        word::parse_switch(self.word()?)
    }

    /// Squares of a board, which are not yet checked against the rules.
    pub fn moves(&mut self, kind: Kind) -> Option<Vec<Square>> {
        if self.skips("-") {
            return Some(Vec::new());
        }
        self.word()?.split(',').map(|number| kind.square(number.parse().ok()?)).collect()
    }

    pub fn game(&mut self) -> Option<Game> {
        let kind = self.parse()?;
        Some(Game::replay(kind, &self.moves(kind)?).ok()?.with_set_up(self.set_up()?))
    }

    pub fn set_up(&mut self) -> Option<usize> {
        self.count("from")
    }
}
