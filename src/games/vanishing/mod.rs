//! Vanishing: three marks each, and a fourth takes the oldest away.

mod analyst;
mod arrange;
mod puzzles;
mod reason;

pub(super) use arrange::arrange;

pub use puzzles::LADDER;

use super::{GameRules, Illegal, Line, Mark, Outcome, Position, Square};
use crate::vanishing::{self, IllegalMove};

impl GameRules for vanishing::Position {
    fn moves_played(&self) -> usize {
        self.moves_played()
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.mark_at(square)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn legal_moves(&self) -> Vec<Square> {
        self.legal_moves().collect()
    }

    fn play(&self, square: Square) -> Result<Position, Illegal> {
        self.play(square).map(Position::Vanishing).map_err(|refusal| match refusal {
            IllegalMove::OffBoard => Illegal::OffBoard,
            IllegalMove::Taken(_, mark) => Illegal::Taken(square, mark),
            IllegalMove::Fading(_) => Illegal::Fading(square),
            IllegalMove::GameOver => Illegal::GameOver,
        })
    }

    fn after(&self, square: Square) -> Position {
        Position::Vanishing(self.after(square))
    }

    fn completed_lines(&self) -> Vec<Line> {
        Vec::from_iter(self.completed_line().and_then(Line::through))
    }

    fn is_dead(&self) -> bool {
        !self.is_over() && !may_end_in_a_line(self)
    }

    fn fading(&self) -> Option<Square> {
        self.fading()
    }

    fn vanished(&self) -> Option<Square> {
        self.vanished()
    }

    fn moves_left(&self) -> Option<usize> {
        Some(self.moves_left())
    }
}

/// Whether any sequence of moves ends in a line. The search is exhaustive but cheap: either it
/// finds a line within a few moves, or only a few moves are left.
fn may_end_in_a_line(position: &vanishing::Position) -> bool {
    position.completed_line().is_some()
        || position.legal_moves().any(|square| may_end_in_a_line(&position.after(square)))
}
