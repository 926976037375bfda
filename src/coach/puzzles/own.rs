//! Puzzles from the player's own mistakes.

use super::proof::{Proved, Prover, themed};
use crate::coach::review::judge_moves;
use crate::games::{Aim, Engines, Game, Mark, NO_MOVE_LIMIT, Position, Square};
use crate::protocol::Puzzle;

/// The longest forced win, in the winner's moves, that a player can fairly be asked to find or
/// stop.
const LONGEST_FAIR_WIN: u8 = 4;

/// Reviewing an unsolved game takes a second or two, so at most this many are reviewed.
const MOST_REVIEWS: usize = 4;

/// A puzzle from the first mistake by the given side, skipping positions that are in `done`.
///
/// Proved mistakes come first. An unsolved game is often lost without one, so the
/// fallback is the worst mistake that the game's review finds.
pub fn first_mistake(
    engines: &mut Engines,
    games: &[(Game, Mark)],
    done: &[Game],
) -> Option<Puzzle> {
    let done: Vec<_> = done.iter().map(Game::position).collect();
    let is_new = |position: &Position, side| position.turn() == side && !done.contains(position);
    let proved = games.iter().find_map(|(game, side)| {
        game.moves().iter().enumerate().skip(game.set_up()).find_map(|(index, &played)| {
            let start = game.truncated(index);
            if !is_new(&start.position(), *side) {
                return None;
            }
            let (aim, answers) =
                missed_aim(&mut Prover::with_small_budget(engines), &start, played).ok()??;
            Some(themed(start, aim, &answers))
        })
    });
    proved.or_else(|| {
        let unsolved = games.iter().filter(|(game, _)| !game.kind().spec().is_solved);
        unsolved.take(MOST_REVIEWS).find_map(|(game, side)| {
            let turns = judge_moves(engines, game, &mut drop).into_iter();
            let faults = turns.filter(|turn| turn.fault.is_some() && is_new(&turn.before, *side));
            let start = game.truncated(faults.max_by_key(|turn| turn.severity())?.index());
            Some(Puzzle { start, aim: Aim::Best, theme: None })
        })
    })
}

/// The aim that `played` is proved to have missed, and the moves that meet it.
fn missed_aim(
    prover: &mut Prover,
    start: &Game,
    played: Square,
) -> Proved<Option<(Aim, Vec<Square>)>> {
    let position = &start.position();
    let (me, after) = (position.turn(), position.after(played));
    if let Some(moves) = prover.distance(position, me, LONGEST_FAIR_WIN)? {
        let (aim, all) = (Aim::WinIn(moves), usize::MAX);
        // A slower win is not a mistake, unless a win in one was available.
        if prover.meets(position, played, aim)?
            || moves > 1 && prover.wins(&after, me, NO_MOVE_LIMIT)?
        {
            return Ok(None);
        }
        return Ok(Some((aim, prover.answers(position, aim, all)?)));
    }
    let Some(loss) = prover.distance(&after, me.other(), LONGEST_FAIR_WIN)? else {
        return Ok(None);
    };
    // Beyond a horizon no move can be proved safe, so the aim is to stop this one threat.
    if start.kind().spec().horizon.is_some() {
        let (aim, stops) =
            (Aim::Stop(loss), prover.answers(position, Aim::Stop(loss), usize::MAX)?);
        let is_fair = !stops.is_empty() && position.analyst().theme(aim, &stops).is_some();
        return Ok(is_fair.then_some((aim, stops)));
    }
    // `Aim::Save` must have exactly one answer. With several safe moves, `Aim::Best` accepts them
    // all, unless there is a forced win, which would be too long to ask the player to find.
    let safe = prover.answers(position, Aim::Save, usize::MAX)?;
    Ok(match safe.len() {
        0 => None,
        1 => Some((Aim::Save, safe)),
        _ => (!prover.wins(position, me, NO_MOVE_LIMIT)?).then_some((Aim::Best, safe)),
    })
}
