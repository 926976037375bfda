//! From a game to what the player sees of it: its position, and a [`Scene`].

use crate::games::{Family, Game, Line};
use crate::protocol::{Msg, Pointer, Scene};
use crate::rules::{Position, Square, Squares};

/// The position after a game's moves, if it is on a line board.
pub fn line_position(game: &Game) -> Option<Position> {
    match game.position().family() {
        Family::Lines(position) => Some(position),
        Family::Ultimate(_) => None,
    }
}

/// As many of `squares` as one short sentence can name.
pub fn a_few(squares: Squares) -> Squares {
    squares.iter().take(3).collect()
}

pub fn listed(squares: Squares) -> Vec<Square> {
    squares.iter().collect()
}

/// `game` with one more move, which must be legal.
pub fn extended(game: &Game, square: Square) -> Game {
    let mut next = game.clone();
    let played = next.play(square);
    debug_assert_eq!(played, Ok(()));
    next
}

/// Builds a [`Scene`] a piece at a time.
#[must_use]
pub struct Sketch(Scene);

impl Sketch {
    pub fn of(game: &Game) -> Self {
        Self(Scene { game: game.clone(), ..Scene::default() })
    }

    pub fn point(mut self, pointer: Pointer, squares: impl Into<Squares>) -> Self {
        self.0.pointers.extend(squares.into().iter().map(|square| (square, pointer)));
        self
    }

    pub fn draw(mut self, lines: Vec<Squares>) -> Self {
        self.0.lines.extend(lines.into_iter().filter_map(Line::through));
        self
    }

    pub fn say(mut self, sentence: Msg) -> Self {
        self.0.says.push(sentence);
        self
    }

    pub fn done(self) -> Scene {
        self.0
    }
}
