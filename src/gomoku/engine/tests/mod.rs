mod analysis;
mod board;
mod levels;
mod prover;

use super::board::Board;
use super::*;
use crate::gomoku::tests::position;
use crate::rules::{Mark, Outcome};

/// The unfinished positions of a game between careless players, which is full of missed wins.
fn careless_game(seed: u64) -> Vec<Position> {
    let (mut engine, random) = (Engine::small(), &mut seeded(seed));
    let level = if seed.is_multiple_of(2) { Level::Easy } else { Level::Medium };
    let next = |position: &Position| {
        let square = engine.pick(position, level, &mut Budget::new(0), random)?;
        Some(position.after(square)).filter(|next| !next.is_over())
    };
    std::iter::successors(Some(Position::new()), next).collect()
}

fn unlimited() -> Budget<'static> {
    Budget::new(u64::MAX)
}

/// Every position of a game that fills the board, with no more than two in a row at the end.
fn drawn_game() -> Vec<Position> {
    let is_cross = |square: &Square| (square.locate().0 + square.locate().1 / 2).is_multiple_of(2);
    let (x, o): (Vec<_>, Vec<_>) = Position::new().legal_moves().partition(is_cross);
    let next = |position: &Position| {
        let square = [&x, &o][position.turn() as usize].get(position.moves_played() / 2)?;
        position.play(*square).ok()
    };
    std::iter::successors(Some(Position::new()), next).collect()
}

/// The positions of a close game between two quick searches, whose wins are long.
fn close_game(seed: u64) -> Vec<Position> {
    let mut engine = Engine::small();
    let next = |position: &Position| {
        let square = engine.choose(position, Level::Perfect, 400, seed + engine.visited())?;
        Some(position.after(square)).filter(|next| !next.is_over())
    };
    std::iter::successors(Some(Position::new()), next).take(80).collect()
}
