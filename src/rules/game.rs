//! A game: its variant and its moves. Everything else is derived.

use serde::{Deserialize, Serialize};

use super::{IllegalMove, Position, Square, Variant};

/// A variant and a list of moves that is legal on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    variant: Variant,
    moves: Vec<Square>,
}

impl Game {
    pub const fn new(variant: Variant) -> Self {
        Self { variant, moves: Vec::new() }
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The position after all the moves.
    pub fn position(&self) -> Position {
        self.position_at(self.moves.len())
    }

    /// The position after the first `count` moves.
    pub fn position_at(&self, count: usize) -> Position {
        let start = Position::new(self.variant.rules());
        self.moves.iter().take(count).fold(start, |position, &square| position.after(square))
    }

    /// The game as it stood after the first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.moves.truncate(count);
        game
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position().play(square)?;
        self.moves.push(square);
        Ok(())
    }
}

#[cfg(test)]
impl Game {
    /// The game with these square numbers played.
    pub fn of(variant: Variant, numbers: &[usize]) -> Self {
        let mut game = Self::new(variant);
        for &number in numbers {
            game.play(variant.rules().square(number).unwrap()).unwrap();
        }
        game
    }
}
