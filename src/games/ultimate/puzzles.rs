//! Ultimate's puzzles, which are endgames: their ladder, where to look for them, and their themes.

use super::from_ultimate;
use super::tactics::{can_finish, captures};
use crate::engine::Random;
use crate::games::Kind::Ultimate;
use crate::games::{self, Aim, Ladder, Recipe, Theme, pick};
use crate::ultimate::{Position, Square};

pub const LADDER: Ladder = [
    &[Recipe::win(Ultimate, 1).by(Theme::Finish)],
    &[Recipe::save(Ultimate).or_lose_in(1).by(Theme::Block)],
    &[Recipe::win(Ultimate, 2)],
    &[Recipe::save(Ultimate).or_lose_in(2)],
    &[Recipe::win(Ultimate, 3)],
    &[Recipe::save(Ultimate).or_lose_in(3)],
    &[Recipe::win(Ultimate, 4)],
    &[Recipe::save(Ultimate).or_lose_in(4)],
    &[Recipe::win(Ultimate, 5)],
    &[Recipe::win(Ultimate, 6)],
];

/// A puzzle needs at least this many legal moves, or it would be too easy to guess.
const FEWEST_CHOICES: usize = 4;
/// A puzzle starts at most this many moves before the end of the simulated game.
const LAST_MOVES: usize = 16;

pub fn puzzle_candidates(start: &Position, random: &mut Random) -> Vec<Vec<games::Square>> {
    let (mut position, mut moves, mut candidates) = (*start, Vec::new(), Vec::new());
    while let Some(square) = casual_move(&position, random) {
        if position.legal_moves().count() >= FEWEST_CHOICES {
            candidates.push(moves.clone());
        }
        position = position.after(square);
        moves.push(from_ultimate(square));
    }
    candidates.retain(|candidate| candidate.len() + LAST_MOVES >= moves.len());
    candidates
}

/// The move of a simulated casual player. It avoids moves that lose at once, prefers those that win
/// a small board, and otherwise plays at random.
fn casual_move(position: &Position, random: &mut Random) -> Option<Square> {
    let safe = safe_moves(position);
    let taking: Vec<_> = safe.iter().copied().filter(|&it| captures(position, it)).collect();
    [taking, safe, position.legal_moves().collect()].iter().find_map(|moves| pick(moves, random))
}

/// The moves that do not let the other side win the game at once.
fn safe_moves(position: &Position) -> Vec<Square> {
    position.legal_moves().filter(|&square| !can_finish(&position.after(square))).collect()
}

/// Only Finish and Block apply. The other themes rely on threats that force a reply, and Ultimate
/// has none.
pub fn theme(position: &Position, aim: Aim) -> Option<Theme> {
    match aim {
        Aim::WinIn(1) => Some(Theme::Finish),
        Aim::Save if safe_moves(position).len() == 1 => Some(Theme::Block),
        _ => None,
    }
}
