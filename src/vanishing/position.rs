//! The rules.

use std::fmt;

use super::marks::Marks;
use crate::rules::{Mark, Outcome, Square, Squares, Variant};

/// With no line after this many moves, of both sides together, the game is a draw.
pub const MOVE_LIMIT: usize = 50;

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no such square.
    OffBoard,
    /// The square already holds this mark.
    Taken(Square, Mark),
    /// The square holds the mover's oldest mark, which vanishes only after this move.
    Fading(Square),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => f.write_str("That number is not on the board."),
            Self::Taken(square, mark) => write!(f, "Square {square} is already taken by {mark}."),
            Self::Fading(square) => write!(f, "Square {square} is free only after this move."),
            Self::GameOver => f.write_str("The game is over."),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// The marks on the board, their ages and the count of moves, reached by legal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) marks: Marks,
    vanished: Option<Square>,
    moves_played: u8,
}

impl Position {
    /// The empty board.
    pub const fn new() -> Self {
        Self { marks: Marks::NONE, vanished: None, moves_played: 0 }
    }

    /// The side whose turn it is, or would be if the game had not ended.
    pub const fn turn(&self) -> Mark {
        Mark::to_move_after(self.moves_played())
    }

    /// The mark on a square, if any.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.squares_of(mark).any(|it| it == square))
    }

    /// The mover's mark that will vanish on the next move. A finished game has none.
    pub fn fading(&self) -> Option<Square> {
        self.marks.fading().filter(|_| !self.is_over())
    }

    /// Where the last move took a mark away, if it did.
    pub const fn vanished(&self) -> Option<Square> {
        self.vanished
    }

    /// How many moves of both sides are left before [`MOVE_LIMIT`].
    pub const fn moves_left(&self) -> usize {
        MOVE_LIMIT - self.moves_played()
    }

    /// How the game ended, or `None` while it goes on. A line made by the very last move wins.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.completed_line() {
            Some(_) => Some(Outcome::Won(self.turn().other())),
            None => (self.moves_left() == 0).then_some(Outcome::Draw),
        }
    }

    /// The squares that the side to move may take, in reading order. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        if self.is_over() { Squares::NONE } else { self.marks.free() }.iter()
    }

    /// The position after the side to move takes `square`.
    ///
    /// # Errors
    /// If the game is over, or the square holds a mark or belongs to a bigger board.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        match self.mark_at(square) {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            Some(_) if self.fading() == Some(square) => Err(IllegalMove::Fading(square)),
            Some(mark) => Err(IllegalMove::Taken(square, mark)),
            None if square.index() >= Variant::Classic.rules().area() => Err(IllegalMove::OffBoard),
            None => Ok(self.after(square)),
        }
    }

    /// [`play`](Self::play) without the checks, for a move known to be legal.
    pub(crate) fn after(&self, square: Square) -> Self {
        let (marks, vanished) = (self.marks.after(square), self.marks.fading());
        Self { marks, vanished, moves_played: self.moves_played + 1 }
    }

    /// A side's marks, from the newest.
    pub(crate) fn squares_of(&self, mark: Mark) -> impl Iterator<Item = Square> + use<> {
        self.marks.squares().skip(usize::from(mark == self.turn())).step_by(2)
    }

    pub(crate) fn completed_line(&self) -> Option<Squares> {
        self.marks.line()
    }

    pub(crate) const fn moves_played(&self) -> usize {
        self.moves_played as usize
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
