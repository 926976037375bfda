mod analysis;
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
