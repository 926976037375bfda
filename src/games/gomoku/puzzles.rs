//! The puzzles of five in a row: their ladder, where to look for them, and their themes.

use std::cmp::Reverse;

use rand::RngExt;

use super::shapes::{Grid, Shape};
use super::to_gomoku;
use crate::engine::{Budget, Random};
use crate::games::Kind::Gomoku;
use crate::games::{Aim, Analyst, GameRules, Ladder, Recipe, Square, Theme, pick};
use crate::gomoku::{Position, Prover};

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
    &[Recipe::win(Gomoku, 4).by(Theme::Chain)],
    &[stop(4).by(Theme::StopFork), chain(5)],
    &[chain(6)],
    &[chain(7)],
    &[chain(8)],
];

/// A puzzle has at least this many marks, so that its answer is not all that there is to see.
const FEWEST_MARKS: usize = 10;
/// It has at most this many, and some more for each move of its answer, so that it can be read.
const MOST_MARKS: usize = 16;
const MARKS_PER_MOVE: usize = 5;
/// A simulated player takes any of this many best-looking squares.
const CHOICES: usize = 5;
/// How many positions a patient player may visit, to see that a move leaves no short chain.
const CHAIN_BUDGET: u64 = 2_000;

pub fn puzzle_candidates(
    start: &Position,
    recipe: Recipe,
    random: &mut Random,
) -> Vec<Vec<Square>> {
    let (Aim::WinIn(length) | Aim::Chain(length) | Aim::Stop(length)) = recipe.aim else {
        return Vec::new();
    };
    let (mut position, mut moves, prover) = (*start, Vec::new(), &mut Prover::new());
    while moves.len() <= MOST_MARKS + MARKS_PER_MOVE * usize::from(length) {
        let next = match recipe.aim {
            Aim::Chain(_) => patient_move(&position, length, prover, random),
            _ => casual_move(&position, random),
        };
        let Some(square) = next else { break };
        position = after(&position, square);
        moves.push(square);
    }
    (FEWEST_MARKS..=moves.len())
        .filter(|&count| count < moves.len() || !position.is_over())
        .map(|count| moves[..count].to_vec())
        .collect()
}

fn after(position: &Position, square: Square) -> Position {
    to_gomoku(square).map_or(*position, |square| position.after(square))
}

/// The free squares beside a mark, those on the fullest lines first.
fn best_looking(position: &Position, grid: &Grid) -> Vec<Square> {
    let mut moves = position.nearby_moves();
    moves.sort_by_cached_key(|&square| Reverse(grid.promise(square)));
    moves
}

/// The move of a simulated casual player, who takes one of the best-looking squares. That is often
/// the one that wins or blocks, but not always.
fn casual_move(position: &Position, random: &mut Random) -> Option<Square> {
    let moves = best_looking(position, &Grid::of(position));
    pick(&moves[..moves.len().min(CHOICES)], random)
}

/// The move of a simulated player who never makes a four, and who spoils any chain of the other
/// side's that is shorter than `length`. So fours pile up on the board, until there is a long
/// chain. Returns `None` if the player finds no such move.
fn patient_move(
    position: &Position,
    length: u8,
    prover: &mut Prover,
    random: &mut Random,
) -> Option<Square> {
    let (grid, me) = (Grid::of(position), position.turn());
    let mut moves = best_looking(position, &grid);
    moves.truncate(3 * CHOICES);
    moves.retain(|&square| grid.runs_made(square, me, Shape::Four).is_empty());
    let first = random.random_range(0..CHOICES as u32) as usize;
    let in_turn = moves.iter().cycle().skip(first).take(moves.len());
    in_turn.copied().find(|&square| {
        let budget = &mut Budget::new(CHAIN_BUDGET);
        prover.shortest_chain(&after(position, square), length - 1, budget) == Ok(None)
    })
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
        Aim::WinIn(_) if !position.threats(position.turn().other()).squares.is_empty() => {
            Theme::Block
        }
        Aim::WinIn(..=3) if made.iter().any(|threat| threat.is_double()) => Theme::Fork,
        Aim::WinIn(_) if made.is_empty() => Theme::Quiet,
        Aim::WinIn(_) => Theme::Chain,
        _ => return None,
    })
}
