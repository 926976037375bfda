//! Vanishing's puzzles: their ladder, where to look for them, and their themes.

use super::reason::threat;
use crate::engine::Random;
use crate::games::Kind::Vanishing;
use crate::games::{Aim, Ladder, Recipe, Square, Theme, pick};
use crate::vanishing::Position;

pub const LADDER: Ladder = [
    &[Recipe::win(Vanishing, 1).by(Theme::Finish)],
    &[Recipe::save(Vanishing).or_lose_in(1).by(Theme::Block)],
    &[Recipe::win(Vanishing, 2).by(Theme::Chain)],
    &[Recipe::save(Vanishing).or_lose_in(2)],
    &[Recipe::win(Vanishing, 3).by(Theme::Chain)],
    &[Recipe::save(Vanishing).or_lose_in(3), Recipe::save(Vanishing).or_lose_in(4)],
    &[Recipe::win(Vanishing, 4)],
    &[Recipe::save(Vanishing).or_lose_in(5), Recipe::save(Vanishing).or_lose_in(6)],
    &[Recipe::win(Vanishing, 5)],
    &[Recipe::win(Vanishing, 6)],
];

/// The move counts at which a puzzle may start: late enough that marks vanish, and early enough
/// that the move limit does not matter.
const STARTS: std::ops::Range<usize> = 6..16;

pub fn puzzle_candidates(
    start: &Position,
    recipe: Recipe,
    random: &mut Random,
) -> Vec<Vec<Square>> {
    let (mut position, mut moves, mut candidates) = (*start, Vec::new(), Vec::new());
    while moves.len() < STARTS.end {
        let danger = threat(&position, position.turn().other());
        // Only a Block puzzle may have a threat to block, as that makes the first move obvious.
        if STARTS.contains(&moves.len()) && danger.is_some() == (recipe.theme == Some(Theme::Block))
        {
            candidates.push(moves.clone());
        }
        // The simulated players always block, except when looking for a win in one, which arises
        // only from a missed block.
        let mut choices: Vec<_> = position.legal_moves().collect();
        if let Some(danger) = danger.filter(|_| recipe.aim != Aim::WinIn(1)) {
            choices.retain(|square| danger.squares.contains(square));
        }
        let goes_on = threat(&position, position.turn()).is_none();
        let Some(square) = pick(&choices, random).filter(|_| goes_on) else { break };
        position = position.after(square);
        moves.push(square);
    }
    candidates
}

pub fn theme(position: &Position, aim: Aim, answers: &[Square]) -> Option<Theme> {
    let me = position.turn();
    let threatens = |&square: &Square| threat(&position.after(square), me).is_some();
    Some(match aim {
        Aim::WinIn(1) => Theme::Finish,
        Aim::WinIn(moves) if answers.iter().any(|&it| is_chain(position, it, moves)) => {
            Theme::Chain
        }
        _ if threat(position, me).is_some() => Theme::Finish,
        _ if threat(position, me.other()).is_some() => Theme::Block,
        _ if !answers.iter().any(threatens) => Theme::Quiet,
        _ => return None,
    })
}

/// Whether `square` starts a win within `moves`, in which each move but the last makes a threat.
fn is_chain(position: &Position, square: Square, moves: u8) -> bool {
    let (me, after) = (position.turn(), position.after(square));
    let is_forcing = moves > 1 && threat(&after, me.other()).is_none();
    threat(&after, me).filter(|_| is_forcing).is_some_and(|made| {
        match after.play(made.squares[0]) {
            Ok(blocked) => blocked.legal_moves().any(|next| is_chain(&blocked, next, moves - 1)),
            Err(_) => true,
        }
    })
}
