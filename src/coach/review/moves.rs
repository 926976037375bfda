//! Judges every move of a game.
//!
//! A quick search of each position settles a solved game. In a game with estimates it only finds
//! suspects, and the worst of those are searched again more deeply. No search has a deadline, and
//! the first starts with empty caches, so the result depends on the moves alone.

use crate::coach::turn::{Fault, Turn, lower_bound};
use crate::games::{Appraisal, Effort, Engines, Game, Mark, Position};

/// When values are estimates, at most this many of each side's moves are searched again. Only those
/// can be blamed.
const MOST_RECHECKS: usize = 4;

/// Every move that was played, judged. Calls `progress` with how much is done, in percent.
pub fn judge_moves(engines: &mut Engines, game: &Game, progress: &mut dyn FnMut(u8)) -> Vec<Turn> {
    engines.forget_everything();
    let positions: Vec<Position> =
        (game.set_up()..=game.len()).map(|count| game.truncated(count).position()).collect();

    // Work backwards, so that cached results for later positions speed up the earlier ones.
    let mut appraisals = Vec::new();
    for position in positions.iter().rev() {
        appraisals.push(position.appraise(engines, Effort::Quick));
        progress((50 * appraisals.len() / positions.len()) as u8);
    }
    appraisals.reverse();
    let mut turns = with_hindsight(game, &positions, &appraisals);
    if game.kind().spec().is_solved {
        return turns;
    }

    let mut rechecked: Vec<Option<Turn>> = vec![None; turns.len()];
    for (round, mark) in (1..=2 * MOST_RECHECKS).zip([Mark::X, Mark::O].into_iter().cycle()) {
        let suspects = (0..turns.len()).filter(|&at| {
            turns[at].mark() == mark && is_blamable(&turns[at]) && rechecked[at].is_none()
        });
        if let Some(at) = suspects.max_by_key(|&at| (turns[at].weight(), turns[at].fault)) {
            let turn = Turn::examine(engines, positions[at], turns[at].square);
            rechecked[at] = Some(turn);
            // If the position turns out to have been bad already, the fall in the chances now shows
            // at an earlier move, which becomes a suspect.
            improve(&mut appraisals[at], Appraisal::of_move(turn.better, turn.had));
            improve(&mut appraisals[at + 1], turn.after().appraise(engines, Effort::Repeatable));
            turns = with_hindsight(game, &positions, &appraisals);
        }
        progress((50 + 45 * round / (2 * MOST_RECHECKS)) as u8);
    }
    let settle = |(turn, rechecked): (Turn, Option<Turn>)| {
        // With hindsight, a position may be proved lost that the deeper search alone is not sure
        // of.
        let lost = |deeper: Turn| {
            if turn.had.is_loss() { Turn { had: turn.had, ..deeper } } else { deeper }
        };
        rechecked.map(lost).filter(is_blamable).unwrap_or(Turn { fault: None, ..turn })
    };
    turns.into_iter().zip(rechecked).map(settle).collect()
}

/// No move can lose a game that is proved lost already. But as on the small boards, a threat that
/// could have been blocked is still pointed out, with a note that says the game was lost anyway.
fn is_blamable(turn: &Turn) -> bool {
    match turn.fault {
        Some(Fault::MissedBlock) => turn.before.blocks().len() == 1,
        Some(Fault::MissedThree) => true,
        fault => fault.is_some() && !turn.had.is_loss(),
    }
}

/// Replaces an appraisal with a deeper one, unless it is a proof already.
fn improve(appraisal: &mut Appraisal, deeper: Appraisal) {
    if !appraisal.value.is_proved() {
        *appraisal = deeper;
    }
}

/// Judges each move by the appraisals of the positions before and after it.
///
/// The search after a move sees further than the one before it. So if the move that was played was
/// the best-looking one, or turned out better than that, its value replaces the earlier estimate.
fn with_hindsight(game: &Game, positions: &[Position], appraisals: &[Appraisal]) -> Vec<Turn> {
    let mut next = appraisals[game.played().len()].clone();
    let mut turns = Vec::new();
    for (at, &square) in game.played().iter().enumerate().rev() {
        let (mut first, kept) = (appraisals[at].clone(), next.value.opposite());
        if first.best_move() == Some(square) || kept.rank() > first.value.rank() {
            improve(&mut first, Appraisal::of_move(square, lower_bound(kept)));
        }
        turns.push(Turn::judge(positions[at], square, [&first, &next]));
        next = first;
    }
    turns.reverse();
    turns
}
