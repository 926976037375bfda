//! The puzzles of five in a row: their ladder, where to look for them, and their themes.

use std::cmp::Reverse;

use rand::RngExt;

use super::reason::fives;
use super::shapes::Grid;
use super::to_gomoku;
use crate::engine::Random;
use crate::games::Kind::Gomoku;
use crate::games::{Aim, GameRules, Ladder, Recipe, Square, Theme, Threat, pick};
use crate::gomoku::Position;

const fn stop(moves: u8) -> Recipe {
    Recipe::new(Gomoku, Aim::Stop(moves))
}

const fn chain(moves: u8) -> Recipe {
    Recipe::new(Gomoku, Aim::Chain(moves)).by(Theme::Chain)
}

pub const LADDER: Ladder = [
    &[Recipe::win(Gomoku, 1).by(Theme::Finish)],
    &[stop(1).by(Theme::Block)],
    &[Recipe::win(Gomoku, 2).by(Theme::Fork)],
    &[Recipe::win(Gomoku, 3).by(Theme::Fork)],
    &[stop(3).by(Theme::StopFork), chain(4)],
    &[Recipe::win(Gomoku, 4), chain(5)],
    &[stop(4).by(Theme::StopFork), chain(6)],
    &[chain(7)],
    &[chain(8), chain(9)],
    &[chain(10), chain(11)],
];

/// A puzzle has at least this many marks, so that its answer is not all that there is to see.
const FEWEST_MARKS: usize = 10;
/// It has at most this many, and some more for each move of its answer, so that it can be read.
const MOST_MARKS: usize = 16;
const MARKS_PER_MOVE: usize = 5;
/// A casual player takes any of this many best-looking squares.
const CHOICES: usize = 5;

pub fn puzzle_candidates(
    start: &Position,
    recipe: Recipe,
    random: &mut Random,
) -> Vec<Vec<Square>> {
    let (Aim::WinIn(length) | Aim::Chain(length) | Aim::Stop(length)) = recipe.aim else {
        return Vec::new();
    };
    // Players who never use their fours leave them on the board, for a chain to be made of.
    let saves_fours = matches!(recipe.aim, Aim::Chain(_));
    let (mut position, mut moves) = (*start, Vec::new());
    while moves.len() <= MOST_MARKS + MARKS_PER_MOVE * usize::from(length) {
        let Some(square) = casual_move(&position, saves_fours, random) else { break };
        position = to_gomoku(square).map_or(position, |square| position.after(square));
        moves.push(square);
    }
    (FEWEST_MARKS..moves.len()).map(|count| moves[..count].to_vec()).collect()
}

/// The move of a simulated casual player. It usually wins or blocks a four, and otherwise takes one
/// of the squares on the fullest lines.
fn casual_move(position: &Position, saves_fours: bool, random: &mut Random) -> Option<Square> {
    let (grid, me) = (Grid::of(position), position.turn());
    let mut moves = position.nearby_moves();
    let urgent = [me, me.other()].into_iter().flat_map(|mark| fives(&grid, mark).squares).next();
    if let Some(square) = urgent.filter(|square| moves.contains(square)) {
        return if random.random_ratio(3, 4) { Some(square) } else { pick(&moves, random) };
    }
    moves.sort_by_cached_key(|&it| Reverse(grid.promise(it, me) + grid.promise(it, me.other())));
    let is_saved = |square| {
        saves_fours && grid.threat_made(square, me).is_some_and(|it| it.0 != Threat::OpenThree)
    };
    pick(&Vec::from_iter(moves.into_iter().filter(|&it| !is_saved(it)).take(CHOICES)), random)
}

/// A move that only puts a loss off, by making a four that must be blocked, stops nothing. It gets
/// no theme, so no recipe accepts it.
pub fn theme(position: &Position, aim: Aim, answers: &[Square]) -> Option<Theme> {
    let made = Vec::from_iter(answers.iter().filter_map(|&it| Some(position.threat_made(it)?.0)));
    Some(match aim {
        Aim::WinIn(1) => Theme::Finish,
        Aim::Stop(1) => Theme::Block,
        Aim::Stop(_) if made.len() < answers.len() => Theme::StopFork,
        Aim::Chain(_) => Theme::Chain,
        Aim::WinIn(..=3) if made.iter().any(|threat| threat.is_double()) => Theme::Fork,
        Aim::WinIn(_) if made.is_empty() => Theme::Quiet,
        Aim::WinIn(_) => Theme::Chain,
        _ => return None,
    })
}
