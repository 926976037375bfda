//! Reviews a finished game: finds its mistakes and its best move.
//!
//! Each move is judged as a [`Turn`]. `summary` chooses the headline, and `notes` explains the
//! moves.

mod notes;
mod summary;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use notes::NoteWriter;
use summary::Summary;

use super::scene_builder::Audience;
use super::turn::Turn;
use crate::games::{Appraisal, Effort, Engines, Game, Mark, Value};
use crate::protocol::Review;

/// When values are estimates, at most this many of each side's suspected mistakes are searched
/// again more deeply. Only those can get a note.
const MOST_RECHECKS: usize = 3;

/// The review of a finished game. If `you` is given, the review addresses that side as "you".
pub fn review(engines: &mut Engines, game: &Game, you: Option<Mark>) -> Review {
    let audience = Audience(you);
    let (turns, values_for_x) = judge_moves(engines, game);
    let merit = |turn: &Turn| (turn.index() >= game.set_up()).then(|| turn.merit(engines))?;
    let merits: Vec<_> = turns.iter().map(merit).collect();
    let Summary { headline, is_critical, main, praised } = Summary::of(&turns, &merits, audience);

    let mut writer = NoteWriter { engines, game, audience };
    let notes: Vec<_> = (turns.iter().zip(merits))
        .filter_map(|(turn, merit)| match (turn.fault, merit) {
            (Some(fault), _) => Some(writer.blame(turn, fault)),
            (_, Some(merit)) if praised == Some(turn.index()) => Some(writer.praise(turn, merit)),
            _ => None,
        })
        .collect();
    let main = notes.iter().position(|note| Some(note.index) == main);
    Review { headline, is_critical, values_for_x, notes, main }
}

/// Every move of a game, judged, and what each of its positions is worth to X.
pub fn judge_moves(engines: &mut Engines, game: &Game) -> (Vec<Turn>, Vec<Value>) {
    let for_x = |count: usize, appraisal: &Appraisal| match game.truncated(count).turn() {
        Mark::X => appraisal.value,
        Mark::O => appraisal.value.opposite(),
    };
    // Work backwards, so that cached results for later positions speed up the earlier ones.
    let mut next = game.position().appraise(engines, Effort::Quick);
    let (mut turns, mut values_for_x) = (Vec::new(), vec![for_x(game.len(), &next)]);
    for (index, &square) in game.moves().iter().enumerate().rev() {
        let before = game.truncated(index).position();
        let mut first = before.appraise(engines, Effort::Quick);
        if !first.value.is_proved() && next.value.is_loss() {
            // The move that was played is proved to win, though this search did not find it.
            (first.value, first.best_line) = (Value::Win(None), vec![square]);
        }
        let turn = Turn::judge(before, square, [&first, &next]);
        // Nobody played the moves that only set the position up.
        turns.push(Turn { fault: turn.fault.filter(|_| index >= game.set_up()), ..turn });
        values_for_x.push(for_x(index, &first));
        next = first;
    }
    turns.reverse();
    values_for_x.reverse();
    if !values_for_x.iter().all(|standing| standing.is_proved()) {
        for mark in [Mark::X, Mark::O] {
            confirm_faults(engines, &mut turns, mark);
        }
    }
    (turns, values_for_x)
}

/// Keeps only the worst faults of `mark`, and only if a deeper search confirms them.
fn confirm_faults(engines: &mut Engines, turns: &mut [Turn], mark: Mark) {
    let mut suspects: Vec<_> =
        turns.iter_mut().filter(|turn| turn.mark() == mark && turn.fault.is_some()).collect();
    suspects.sort_by_key(|turn| Reverse(turn.severity()));
    for (rank, turn) in suspects.into_iter().enumerate() {
        *turn = match rank {
            ..MOST_RECHECKS => Turn::examine(engines, turn.before, turn.square),
            _ => Turn { fault: None, ..*turn },
        };
    }
}
