//! The plain boards, from Classic to 6×6: one grid, on which every mark stays.

mod analyst;
mod arrange;
mod puzzles;
mod reason;
mod tactics;

pub(super) use arrange::arrange;

pub use puzzles::LADDER;

use super::{GameRules, Illegal, Line, Mark, Outcome, Position, Square};
use crate::engine::{Level, Random};
use crate::rules::{self, IllegalMove};

impl GameRules for rules::Position {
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
        self.play(square).map(Position::Plain).map_err(|refusal| match refusal {
            IllegalMove::OffBoard => Illegal::OffBoard,
            IllegalMove::Taken(_, mark) => Illegal::Taken(square, mark),
            IllegalMove::GameOver => Illegal::GameOver,
        })
    }

    fn after(&self, square: Square) -> Position {
        Position::Plain(self.after(square))
    }

    fn completed_lines(&self) -> Vec<Line> {
        self.completed_lines().into_iter().filter_map(Line::through).collect()
    }

    fn is_dead(&self) -> bool {
        !self.is_over() && self.is_dead()
    }

    fn quick_reply(&self, level: Level, random: &mut Random) -> Option<Square> {
        level.pick_without_search(self, random)
    }
}
