//! What a mistake allowed, when its result is only estimated. Reviews and second tries both say it.

use super::say;
use super::scene_builder::{Audience, SceneBuilder};
use super::values::likely_play;
use crate::games::{Effort, Engines, Gain, Mark, Pattern, Position, Square, Threat};
use crate::protocol::Msg;

/// How many moves of the expected play are searched for a gain, and then shown: three by the side
/// that gains, and the two between them.
const EXPECTED_MOVES: usize = 5;

/// Adds to the scene what the side to move gains in `position`, which is unfinished and follows a
/// mistake. Also returns the moves that are expected, which show the gain.
pub fn with_gain(
    builder: SceneBuilder,
    engines: &mut Engines,
    position: Position,
    audience: Audience,
) -> (SceneBuilder, Vec<Square>) {
    let start = position.appraise(engines, Effort::Repeatable).best_line;
    let mut line = likely_play(engines, position, start);
    line.truncate(EXPECTED_MOVES);
    let (gain, lines) = position.analyst().gain(&line);

    let (mark, reply) = (position.turn(), line[0]);
    let at_reply = |named, you| (audience.about(mark, reply, named, you), vec![reply]);
    let (words, squares) = match gain {
        Gain::Board => at_reply(say::ultimate_can_capture, say::ultimate_can_capture_you),
        Gain::Pair => at_reply(say::ultimate_can_pair, say::ultimate_can_pair_you),
        Gain::Makes(threat) => (can_make(mark, threat, reply, audience), vec![reply]),
        Gain::Block => at_reply(say::review_can_block, say::review_can_block_you),
        Gain::GoodMove => at_reply(say::review_can_play, say::review_can_play_you),
        Gain::BoardSoon(board) => {
            let (named, you) = (say::ultimate_soon_capture, say::ultimate_soon_capture_you);
            (audience.about(mark, board, named, you), Vec::new())
        }
        Gain::FreeChoice => {
            (audience.of(mark, say::ultimate_can_choose, say::ultimate_can_choose_you), Vec::new())
        }
        Gain::FreeChoiceSoon => {
            let (named, you) = (say::ultimate_soon_choose, say::ultimate_soon_choose_you);
            (audience.of(mark, named, you), Vec::new())
        }
    };
    (builder.show(Pattern { squares, lines }).say(words), line)
}

/// A sentence that says that `mark` can make a threat on `square`.
pub fn can_make(mark: Mark, threat: Threat, square: Square, audience: Audience) -> Msg {
    match audience.is(mark) {
        true => say::gomoku_can_make_you(say::threat_name(threat), square),
        false => say::gomoku_can_make(mark, say::threat_name(threat), square),
    }
}
