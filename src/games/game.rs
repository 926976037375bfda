//! A game: its kind and its moves. Everything else is derived.

use serde::{Deserialize, Serialize};

use super::{Illegal, Kind, Mark, Position, Square};

/// A kind of game and a list of moves that is legal in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game {
    kind: Kind,
    moves: Vec<Square>,
    /// How many of the first moves are set-up moves. Nobody played those: they only recreate a
    /// position from the editor.
    set_up: usize,
}

impl Game {
    pub fn new(kind: Kind) -> Self {
        Self { kind, moves: Vec::new(), set_up: 0 }
    }

    /// Builds a game from `moves`, or fails at the first illegal one.
    pub fn replay(kind: Kind, moves: &[Square]) -> Result<Self, Illegal> {
        moves.iter().try_fold(Position::new(kind), |position, &square| position.play(square))?;
        Ok(Self { kind, moves: moves.to_vec(), set_up: 0 })
    }

    /// The same game, with its first `count` moves marked as set-up moves.
    #[must_use]
    pub fn with_set_up(self, count: usize) -> Self {
        Self { set_up: count.min(self.len()), ..self }
    }

    /// The number of set-up moves.
    pub const fn set_up(&self) -> usize {
        self.set_up
    }

    /// The game with only its set-up moves.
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

    /// The number of moves, including set-up moves.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn turn(&self) -> Mark {
        Mark::to_move_after(self.len())
    }

    pub fn last_move(&self) -> Option<Square> {
        self.played().last().copied()
    }

    /// How many more moves its owner can make before the mark on `square` is gone, from 1 to 3.
    /// Returns `None` if the square is empty, or if marks do not vanish on this board.
    pub fn life_of(&self, square: Square) -> Option<usize> {
        let age = self.moves.iter().rev().position(|&played| played == square)? / 2;
        Some(3_usize.saturating_sub(age)).filter(|&life| life > 0 && self.kind.spec().marks_vanish)
    }

    /// The position after all the moves.
    pub fn position(&self) -> Position {
        self.moves.iter().fold(Position::new(self.kind), |position, &square| position.after(square))
    }

    /// A copy of the game with only its first `count` moves.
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

    /// The length of the common prefix of the two games' moves.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(own, other)| own == other).count()
    }

    /// Whether this game is of the same kind as `earlier`, and starts with all of its moves.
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

    /// The game of five in a row with these squares played, such as "h8 i9".
    pub fn named(names: &str) -> Self {
        let moves = names.split_whitespace().map(|name| Kind::Gomoku.parse_square(name).unwrap());
        Self::replay(Kind::Gomoku, &Vec::from_iter(moves)).unwrap()
    }

    /// A drawn game of five in a row, in which no side has more than two in a row.
    pub fn full_gomoku() -> Self {
        let is_x = |index: &usize| (index % 15 + 2 * (index / 15)) % 4 < 2;
        let (x, o): (Vec<usize>, Vec<usize>) = (0..225).partition(is_x);
        let moves = (0..225).map(|turn| Square::at([&x, &o][turn % 2][turn / 2]));
        Self::replay(Kind::Gomoku, &Vec::from_iter(moves)).unwrap()
    }
}
