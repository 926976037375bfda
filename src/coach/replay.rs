//! Plays moves out on a line board, a scene for each, with the threats that they make.

use super::say;
use super::sight::{Sketch, a_few, extended, line_position, listed};
use super::tactics::through;
use crate::games::Game;
use crate::protocol::{Film, Pointer};
use crate::rules::{Mark, Outcome, Position, Square};

/// A scene for each of `moves`, played on from `game`, and told to the player of `you`.
pub fn play_out(game: &Game, moves: &[Square], you: Option<Mark>) -> Film {
    let mut game = game.clone();
    let scene = |&square: &Square| {
        let mark = game.turn();
        game = extended(&game, square);
        let position = line_position(&game)?;
        let sketch = Sketch::of(&game).say(match you == Some(mark) {
            true => say::review_plays_you(square),
            false => say::review_plays(mark, square),
        });
        let sketch = match position.outcome() {
            Some(Outcome::Won(winner)) => {
                sketch.draw(position.completed_lines()).say(match you == Some(winner) {
                    true => say::review_wins_you(),
                    false => say::review_wins(winner),
                })
            }
            // A threat is empty if the other side wins first.
            _ if !position.completing(mark.other()).is_empty() => sketch,
            _ => with_threats(sketch, &position, mark, you),
        };
        Some(sketch.done())
    };
    moves.iter().filter_map(scene).collect()
}

/// Shows and says where `mark` could complete a line and win, if anywhere.
pub fn with_threats(sketch: Sketch, position: &Position, mark: Mark, you: Option<Mark>) -> Sketch {
    let threats = a_few(position.completing(mark));
    if threats.is_empty() || position.rules().is_misere() {
        return sketch;
    }
    let sentence = match you == Some(mark) {
        true => say::review_threat_you(listed(threats)),
        false => say::review_threat(mark, listed(threats)),
    };
    let lines = through(position.lines_missing(mark, 1), threats);
    sketch.point(Pointer::Threat, threats).draw(lines).say(sentence)
}
