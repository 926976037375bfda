//! Which idea a puzzle turns on.

use crate::coach::tactics::{chains, forks, threat_makers};
use crate::protocol::{Aim, Theme};
use crate::rules::{Position, Squares};

/// The theme of a true puzzle, given the `answers` that the solver proved to meet its aim.
///
/// A mixture has none, such as a win that opens with a threat and needs a quiet move later.
pub fn of(position: &Position, aim: Aim, answers: Squares) -> Option<Theme> {
    let (me, other) = (position.turn(), position.turn().other());
    if position.rules().is_misere() {
        // Nobody threatens or blocks where a line loses.
        return Some(if aim == Aim::WinIn(1) { Theme::Finish } else { Theme::Quiet });
    }
    let is_attack = matches!(aim, Aim::WinIn(_));
    let must_block = !position.completing(other).is_empty();
    Some(match aim {
        _ if answers.meets(position.completing(me)) => Theme::Finish,
        _ if answers.meets(forks(position, me)) && (is_attack || !must_block) => Theme::Fork,
        Aim::WinIn(moves) if answers.meets(chains(position, moves)) => Theme::Chain,
        _ if must_block => Theme::Block,
        _ if !is_attack && !forks(position, other).is_empty() => Theme::StopFork,
        _ if !answers.meets(threat_makers(position, me)) => Theme::Quiet,
        _ => return None,
    })
}
