//! Lines of words between single spaces, which every stored format is made of.

use std::iter::Peekable;
use std::str::{FromStr, Split};

use super::word;
use crate::games::{Game, Kind, Square};

/// Moves as one field. No field may be empty.
pub fn moves_field(moves: &[Square]) -> String {
    if moves.is_empty() { "-".into() } else { word::moves(moves) }
}

/// A game as two fields.
pub fn game_fields(game: &Game) -> String {
    format!("{} {}", game.kind(), moves_field(game.moves()))
}

/// A line that is being read, from the left.
pub struct Reader<'a>(Peekable<Split<'a, char>>);

impl<'a> Reader<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.split(' ').peekable())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    /// Takes the next word if it is `expected`, and says if it was.
    pub fn skips(&mut self, expected: &str) -> bool {
        self.0.next_if_eq(&expected).is_some()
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

    /// Squares of a board, which may yet turn out to be no legal game.
    pub fn moves(&mut self, kind: Kind) -> Option<Vec<Square>> {
        if self.skips("-") {
            return Some(Vec::new());
        }
        self.word()?.split(',').map(|number| kind.square(number.parse().ok()?)).collect()
    }

    pub fn game(&mut self) -> Option<Game> {
        let kind = self.parse()?;
        Game::replay(kind, &self.moves(kind)?).ok()
    }
}
