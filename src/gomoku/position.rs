//! Marks on the board, and what follows from them.

use std::fmt;

use super::square::{DIRECTIONS, SIZE, Square};
use super::squares::Squares;
use crate::rules::{Mark, Outcome};

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square already holds this mark.
    Taken(Square, Mark),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taken(square, mark) => write!(f, "Square {square} is already taken by {mark}."),
            Self::GameOver => f.write_str("The game is over."),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// The marks on the board, reached by legal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// X's squares, then O's.
    marks: [Squares; 2],
    moves_played: u8,
    /// Whether the last move made five in a row.
    is_won: bool,
}

impl Position {
    /// The empty board.
    pub const fn new() -> Self {
        Self { marks: [Squares::NONE; 2], moves_played: 0, is_won: false }
    }

    /// The side whose turn it is, or would be if the game had not ended.
    pub const fn turn(&self) -> Mark {
        Mark::to_move_after(self.moves_played())
    }

    /// The mark on a square, if any.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.marks(mark).contains(square))
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_won {
            Some(Outcome::Won(self.turn().other()))
        } else {
            (self.moves_played() == SIZE * SIZE).then_some(Outcome::Draw)
        }
    }

    /// The squares that the side to move may take, from the lowest. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let [x, o] = self.marks;
        if self.is_won { Squares::NONE } else { Squares::ALL - x - o }.into_iter()
    }

    /// The position after the side to move takes `square`.
    ///
    /// # Errors
    /// The first that applies: the game is over, or the square is taken.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if let Some(mark) = self.mark_at(square) {
            Err(IllegalMove::Taken(square, mark))
        } else {
            Ok(self.after(square))
        }
    }

    /// [`play`](Self::play) without the checks, for a move known to be legal.
    pub(crate) fn after(&self, square: Square) -> Self {
        let own = self.marks(self.turn());
        let run = |rows: isize, columns: isize| {
            let is_own = |steps: &isize| {
                square.offset(steps * rows, steps * columns).is_some_and(|it| own.contains(it))
            };
            (1..5).take_while(is_own).count()
        };
        let mut next = *self;
        next.marks[self.turn() as usize].toggle(square);
        next.moves_played += 1;
        next.is_won = DIRECTIONS
            .iter()
            .any(|&(rows, columns)| run(rows, columns) + run(-rows, -columns) >= 4);
        next
    }

    pub(super) const fn marks(&self, mark: Mark) -> &Squares {
        &self.marks[mark as usize]
    }

    pub(crate) const fn moves_played(&self) -> usize {
        self.moves_played as usize
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
