//! Marks on the nine boards, and what follows from them.

use std::fmt;

use super::Square;
use super::grid::{FULL, each, has_line};
use crate::rules::{Mark, Outcome};

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square already holds this mark.
    Taken(Square, Mark),
    /// The move must be made in this other board.
    WrongBoard(usize),
    /// The square is in this board, which is won or full.
    ClosedBoard(usize),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taken(square, mark) => write!(f, "Square {square} is already taken by {mark}."),
            Self::WrongBoard(board) => write!(f, "This move must be in board {board}."),
            Self::ClosedBoard(board) => write!(f, "Board {board} is closed."),
            Self::GameOver => f.write_str("The game is over."),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// The marks on the nine boards and where the next must go, reached by legal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// X's cells in each board, then O's.
    cells: [[u16; 9]; 2],
    /// The boards that X has won, then O.
    won: [u16; 2],
    /// The boards that are won or full.
    closed: u16,
    /// The board to play in, from 1 to 9, or 0 for a free choice.
    forced: u8,
    moves_played: u8,
}

impl Position {
    /// The empty board.
    pub const fn new() -> Self {
        Self { cells: [[0; 9]; 2], won: [0; 2], closed: 0, forced: 0, moves_played: 0 }
    }

    /// The side whose turn it is, or would be if the game had not ended.
    pub const fn turn(&self) -> Mark {
        Mark::to_move_after(self.moves_played())
    }

    /// The mark on a square, if any.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        let (board, cell) = square.indices();
        [Mark::X, Mark::O].into_iter().find(|&mark| self.cells(mark)[board] >> cell & 1 == 1)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let last = self.turn().other();
        if has_line(self.won(last)) {
            Some(Outcome::Won(last))
        } else {
            (self.closed == FULL).then_some(Outcome::Draw)
        }
    }

    /// How a small board ended, or `None` if it is open or its number is not from 1 to 9.
    pub fn board_outcome(&self, board: usize) -> Option<Outcome> {
        let holds = |boards: u16| (1..=9).contains(&board) && boards >> (board - 1) & 1 == 1;
        let winner = [Mark::X, Mark::O].into_iter().find(|&mark| holds(self.won(mark)));
        holds(self.closed).then_some(winner.map_or(Outcome::Draw, Outcome::Won))
    }

    /// The board in which the next move must be made. `None` is a free choice, or a finished game.
    pub fn forced_board(&self) -> Option<usize> {
        (self.forced != 0).then_some(self.forced.into())
    }

    /// The squares that the side to move may take, from the lowest. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let [x, o] = self.cells;
        let boards = match self.forced_board() {
            Some(board) => 1 << (board - 1),
            None if self.is_over() => 0,
            None => FULL & !self.closed,
        };
        each(boards).flat_map(move |board| {
            each(FULL & !(x[board] | o[board])).map(move |cell| Square::at(board, cell))
        })
    }

    /// The position after the side to move takes `square`.
    ///
    /// # Errors
    /// The first that applies: the game is over, the move must be in another board, the square is
    /// taken, or its board is closed.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if let Some(board) = self.forced_board().filter(|&board| board != square.board()) {
            Err(IllegalMove::WrongBoard(board))
        } else if let Some(mark) = self.mark_at(square) {
            Err(IllegalMove::Taken(square, mark))
        } else if self.board_outcome(square.board()).is_some() {
            Err(IllegalMove::ClosedBoard(square.board()))
        } else {
            Ok(self.after(square))
        }
    }

    /// [`play`](Self::play) without the checks, for a move known to be legal.
    pub(crate) fn after(&self, square: Square) -> Self {
        let (side, (board, cell)) = (self.turn() as usize, square.indices());
        let mut next = *self;
        next.moves_played += 1;
        next.cells[side][board] |= 1 << cell;
        if has_line(next.cells[side][board]) {
            next.won[side] |= 1 << board;
            next.closed |= 1 << board;
        } else if next.cells[0][board] | next.cells[1][board] == FULL {
            next.closed |= 1 << board;
        }
        let is_free = next.closed >> cell & 1 == 1 || next.is_over();
        next.forced = if is_free { 0 } else { square.cell() as u8 };
        next
    }

    /// A side's cells in each board, as bit sets in the layout of `grid`.
    pub(crate) const fn cells(&self, mark: Mark) -> [u16; 9] {
        self.cells[mark as usize]
    }

    /// The boards that a side has won, as a bit set in the layout of `grid`.
    pub(crate) const fn won(&self, mark: Mark) -> u16 {
        self.won[mark as usize]
    }

    pub(crate) const fn moves_played(&self) -> usize {
        self.moves_played as usize
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
