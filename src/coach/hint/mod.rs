//! A best move in two doses: what to look for, and then the square with its reason.

#[cfg(test)]
mod tests;

use super::reason::{Reason, plainest_move, reason};
use super::say;
use super::sight::{Sketch, a_few, line_position, listed};
use super::tactics::{forks, prongs, through};
use super::values::appraise;
use crate::engine::{Analysis, PAGE_BUDGET, Solver, Verdict};
use crate::games::Game;
use crate::protocol::{Hint, Msg, Pointer};
use crate::rules::{Position, Square};

/// Advice for the side to move in an unfinished game on a line board. The move's result is
/// always proved. Any other game gets a hint that points at nothing.
pub fn hint(game: &Game) -> Hint {
    let Some(position) = line_position(game) else { return blank(game) };
    let mut solver = Solver::new();
    // Half a budget finds the fastest win or the longest defence in all but the most open games.
    let analysis = appraise(&mut solver, &position, PAGE_BUDGET / 2);
    let Some(square) = plainest_move(&position, &analysis) else { return blank(game) };

    let mut hint = explain(game, &analysis, square);
    if matches!(analysis.value(), Verdict::Loss(_)) {
        hint.way_back = way_back(game, &mut solver);
        if hint.way_back.is_none() {
            hint.idea = say::hint_idea_always_lost(game.turn().other());
        }
    }
    hint
}

/// The hint that recommends `square`, with no way back.
///
/// `analysis` is of the game's position, and `square` must be a legal move that keeps the
/// position's result. It need not be the fastest.
pub fn explain(game: &Game, analysis: &Analysis, square: Square) -> Hint {
    let Some(position) = line_position(game) else { return blank(game) };
    let sketch = Sketch::of(game).point(Pointer::Hint, square).say(say::hint_play(square));
    Hint {
        idea: idea(&position, reason(&position, analysis, square)),
        answer: with_reason(sketch, &position, analysis, square).done(),
        way_back: None,
    }
}

fn blank(game: &Game) -> Hint {
    Hint { idea: say::no_move(), answer: Sketch::of(game).done(), way_back: None }
}

/// How many moves came before the mover's last turn that was not lost.
fn way_back(game: &Game, solver: &mut Solver) -> Option<usize> {
    (0..game.len()).rev().skip(1).step_by(2).find(|&count| {
        line_position(&game.truncated(count)).is_some_and(|earlier| {
            !matches!(appraise(solver, &earlier, 0).value(), Verdict::Loss(_))
        })
    })
}

fn idea(position: &Position, reason: Reason) -> Msg {
    let other = position.turn().other();
    match reason {
        Reason::Wins => say::hint_idea_win(),
        Reason::Delays | Reason::Resists | Reason::Lost => say::hint_idea_lost(other),
        Reason::Blocks => say::hint_idea_block(other),
        Reason::Forks => say::hint_idea_fork(),
        Reason::Corners => say::hint_idea_corner(other),
        Reason::StopsFork => say::hint_idea_stop_fork(other),
        Reason::OnlyDraw => say::hint_idea_only(),
        Reason::Forces => say::hint_idea_force(other),
        Reason::Builds => say::hint_idea_build(),
        Reason::Avoids => say::hint_idea_avoid(),
        Reason::Over => say::hint_idea_over(),
        Reason::Holds | Reason::Guess if position.rules().is_misere() => say::hint_idea_misere(),
        Reason::Holds | Reason::Guess => say::hint_idea_hold(),
    }
}

/// Shows and says why `square` is right in the position `before`. The words suit a sketch of the
/// board before the move or after it.
pub fn with_reason(sketch: Sketch, before: &Position, known: &Analysis, square: Square) -> Sketch {
    let after = before.after(square);
    let (me, other, misere) = (before.turn(), after.turn(), before.rules().is_misere());
    let threats = a_few(after.completing(me));
    let outlook = match known.verdict_of(square) {
        Verdict::Win(Some(moves)) if !misere => say::hint_then_win_in(usize::from(moves) - 1),
        Verdict::Win(_) => say::hint_then_win(other),
        _ => say::hint_then_draw(),
    };

    let threatening = |sketch: Sketch| {
        sketch.point(Pointer::Threat, threats).draw(through(after.lines_missing(me, 1), threats))
    };
    match reason(before, known, square) {
        Reason::Wins => sketch.draw(after.completed_lines()).say(say::hint_wins()),
        Reason::Lost if misere && before.completing(me) == before.free() => {
            sketch.draw(before.lines_missing(me, 1)).say(say::hint_no_safe_square())
        }
        Reason::Resists | Reason::Lost => sketch.say(say::hint_try(other)),
        Reason::Blocks | Reason::Delays => sketch
            .draw(through(before.lines_missing(other, 1), square.into()))
            .say(say::hint_blocks(other)),
        Reason::Forks => threatening(sketch).say(say::hint_forks(listed(threats), other)),
        Reason::Corners => sketch.draw(after.lines_missing(other, 1)).say(say::hint_corners(other)),
        Reason::StopsFork => {
            let forks = a_few(forks(before, other));
            (sketch.point(Pointer::Threat, forks).draw(prongs(before, other, forks)))
                .say(say::hint_stops_fork(other, listed(forks)))
        }
        Reason::OnlyDraw => sketch.say(say::hint_only(other)),
        Reason::Forces => {
            threatening(sketch).say(say::hint_forces(other, listed(threats))).say(outlook)
        }
        Reason::Builds => match through(after.lines_missing(me, 2), square.into()) {
            lines if misere || lines.is_empty() => sketch.say(outlook),
            lines => sketch.draw(lines).say(say::hint_builds()).say(outlook),
        },
        Reason::Avoids => {
            let fatal = a_few(before.completing(me));
            (sketch.point(Pointer::Threat, fatal).draw(through(before.lines_missing(me, 1), fatal)))
                .say(outlook)
                .say(say::hint_avoids(listed(fatal)))
        }
        Reason::Over => sketch.say(say::hint_over()),
        Reason::Holds => sketch.say(outlook),
        Reason::Guess => sketch.say(say::hint_guess()),
    }
}
