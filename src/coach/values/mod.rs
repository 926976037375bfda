//! What each move is worth, and the best play from a position.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::games::{Appraisal, Deepening, Effort, Engines, Game, Position, Square};
use crate::protocol::Values;

/// How many of the best moves get a continuation in a study.
const LINES: usize = 3;
const SHORTEST_LINE: usize = 6;

/// The value of every move, or `None` if the work has paused. A finished game has no values.
/// `progress` receives partial results.
pub fn values(
    engines: &mut Engines,
    game: &Game,
    progress: &mut dyn FnMut(Values),
) -> Option<Values> {
    let each = appraise(engines, game, progress)?.values;
    Some(Values { each, ..Values::default() })
}

/// The [`values`], with the best lines.
pub fn study(
    engines: &mut Engines,
    game: &Game,
    progress: &mut dyn FnMut(Values),
) -> Option<Values> {
    let appraisal = appraise(engines, game, progress)?;
    Some(with_lines(engines, game.position(), appraisal, progress))
}

/// Runs a [`study`] one step deeper than the previous call. Until every move is proved, it passes
/// the result to `progress` and returns `None` to pause. During a step, it passes empty values to
/// `progress` as a heartbeat.
pub fn think_longer(
    engines: &mut Engines,
    game: &Game,
    progress: &mut dyn FnMut(Values),
) -> Option<Values> {
    let position = game.position();
    let heartbeat = &mut || progress(Values::default());
    let deeper =
        if position.is_over() { None } else { position.analyst().deepen(engines, heartbeat) };
    let Some(Deepening { appraisal, depth }) = deeper else {
        return study(engines, game, progress);
    };
    let values = Values { depth, ..with_lines(engines, position, appraisal, &mut drop) };
    if depth.is_none() {
        return Some(values);
    }
    progress(values);
    None
}

fn appraise(
    engines: &mut Engines,
    game: &Game,
    progress: &mut dyn FnMut(Values),
) -> Option<Appraisal> {
    let position = game.position();
    if position.is_over() {
        return Some(position.appraise(engines, Effort::Quick));
    }
    position.analyst().study(engines, &mut |each| progress(Values { each, ..Values::default() }))
}

fn with_lines(
    engines: &mut Engines,
    position: Position,
    appraisal: Appraisal,
    progress: &mut dyn FnMut(Values),
) -> Values {
    let (best, mut ranked) = (appraisal.best_move(), appraisal.values.clone());
    ranked.sort_by_key(|&(square, value)| Reverse((Some(square) == best, value.rank())));
    let mut values = Values { each: appraisal.values, ..Values::default() };
    for (square, value) in ranked.into_iter().take(LINES) {
        let mut line =
            if Some(square) == best { appraisal.best_line.clone() } else { vec![square] };
        if value.is_proved() {
            // On an open 6×6 board this takes a while.
            progress(values.clone());
            line = best_play(engines, position, line, Effort::Full);
        } else {
            line = likely_play(engines, position, line);
        }
        values.lines.push(line);
    }
    values
}

/// Extends `moves` with the predicted play, until the line has [`SHORTEST_LINE`] moves or the game
/// ends.
pub fn likely_play(engines: &mut Engines, start: Position, mut moves: Vec<Square>) -> Vec<Square> {
    loop {
        let position = moves.iter().fold(start, |position, &square| position.after(square));
        if moves.len() >= SHORTEST_LINE || position.is_over() {
            return moves;
        }
        moves.extend(position.appraise(engines, Effort::Quick).best_line);
    }
}

/// Extends `moves` with best play for both sides, to the end of the game. It stops early only at a
/// position that the `most` effort cannot prove.
pub fn best_play(
    engines: &mut Engines,
    start: Position,
    mut moves: Vec<Square>,
    most: Effort,
) -> Vec<Square> {
    loop {
        let position = moves.iter().fold(start, |position, &square| position.after(square));
        let efforts = [Effort::Quick, most].into_iter();
        let mut appraisals = efforts.map(|effort| position.appraise(engines, effort));
        match appraisals.find(|appraisal| appraisal.value.is_proved()) {
            Some(proof) if !position.is_over() => moves.extend(proof.best_line),
            _ => return moves,
        }
    }
}
