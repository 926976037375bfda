//! What each move is worth, and the best play from a position.

#[cfg(test)]
mod tests;

use crate::games::{Appraisal, Effort, Engines, Game, Position, Square};
use crate::protocol::Values;

/// The value of every move, or `None` if the work has paused. A finished game has no values.
/// `progress` hears what is known so far.
pub fn values(
    engines: &mut Engines,
    game: &Game,
    progress: &mut dyn FnMut(Values),
) -> Option<Values> {
    let position = game.position();
    if position.is_over() {
        return Some(Values::default());
    }
    let tell = &mut |each| progress(Values { each, best_line: Vec::new() });
    let Appraisal { value, values, mut best_line } = position.analyst().study(engines, tell)?;
    if value.is_proved() {
        best_line = best_play(engines, position, best_line);
    }
    Some(Values { each: values, best_line })
}

/// `moves`, and then best play for both sides to the end of the game. It stops short only at a
/// position that cannot be proved.
pub fn best_play(engines: &mut Engines, start: Position, mut moves: Vec<Square>) -> Vec<Square> {
    loop {
        let position = moves.iter().fold(start, |position, &square| position.after(square));
        let efforts = [Effort::Glance, Effort::Full].into_iter();
        let mut looks = efforts.map(|effort| position.appraise(engines, effort));
        match looks.find(|look| look.value.is_proved()) {
            Some(proof) if !position.is_over() => moves.extend(proof.best_line),
            _ => return moves,
        }
    }
}
