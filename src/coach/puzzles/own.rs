//! Puzzles from the player's own mistakes.

use super::proof::{Bar, Prover};
use super::theme;
use crate::coach::sight::line_position;
use crate::engine::Verdict;
use crate::games::{Game, Mark};
use crate::protocol::{Aim, Puzzle};
use crate::rules::{Position, Square, Squares};

/// A win that takes more moves than this is too far off for its loss to make a fair puzzle.
const SIGHT: u8 = 4;

/// Hundreds of moves may need a look, so one that is hard to prove is passed over.
const BUDGET: u64 = 10_000;

/// The first mistake by the given side whose position is not that of one in `done`.
pub fn first_mistake(games: &[(Game, Mark)], done: &[Game]) -> Option<Puzzle> {
    let done: Vec<_> = done.iter().map(Game::position).collect();
    let mut prover = Prover::new(BUDGET);
    games.iter().find_map(|(game, side)| {
        game.moves().iter().enumerate().find_map(|(index, &played)| {
            let start = game.truncated(index);
            if start.turn() != *side || done.contains(&start.position()) {
                return None;
            }
            let position = line_position(&start)?;
            let (aim, answers) = missed_win(&position, played, &mut prover)
                .or_else(|| needless_loss(&position, played, &mut prover))?;
            Some(Puzzle { start, aim, theme: theme::of(&position, aim, answers) })
        })
    })
}

/// A win that `played` threw away. A slower win is no mistake, unless there was one on the spot.
fn missed_win(position: &Position, played: Square, prover: &mut Prover) -> Option<(Aim, Squares)> {
    let analysis = prover.attempt(position, Bar::win_in(position, SIGHT.into()));
    let Verdict::Win(Some(moves @ ..=SIGHT)) = analysis.value() else { return None };
    let answers = prover.answers(position, Bar::win_in(position, moves.into()), usize::MAX);
    let is_mistake = !(answers.proved | answers.doubtful).contains(played)
        && (moves == 1 || Bar::WIN.is_missed(prover.weigh(&position.after(played), Bar::WIN).0));
    is_mistake.then_some((Aim::WinIn(moves), answers.proved))
}

/// A loss that `played` walked into, when another move would have avoided it.
fn needless_loss(
    position: &Position,
    played: Square,
    prover: &mut Prover,
) -> Option<(Aim, Squares)> {
    let after = position.after(played);
    let punishment = Bar::win_in(&after, SIGHT.into());
    let loses = match prover.attempt(&after, punishment).bounds() {
        Some(value) => punishment.is_cleared(value),
        None => Bar::SAFE.is_missed(prover.weigh(&after, Bar::SAFE).0),
    };
    if !loses {
        return None;
    }
    let safe = prover.answers(position, Bar::SAFE, usize::MAX);
    if safe.is_unique() {
        return Some((Aim::Save, safe.proved));
    }
    // A save promises a single answer. With several, "the best move" asks the same thing of the
    // player, provided that it does not ask for a win beyond their sight.
    let is_fair = safe.proved.has_many()
        && safe.doubtful.is_empty()
        && prover.attempt(position, Bar::WIN).bounds().is_some_and(|it| Bar::WIN.is_missed(it));
    is_fair.then_some((Aim::Best, safe.proved))
}
