//! Five in a row, on 15×15.

mod adviser;
mod analyst;
mod puzzles;
mod reason;
mod shapes;
#[cfg(test)]
mod tests;

pub use adviser::Adviser;
pub use puzzles::LADDER;
use shapes::{Grid, Run, Shape};

use super::{GameRules, Illegal, Line, Mark, Outcome, Position, Square, Threat};
use crate::gomoku::{self, IllegalMove};

impl GameRules for gomoku::Position {
    fn moves_played(&self) -> usize {
        self.moves_played()
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.mark_at(to_gomoku(square)?)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn legal_moves(&self) -> Vec<Square> {
        self.legal_moves().map(from_gomoku).collect()
    }

    fn play(&self, square: Square) -> Result<Position, Illegal> {
        let played = self.play(to_gomoku(square).ok_or(Illegal::OffBoard)?);
        played.map(Position::Gomoku).map_err(|refusal| match refusal {
            IllegalMove::Taken(_, mark) => Illegal::Taken(square, mark),
            IllegalMove::GameOver => Illegal::GameOver,
        })
    }

    fn after(&self, square: Square) -> Position {
        Position::Gomoku(to_gomoku(square).map_or(*self, |square| self.after(square)))
    }

    fn completed_lines(&self) -> Vec<Line> {
        let Some(Outcome::Won(winner)) = self.outcome() else { return Vec::new() };
        Grid::of(self).runs(winner, Shape::Five).iter().map(Run::line).collect()
    }

    fn is_dead(&self) -> bool {
        let (grid, free) = (Grid::of(self), self.legal_moves().count());
        let can_win = |mark, moves| grid.has_room_for_five(mark, moves);
        !self.is_over()
            && !can_win(self.turn(), free.div_ceil(2))
            && !can_win(self.turn().other(), free / 2)
    }

    /// The free squares beside a mark, or the middle of an empty board.
    fn nearby_moves(&self) -> Vec<Square> {
        let (grid, mut moves) = (Grid::of(self), GameRules::legal_moves(self));
        let is_middle = |square| square == from_gomoku(gomoku::Square::CENTRE);
        moves.retain(|&square| grid.neighbours(square) > 0 || is_middle(square));
        moves
    }

    fn threat_made(&self, square: Square) -> Option<(Threat, Vec<Line>)> {
        Grid::of(self).threat_made(square, self.turn())
    }

    fn standing_threats(&self, mark: Mark) -> Vec<(Threat, Vec<Square>)> {
        let grid = Grid::of(self);
        let fours = grid.runs(mark, Shape::Four).into_iter().map(|run| {
            (if run.gaps.len() > 1 { Threat::OpenFour } else { Threat::Four }, run.marks)
        });
        let threes = grid.runs(mark, Shape::OpenThree).into_iter();
        fours.chain(threes.map(|run| (Threat::OpenThree, run.marks))).collect()
    }
}

/// Converts to the library's own square type. Returns `None` if the board has no such number.
const fn to_gomoku(square: Square) -> Option<gomoku::Square> {
    gomoku::Square::new(square.number())
}

/// Converts from the library's own square type.
const fn from_gomoku(square: gomoku::Square) -> Square {
    Square::at(square.number() - 1)
}
