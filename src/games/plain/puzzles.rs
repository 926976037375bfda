//! The puzzles of the plain boards: their ladder, where to look for them, and their themes.

use rand::RngExt;

use super::tactics::{chains, fork_stoppers, forks, threat_makers};
use crate::engine::{Random, most_promising};
use crate::games::Kind::{Classic, Five, Four, Misere, Six};
use crate::games::Theme::{self, Block, Chain, Finish, Fork, Quiet, StopFork};
use crate::games::{Aim, Ladder, Recipe, pick};
use crate::rules::{Position, Square, Squares};

/// Ordered by difficulty, as measured by the simulated players in the coach's tests.
pub const LADDER: Ladder = [
    &[Recipe::win(Classic, 1).by(Finish), Recipe::win(Four, 1).by(Finish)],
    &[
        Recipe::save(Classic).by(Block),
        Recipe::save(Four).by(Block),
        Recipe::win(Five, 1).by(Finish),
        Recipe::win(Six, 1).by(Finish),
        Recipe::win(Misere, 1).by(Finish),
    ],
    &[
        Recipe::win(Classic, 2).by(Fork),
        Recipe::save(Five).by(Block),
        Recipe::save(Six).by(Block),
        Recipe::save(Misere).by(Quiet),
    ],
    &[
        Recipe::win(Four, 2).by(Fork),
        Recipe::win(Five, 2).by(Fork),
        Recipe::win(Six, 2).by(Fork),
        Recipe::save(Classic).by(StopFork),
    ],
    &[
        Recipe::win(Classic, 3).by(Chain),
        Recipe::win(Misere, 2).by(Quiet),
        Recipe::save(Five).by(StopFork),
        Recipe::save(Six).by(StopFork),
    ],
    &[
        Recipe::win(Four, 3).by(Chain),
        Recipe::win(Five, 3).by(Chain),
        Recipe::win(Six, 3).by(Chain),
        Recipe::win(Misere, 3).by(Quiet),
    ],
    &[Recipe::win(Five, 3).by(Quiet), Recipe::win(Six, 3).by(Quiet), Recipe::save(Five).by(Quiet)],
    &[
        Recipe::win(Five, 4).by(Chain),
        Recipe::win(Six, 4).by(Chain),
        Recipe::win(Five, 4).by(Quiet),
        Recipe::win(Six, 4).by(Quiet),
    ],
    &[Recipe::win(Six, 5).by(Chain), Recipe::win(Five, 5).by(Quiet), Recipe::win(Six, 5).by(Quiet)],
    &[Recipe::win(Six, 6).by(Quiet)],
];

pub fn puzzle_candidates(
    start: &Position,
    recipe: Recipe,
    random: &mut Random,
) -> Vec<Vec<Square>> {
    let (mut position, mut moves, mut candidates) = (*start, Vec::new(), Vec::new());
    while let Some(square) = casual_move(&position, recipe.theme, random) {
        position = position.after(square);
        moves.push(square);
        if looks_likely(&position, recipe.aim, recipe.theme) {
            candidates.push(moves.clone());
        }
    }
    candidates
}

/// A cheap filter that rejects most unsuitable positions before the solver is run.
fn looks_likely(position: &Position, aim: Aim, theme: Option<Theme>) -> bool {
    let (me, other) = (position.turn(), position.turn().other());
    let wins = position.completing(me);
    // Skip positions with almost no marks, or with almost no moves to choose from.
    if position.moves_played() < 2 || position.free().len() < 3 {
        return false;
    }
    if position.rules().is_misere() {
        return (position.free() - wins).has_many();
    }
    let must_block = !position.completing(other).is_empty();
    match (theme, aim) {
        (Some(Finish), _) => !wins.is_empty(),
        // Only a Block puzzle may have a threat to block, as that makes the first move obvious.
        _ if !wins.is_empty() || must_block != (theme == Some(Block)) => false,
        (Some(Fork), _) => !forks(position, me).is_empty(),
        _ if !forks(position, me).is_empty() => false,
        (Some(StopFork), _) => !forks(position, other).is_empty(),
        (_, Aim::WinIn(moves)) => {
            chains(position, moves).len() == usize::from(theme == Some(Chain))
        }
        _ => true,
    }
}

/// The move of a simulated casual player, or `None` once the game is as good as over.
///
/// It blocks threats and usually stops forks. Its other moves are random enough to create puzzles.
fn casual_move(position: &Position, theme: Option<Theme>, random: &mut Random) -> Option<Square> {
    let (me, free) = (position.turn(), position.free());
    let (wins, blocks) = (position.completing(me), position.completing(me.other()));
    let choices = if position.rules().is_misere() {
        free - wins
    } else if !wins.is_empty() {
        Squares::NONE
    } else if theme == Some(Finish) {
        // Do not look for blocks: a position with exactly one winning move arises only when a block
        // is missed.
        most_promising(position, free, free.len().div_ceil(2))
    } else if !blocks.is_empty() {
        blocks
    } else if !forks(position, me).is_empty() {
        Squares::NONE
    } else {
        let stoppers = fork_stoppers(position);
        match random.random_range(0..4_u32) {
            0 => free,
            _ if !stoppers.is_empty() => stoppers,
            _ => most_promising(position, free, free.len().div_ceil(3)),
        }
    };
    pick(&choices.iter().collect::<Vec<_>>(), random)
}

/// The theme of a valid puzzle, given the `answers` that the solver proved to meet its aim.
///
/// Returns `None` for a mix of themes, such as a win that starts with a threat but needs a quiet
/// move later.
pub fn theme(position: &Position, aim: Aim, answers: Squares) -> Option<Theme> {
    let (me, other) = (position.turn(), position.turn().other());
    if position.rules().is_misere() {
        // Misère has no threats or blocks, because completing a line loses.
        return Some(if aim == Aim::WinIn(1) { Finish } else { Quiet });
    }
    let is_attack = matches!(aim, Aim::WinIn(_));
    let must_block = !position.completing(other).is_empty();
    Some(match aim {
        _ if answers.intersects(position.completing(me)) => Finish,
        _ if answers.intersects(forks(position, me)) && (is_attack || !must_block) => Fork,
        Aim::WinIn(moves) if answers.intersects(chains(position, moves)) => Chain,
        _ if must_block => Block,
        _ if !is_attack && !forks(position, other).is_empty() => StopFork,
        _ if !answers.intersects(threat_makers(position, me)) => Quiet,
        _ => return None,
    })
}
