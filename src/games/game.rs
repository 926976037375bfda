//! A game: its kind and its moves. Everything else is derived.

use serde::{Deserialize, Serialize};

use super::{Illegal, Kind, Mark, Position, Square};

/// A kind of game and a list of moves that is legal in it.
///
/// It is boxed because the page passes one about everywhere, and a pointer takes the least code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game(Box<Parts>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Parts {
    kind: Kind,
    moves: Vec<Square>,
}

impl Game {
    pub fn new(kind: Kind) -> Self {
        Self(Box::new(Parts { kind, moves: Vec::new() }))
    }

    /// The game that `moves` make, if the rules allow every one.
    pub fn replay(kind: Kind, moves: &[Square]) -> Result<Self, Illegal> {
        moves.iter().try_fold(Position::new(kind), |position, &square| position.play(square))?;
        Ok(Self(Box::new(Parts { kind, moves: moves.to_vec() })))
    }

    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    pub fn moves(&self) -> &[Square] {
        &self.0.moves
    }

    /// How many moves have been played.
    pub fn len(&self) -> usize {
        self.0.moves.len()
    }

    pub fn turn(&self) -> Mark {
        Mark::to_move_after(self.len())
    }

    pub fn last_move(&self) -> Option<Square> {
        self.0.moves.last().copied()
    }

    /// The position after all the moves.
    pub fn position(&self) -> Position {
        self.0
            .moves
            .iter()
            .fold(Position::new(self.0.kind), |position, &square| position.after(square))
    }

    /// The game as it stood after the first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.0.moves.truncate(count);
        game
    }

    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.position().play(square)?;
        self.0.moves.push(square);
        Ok(())
    }

    /// Whether it has all the moves of `earlier`, and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.0.kind == earlier.0.kind && self.0.moves.starts_with(&earlier.0.moves)
    }
}

#[cfg(test)]
impl Game {
    /// The game with these square numbers played.
    pub fn of(kind: Kind, numbers: &[usize]) -> Self {
        let moves: Vec<Square> = numbers.iter().map(|&number| Square::at(number - 1)).collect();
        Self::replay(kind, &moves).unwrap()
    }
}
