//! A game: its kind and its moves. Everything else is derived.

use serde::{Deserialize, Serialize};

use super::{Illegal, Kind, Mark, Position, Square};

/// A kind of game and a list of moves that is legal in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game {
    kind: Kind,
    moves: Vec<Square>,
    /// How many of the first moves nobody played: they only lead to a position that was set up.
    set_up: usize,
}

impl Game {
    pub fn new(kind: Kind) -> Self {
        Self { kind, moves: Vec::new(), set_up: 0 }
    }

    /// The game that `moves` make, if the rules allow every one.
    pub fn replay(kind: Kind, moves: &[Square]) -> Result<Self, Illegal> {
        moves.iter().try_fold(Position::new(kind), |position, &square| position.play(square))?;
        Ok(Self { kind, moves: moves.to_vec(), set_up: 0 })
    }

    /// The same moves, of which the first `count` only set a position up.
    #[must_use]
    pub fn with_set_up(self, count: usize) -> Self {
        Self { set_up: count.min(self.len()), ..self }
    }

    pub const fn set_up(&self) -> usize {
        self.set_up
    }

    /// The game before anyone had moved.
    pub fn start(&self) -> Self {
        self.truncated(self.set_up)
    }

    /// The moves that follow the [`start`](Self::start).
    pub fn played(&self) -> &[Square] {
        &self.moves[self.set_up..]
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
        self.played().last().copied()
    }

    /// Where marks vanish: how many more moves its side makes until the mark on `square` is gone.
    pub fn life_of(&self, square: Square) -> Option<usize> {
        let age = self.moves.iter().rev().position(|&played| played == square)? / 2;
        Some(3_usize.saturating_sub(age)).filter(|&life| life > 0 && self.kind.spec().marks_vanish)
    }

    /// The position after all the moves.
    pub fn position(&self) -> Position {
        self.moves.iter().fold(Position::new(self.kind), |position, &square| position.after(square))
    }

    /// The game as it stood after the first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let moves = self.moves.iter().copied().take(count).collect();
        Self { kind: self.kind, moves, set_up: self.set_up.min(count) }
    }

    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.position().play(square)?;
        self.moves.push(square);
        Ok(())
    }

    /// The game with one more move, which must be legal.
    pub fn after(&self, square: Square) -> Self {
        debug_assert!(self.position().play(square).is_ok());
        Self { moves: [&self.moves[..], &[square]].concat(), ..*self }
    }

    /// How many first moves it has in common with `other`.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(own, other)| own == other).count()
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
