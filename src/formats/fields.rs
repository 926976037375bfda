//! Lines of words between single spaces, which every stored format is made of.

use std::str::Split;

use crate::games::{Game, Keyword, Kind, Square};

/// Square numbers between commas.
pub fn list(moves: &[Square]) -> String {
    let mut text = String::new();
    for square in moves {
        if !text.is_empty() {
            text.push(',');
        }
        text += &square.number().to_string();
    }
    text
}

/// A line that is being written.
pub struct Writer(pub String);

impl Writer {
    pub fn word(&mut self, word: &str) -> &mut Self {
        if !self.0.is_empty() {
            self.0.push(' ');
        }
        self.0 += word;
        self
    }

    pub fn keyword(&mut self, choice: impl Keyword) -> &mut Self {
        self.word(choice.keyword())
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        self.word(&number.to_string())
    }

    pub fn moves(&mut self, moves: &[Square]) -> &mut Self {
        if moves.is_empty() { self.word("-") } else { self.word(&list(moves)) }
    }

    pub fn game(&mut self, game: &Game) -> &mut Self {
        self.keyword(game.kind()).moves(game.moves())
    }
}

/// A line that is being read, from the left.
#[derive(Clone)]
pub struct Reader<'a>(Split<'a, char>);

impl<'a> Reader<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.split(' '))
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    /// Takes the next word if it is `expected`, and says if it was.
    pub fn skips(&mut self, expected: &str) -> bool {
        self.clone().word() == Some(expected) && self.word().is_some()
    }

    pub fn is_done(&self) -> bool {
        self.clone().word().is_none()
    }

    pub fn keyword<T: Keyword>(&mut self) -> Option<T> {
        T::from_keyword(self.word()?)
    }

    pub fn number(&mut self) -> Option<u32> {
        self.word()?.parse().ok()
    }

    /// Squares of a board, which may yet turn out to be no legal game.
    pub fn moves(&mut self, kind: Kind) -> Option<Vec<Square>> {
        let mut moves = Vec::new();
        if !self.skips("-") {
            for number in self.word()?.split(',') {
                moves.push(kind.square(number.parse::<u32>().ok()? as usize)?);
            }
        }
        Some(moves)
    }

    pub fn game(&mut self) -> Option<Game> {
        let kind = self.keyword()?;
        Game::replay(kind, &self.moves(kind)?).ok()
    }
}
