//! Looks back over a finished game as a teacher would.
//!
//! `turn` judges each move, `summary` decides what matters most, and `notes` shows it.

mod notes;
mod summary;
#[cfg(test)]
mod tests;
mod turn;

use notes::Narrator;
use summary::Summary;
use turn::Turn;

use super::sight::line_position;
use super::values::{appraise, value_of};
use crate::engine::{Analysis, Goal, Solver};
use crate::games::{Game, Mark, Outcome};
use crate::protocol::{Review, Value};
use crate::rules::Position;

/// What each position may spend, once its result is proved, on finding its very best move, and
/// then again on whether any other would have done.
const BUDGET: u64 = 10_000;

/// The review of a finished game on a line board, told to the player of `you` if there is just one.
///
/// The result of every position is proved, so a game with no note on a fault had none.
pub fn review(game: &Game, you: Option<Mark>) -> Review {
    review_by(&mut Solver::new(), game, you)
}

fn review_by(solver: &mut Solver, game: &Game, you: Option<Mark>) -> Review {
    let positions: Vec<Position> =
        (0..=game.len()).filter_map(|count| line_position(&game.truncated(count))).collect();
    // From the end, as what is learnt of later positions helps with the earlier ones.
    let mut analyses: Vec<Analysis> =
        positions.iter().rev().map(|position| study(solver, position)).collect();
    analyses.reverse();

    let steps = positions.iter().zip(game.moves()).zip(analyses.windows(2));
    let turns: Vec<Turn> = steps
        .filter_map(|((before, &square), pair)| Turn::judge(before, square, [&pair[0], &pair[1]]))
        .collect();
    let Summary { headline, main, praised } = Summary::of(&turns, you);

    let analyse = &mut |position: &Position| appraise(solver, position, BUDGET);
    let mut narrator = Narrator { game, you, analyse };
    let notes: Vec<_> = (turns.iter())
        .filter_map(|turn| match (turn.fault, turn.merit) {
            (Some(fault), _) => Some(narrator.blame(turn, fault)),
            (_, Some(merit)) if praised == Some(turn.index()) => Some(narrator.praise(turn, merit)),
            _ => None,
        })
        .collect();
    Review {
        headline,
        standings: positions.iter().zip(&analyses).map(|(at, known)| standing(at, known)).collect(),
        main: notes.iter().position(|note| Some(note.index) == main),
        notes,
    }
}

fn study(solver: &mut Solver, position: &Position) -> Analysis {
    let best = appraise(solver, position, BUDGET);
    if position.is_over() {
        return best;
    }
    solver.resume(position, best, Goal::Every, BUDGET, &mut |_| ())
}

/// What a position is worth to X. A game that is already won has no moves left to count.
fn standing(position: &Position, analysis: &Analysis) -> Value {
    match (position.outcome(), value_of(analysis.value()), position.turn()) {
        (Some(Outcome::Won(Mark::X)), ..) => Value::Win(Some(0)),
        (Some(Outcome::Won(Mark::O)), ..) => Value::Loss(Some(0)),
        (Some(Outcome::Draw), ..) => Value::Draw,
        (None, Value::Win(moves), Mark::O) => Value::Loss(moves),
        (None, Value::Loss(moves), Mark::O) => Value::Win(moves),
        (None, value, _) => value,
    }
}
