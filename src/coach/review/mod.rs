//! Reviews a game that has ended: finds its mistakes and its best move.
//!
//! `moves` judges each move as a [`Turn`]. `summary` chooses the headline, and `notes` explains the
//! moves. `slide` is for a game that was lost with no one big mistake.

mod moves;
mod notes;
mod slide;
mod summary;
#[cfg(test)]
mod tests;

pub use moves::judge_moves;
use notes::NoteWriter;
use slide::Slide;
use summary::Summary;

use super::scene_builder::Audience;
use super::turn::Turn;
use crate::games::{Engines, Game, Mark, Value};
use crate::protocol::Review;

/// Progress is reported in steps of this many percent, as the page renders again for each.
const PROGRESS_STEP: u8 = 10;

/// The review of a game that was finished or resigned. If `you` is given, the review addresses that
/// side as "you". Calls `progress` with how much is done, in percent.
pub fn review(
    engines: &mut Engines,
    game: &Game,
    winner: Option<Mark>,
    you: Option<Mark>,
    progress: &mut dyn FnMut(u8),
) -> Review {
    let mut reported = 0;
    let turns = judge_moves(engines, game, &mut |percent| {
        if percent >= reported + PROGRESS_STEP {
            reported = percent;
            progress(percent);
        }
    });
    let audience = Audience(you);
    let merits: Vec<_> = turns.iter().map(|turn| turn.merit(engines)).collect();
    let slide = winner.and_then(|winner| Slide::of(&turns, winner.other()));
    let Summary { headline, is_critical, main, praised } =
        Summary::of(&turns, &merits, winner, slide, audience);

    let mut writer = NoteWriter { engines, game, audience };
    let notes: Vec<_> = (turns.iter().zip(merits))
        .filter_map(|(turn, merit)| match (slide, turn.fault, merit) {
            (Some(slide), ..) if slide.first.index() == turn.index() => Some(writer.slide(slide)),
            (_, Some(fault), _) => Some(writer.blame(turn, fault)),
            (.., Some(merit)) if praised == Some(turn.index()) => Some(writer.praise(turn, merit)),
            _ => None,
        })
        .collect();
    let main = notes.iter().position(|note| Some(note.index) == main);
    Review { headline, is_critical, values_for_x: values_for_x(game, &turns), notes, main }
}

/// What each position is worth to X, by its number of moves. Those that were only steps in setting
/// the game up have no value.
fn values_for_x(game: &Game, turns: &[Turn]) -> Vec<Value> {
    let for_x = |turn: &Turn, value: Value| match turn.mark() {
        Mark::X => value,
        Mark::O => value.opposite(),
    };
    let mut values = vec![Value::Unknown; game.set_up()];
    values.extend(turns.iter().map(|turn| for_x(turn, turn.had)));
    values.extend(turns.last().map(|turn| for_x(turn, turn.kept)));
    values
}
