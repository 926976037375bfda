//! The simplest true reason for a move on a plain board, and the squares and lines that show it.

use super::tactics::{fork_stoppers, forks, gaps, lines_through};
use crate::games::{GameRules, Pattern, Reason, Value, value_of};
use crate::rules::{Position, Square};

pub fn reason(position: &Position, square: Square, values: &[(Square, Value)]) -> Reason {
    let (me, other) = (position.turn(), position.turn().other());
    let threats = position.after(square).completing(me);
    let blocks = position.completing(other).contains(square);
    let stops_fork = || fork_stoppers(position).contains(square);
    let only_draw = || (position.free() - square).iter().all(|it| value_of(it, values).is_loss());

    match (value_of(square, values), position.rules().is_misere()) {
        (Value::Loss(_), false) if blocks => Reason::Delays,
        (Value::Loss(_), false) if stops_fork() => Reason::Resists,
        (Value::Loss(_), true) if position.completing(me) == position.free() => {
            Reason::NoSafeSquare
        }
        (Value::Loss(_), _) => Reason::Lost,
        (Value::Draw, _) if position.is_dead() => Reason::DeadDraw,
        (Value::Win(Some(1)), true) => Reason::LeavesNoSafeSquare,
        (Value::Win(_), true) => Reason::Builds,
        (_, true) if !position.completing(me).is_empty() => Reason::Avoids,
        (_, true) if only_draw() => Reason::OnlyDraw,
        (_, true) => Reason::Waits,
        _ if position.completing(me).contains(square) => Reason::Wins,
        _ if blocks => Reason::Blocks,
        _ if threats.has_many() => Reason::Forks,
        (Value::Win(_), _) if threats.is_empty() => Reason::Builds,
        (Value::Win(_), _) => Reason::Forces,
        _ if stops_fork() => Reason::StopsFork,
        _ if only_draw() => Reason::OnlyDraw,
        _ if !threats.is_empty() => Reason::Forces,
        _ => Reason::Holds,
    }
}

/// The squares and lines that illustrate `reason`. They can be drawn on the board either before or
/// after the move.
pub fn pattern(before: &Position, square: Square, reason: Reason) -> Pattern {
    let (me, other, after) = (before.turn(), before.turn().other(), before.after(square));
    match reason {
        Reason::Wins => Pattern::of_lines(GameRules::completed_lines(&after)),
        Reason::NoSafeSquare => lines_through(before, me, 1, before.free()),
        Reason::Blocks | Reason::Delays => lines_through(before, other, 1, square.into()),
        Reason::Forks | Reason::Forces => gaps(&after, me, 1, after.completing(me)),
        Reason::LeavesNoSafeSquare => lines_through(&after, other, 1, after.free()),
        Reason::StopsFork => gaps(before, other, 2, forks(before, other).iter().take(3).collect()),
        Reason::Builds if !before.rules().is_misere() => {
            lines_through(&after, me, 2, square.into())
        }
        Reason::Avoids => gaps(before, me, 1, before.completing(me).iter().take(3).collect()),
        _ => Pattern::default(),
    }
}
