//! Ultimate: nine small boards that make one big one.

mod adviser;
mod analyst;
mod arrange;
mod puzzles;
mod reason;
mod tactics;

pub use adviser::Adviser;
pub use puzzles::LADDER;

pub(super) use arrange::arrange;

use super::{GameRules, Illegal, Line, Mark, Outcome, Position, Square};
use crate::ultimate::grid::{LINES, each};
use crate::ultimate::{self, IllegalMove};

impl GameRules for ultimate::Position {
    fn moves_played(&self) -> usize {
        self.moves_played()
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.mark_at(to_ultimate(square)?)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn legal_moves(&self) -> Vec<Square> {
        self.legal_moves().map(from_ultimate).collect()
    }

    fn play(&self, square: Square) -> Result<Position, Illegal> {
        let played = self.play(to_ultimate(square).ok_or(Illegal::OffBoard)?);
        played.map(Position::Ultimate).map_err(|refusal| match refusal {
            IllegalMove::Taken(_, mark) => Illegal::Taken(square, mark),
            IllegalMove::WrongBoard(board) => Illegal::WrongBoard(board),
            IllegalMove::ClosedBoard(board) => Illegal::ClosedBoard(board),
            IllegalMove::GameOver => Illegal::GameOver,
        })
    }

    fn after(&self, square: Square) -> Position {
        Position::Ultimate(to_ultimate(square).map_or(*self, |square| self.after(square)))
    }

    fn completed_lines(&self) -> Vec<Line> {
        tactics::big_lines(self, self.turn().other())
    }

    fn is_dead(&self) -> bool {
        let may_win = |mark: Mark| {
            let may_hold = |index: usize| {
                self.board_outcome(index + 1).is_none_or(|outcome| outcome == Outcome::Won(mark))
            };
            LINES.into_iter().any(|line| each(line).all(may_hold))
        };
        !self.is_over() && !may_win(Mark::X) && !may_win(Mark::O)
    }

    fn small_boards(&self) -> Vec<Option<Outcome>> {
        (1..=9).map(|board| self.board_outcome(board)).collect()
    }

    fn forced_board(&self) -> Option<usize> {
        self.forced_board()
    }

    fn sends_to(&self, square: Square) -> Option<usize> {
        let square = to_ultimate(square)?;
        Some(square.cell()).filter(|&board| self.after(square).board_outcome(board).is_none())
    }
}

/// Converts to Ultimate's own square type. Returns `None` if Ultimate has no such number.
fn to_ultimate(square: Square) -> Option<ultimate::Square> {
    ultimate::Square::new(square.number())
}

/// Converts from Ultimate's own square type.
fn from_ultimate(square: ultimate::Square) -> Square {
    Square::at(square.number() - 1)
}
