//! A game: its kind and its moves. Everything else is derived.

use serde::{Deserialize, Serialize};

use super::{Illegal, Kind, Mark, Position, Square};

/// A kind of game and a list of moves that is legal in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game {
    kind: Kind,
    moves: Vec<Square>,
}

impl Game {
    pub fn new(kind: Kind) -> Self {
        Self { kind, moves: Vec::new() }
    }

    /// The game that `moves` make, if the rules allow every one.
    pub fn replay(kind: Kind, moves: &[Square]) -> Result<Self, Illegal> {
        moves.iter().try_fold(Position::new(kind), |position, &square| position.play(square))?;
        Ok(Self { kind, moves: moves.to_vec() })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// How many moves have been played.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn turn(&self) -> Mark {
        Mark::to_move_after(self.len())
    }

    pub fn last_move(&self) -> Option<Square> {
        self.moves.last().copied()
    }

    /// The position after all the moves.
    pub fn position(&self) -> Position {
        self.moves.iter().fold(Position::new(self.kind), |position, &square| position.after(square))
    }

    /// The game as it stood after the first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.moves.truncate(count);
        game
    }

    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.position().play(square)?;
        self.moves.push(square);
        Ok(())
    }

    /// The game with one more move, which must be legal.
    pub fn after(&self, square: Square) -> Self {
        debug_assert!(self.position().play(square).is_ok());
        Self { kind: self.kind, moves: [&self.moves[..], &[square]].concat() }
    }

    /// Whether it has all the moves of `earlier`, and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.kind == earlier.kind && self.moves.starts_with(&earlier.moves)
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
