//! Hints, in two stages: first what to look for, and then the best move with its reason.

#[cfg(test)]
mod tests;

use super::say;
use super::scene_builder::SceneBuilder;
use crate::games::{Effort, Engines, Game, Mark, Position, Reason, Square, Value, value_of};
use crate::protocol::{Hint, Msg, Pointer};

/// A lost position's hint offers to go back to the last turn with at least this expected score, in
/// percent, if there was one.
const FAIR_CHANCE: u8 = 30;

/// Advice for the side to move, unless the game is over.
pub fn hint(engines: &mut Engines, game: &Game) -> Option<Hint> {
    let appraisal = game.position().appraise(engines, Effort::Full);
    let mut hint = recommend(game, appraisal.best_move()?, &appraisal.values);
    if appraisal.value.is_loss() {
        let mut last_turn_worth = |least: u8| {
            (0..game.len()).rev().skip(1).step_by(2).find(|&count| {
                let earlier = game.truncated(count).position();
                earlier.appraise(engines, Effort::Quick).value.expected_score() >= least
            })
        };
        // Only a proved loss is worth nothing, so "always lost" is never a guess.
        hint.way_back = last_turn_worth(FAIR_CHANCE).or_else(|| last_turn_worth(1));
        if hint.way_back.is_none() {
            hint.idea = say::hint_idea_always_lost(game.turn().other());
        }
    }
    Some(hint)
}

/// The hint for `square`, which must preserve the position's result. Its `way_back` is `None`.
pub fn recommend(game: &Game, square: Square, values: &[(Square, Value)]) -> Hint {
    let position = game.position();
    let (reason, _) = position.analyst().explain(square, values);
    Hint {
        idea: idea(reason, value_of(square, values), game.turn().other()),
        answer: with_reason(pointing_at(game, square), &position, square, values).build(),
        way_back: None,
    }
}

pub fn pointing_at(game: &Game, square: Square) -> SceneBuilder {
    SceneBuilder::of(game).point(Pointer::Hint, square).say(say::hint_play(square))
}

fn idea(reason: Reason, value: Value, other: Mark) -> Msg {
    match reason {
        Reason::Wins => say::hint_idea_win(),
        Reason::Delays | Reason::Resists | Reason::Lost | Reason::NoSafeSquare => {
            say::hint_idea_lost(other)
        }
        Reason::Blocks => say::hint_idea_block(other),
        Reason::Forks => say::hint_idea_fork(),
        Reason::Traps => say::hint_idea_trap(other),
        Reason::NeedsNoBlock => say::hint_idea_no_block(other),
        Reason::LeavesNoSafeSquare => say::hint_idea_corner(other),
        Reason::StopsFork => say::hint_idea_stop_fork(other),
        Reason::OnlyDraw => say::hint_idea_only(),
        Reason::Forces => say::hint_idea_force(other),
        Reason::Builds => say::hint_idea_build(),
        Reason::Avoids => say::hint_idea_avoid(),
        Reason::DeadDraw => say::hint_idea_over(),
        Reason::Holds => say::hint_idea_hold(),
        Reason::Waits => say::hint_idea_misere(),
        Reason::StopsThree => say::gomoku_idea_three(other),
        Reason::Makes(threat) => say::gomoku_idea_make(say::threat_name(threat)),
        Reason::Chains => say::gomoku_idea_chain(other),
        Reason::Prevents(threat) => say::gomoku_idea_prevent(other, say::threat_name(threat)),
        // A proved win matters more than anything about one small board, or two in a line.
        _ if value.is_win() => say::hint_idea_build(),
        Reason::Captures(board) => say::ultimate_idea_capture(board),
        Reason::Escapes => say::ultimate_idea_danger(other),
        Reason::Defends(board) => say::ultimate_idea_block(other, board),
        Reason::SendsSafely { from, danger, .. } => say::ultimate_idea_risk(from, other, danger),
        Reason::Pairs(board) => say::ultimate_idea_pair(board),
        Reason::Sends { from, to, .. } if from == to => say::ultimate_idea_stay(from, other),
        Reason::Sends { from, marks: 0, .. } => say::ultimate_idea_empty(from, other),
        Reason::Sends { from, marks, .. } => say::ultimate_idea_marks(from, other, marks),
        Reason::Frees(board) => say::ultimate_idea_free(board, other),
        Reason::Grows | Reason::Prepares => say::gomoku_idea_grow(),
        Reason::Hinders => say::gomoku_idea_hinder(other),
    }
}

/// Adds to the scene the reason why `square` is right in the position `before`. The messages fit
/// the board either before or after the move, and leave it to the caller to say which move it is.
pub fn with_reason(
    builder: SceneBuilder,
    before: &Position,
    square: Square,
    values: &[(Square, Value)],
) -> SceneBuilder {
    let (reason, pattern) = before.analyst().explain(square, values);
    let (other, named) = (before.turn().other(), pattern.squares_to_name());
    let outlook = outlook(value_of(square, values), other);
    let has_lines = !pattern.lines.is_empty();
    let builder = builder.show(pattern);
    match reason {
        Reason::Wins => builder.say(say::hint_wins()),
        Reason::Resists | Reason::Lost => builder.say(say::hint_try(other)),
        Reason::NoSafeSquare => builder.say(say::hint_no_safe_square()),
        Reason::Blocks | Reason::Delays => builder.say(say::hint_blocks(other)),
        Reason::Forks => builder.say(say::hint_forks(named, other)),
        Reason::Traps => builder.say(say::hint_traps(named, other)),
        Reason::NeedsNoBlock => builder.say(say::hint_no_block(other)).say(outlook),
        Reason::LeavesNoSafeSquare => builder.say(say::hint_corners(other)),
        Reason::StopsFork if named.contains(&square) => builder.say(say::hint_takes_fork(other)),
        Reason::StopsFork => builder.say(say::hint_stops_fork(other, named)),
        Reason::OnlyDraw => builder.say(say::hint_only(other)),
        Reason::DeadDraw => builder.say(say::hint_over()),
        Reason::Forces => builder.say(say::hint_forces(other, named)).say(outlook),
        Reason::Builds | Reason::Pairs(_) | Reason::Grows => {
            builder.say(has_lines.then(say::hint_builds)).say(outlook)
        }
        Reason::Avoids => builder.say(outlook).say(say::hint_avoids(named)),
        Reason::Holds | Reason::Waits | Reason::Prepares => builder.say(outlook),
        Reason::Captures(board) => builder.say(say::ultimate_captures(board)).say(outlook),
        Reason::Escapes => builder.say(say::ultimate_escapes(other, named)).say(outlook),
        Reason::Defends(_) => builder.say(say::hint_blocks(other)).say(outlook),
        Reason::SendsSafely { to, .. } => {
            builder.say(say::ultimate_sends_safely(other, to)).say(outlook)
        }
        Reason::Sends { to, .. } => builder.say(say::ultimate_sends(other, to)).say(outlook),
        Reason::Frees(_) => builder.say(say::ultimate_frees(other)).say(outlook),
        Reason::StopsThree => builder.say(say::gomoku_stops_three(other)).say(outlook),
        Reason::Makes(threat) => {
            builder.say(say::gomoku_makes(say::threat_name(threat))).say(outlook)
        }
        Reason::Chains => builder.say(say::gomoku_chains()),
        Reason::Prevents(threat) => {
            builder.say(say::gomoku_prevents(other, say::threat_name(threat))).say(outlook)
        }
        Reason::Hinders => builder.say(say::gomoku_hinders(other)).say(outlook),
    }
}

/// A sentence about the expected result of a move that is worth `value`.
fn outlook(value: Value, other: Mark) -> Option<Msg> {
    Some(match value {
        Value::Win(Some(moves @ 2..)) => say::hint_then_win_in(usize::from(moves) - 1),
        Value::Win(_) => say::hint_then_win(other),
        Value::Draw => say::hint_then_draw(),
        Value::Chance(percent) => say::hint_chances(percent.into()),
        Value::Loss(_) | Value::Unknown => return None,
    })
}
