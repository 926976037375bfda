//! Builds an animation from a list of moves: one scene per move, showing what that move achieves.

use super::say;
use super::scene_builder::{Audience, SceneBuilder};
use crate::games::{Game, Outcome, Pattern, Square};
use crate::protocol::Animation;

/// A scene for each of `moves`, played on from `game`.
pub fn play_out(game: &Game, moves: &[Square], audience: Audience) -> Animation {
    let mut game = game.clone();
    let scene = |&square: &Square| {
        let (mark, boards_before) = (game.turn(), game.position().boards_won_by(game.turn()));
        let made = game.position().threat_made(square);
        game = game.after(square);
        let position = game.position();
        let played = audience.about(mark, square, say::review_plays, say::review_plays_you);
        let builder = SceneBuilder::of(&game).say(played);
        let board_won = (game.kind().small_board_of(square))
            .filter(|_| position.boards_won_by(mark) > boards_before);
        let takes =
            |board| audience.about(mark, board, say::ultimate_takes, say::ultimate_takes_you);
        match position.outcome() {
            Some(Outcome::Won(winner)) => {
                builder.say(audience.of(winner, say::review_wins, say::review_wins_you))
            }
            _ if board_won.is_some() => builder.say(board_won.map(takes)),
            // Do not warn of a threat if the other side can win first.
            _ if !position.threats(mark.other()).squares.is_empty() => builder,
            _ => match made {
                Some((threat, lines)) => {
                    let squares = position.threats(mark).squares;
                    let words = say::gomoku_makes(say::threat_name(threat));
                    builder.show(Pattern { squares, lines }).say(words)
                }
                None => builder.warn(mark, audience),
            },
        }
        .build()
    };
    moves.iter().map(scene).collect()
}
