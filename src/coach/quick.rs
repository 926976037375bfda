//! The computer's moves that the page chooses without the worker. Nothing here may use a solver.

use std::cmp::Reverse;

use rand::RngExt;

use crate::engine::{Level, Random, seeded};
use crate::games::{Game, Kind, Position, Square};
use crate::protocol::Request;

/// Whether [`reply`] plays this level properly on this board, instead of using the stand-in.
pub const fn can_play(kind: Kind, level: Level) -> bool {
    matches!(kind, Kind::Classic | Kind::Misere) && matches!(level, Level::Easy | Level::Medium)
}

/// Whether the page can answer `request` without the worker.
pub fn can_answer(request: &Request) -> bool {
    matches!(request, Request::Reply(game, level) if can_play(game.kind(), *level))
}

/// The computer's move, unless the game is over.
///
/// If [`can_play`] is false, the move comes from the stand-in: a simple fallback player that only
/// wins and blocks.
pub fn reply(game: &Game, level: Level, seed: u32) -> Option<Square> {
    let (position, random) = (game.position(), &mut seeded(seed.into()));
    match can_play(game.kind(), level) {
        true => position.quick_reply(level, random),
        false => stand_in(&position, random),
    }
}

/// Takes a win, or else leaves the other side the fewest winning replies. Ties go to the move that
/// wins a small board, then to one that does not give one away, and then are broken at random.
fn stand_in(position: &Position, random: &mut Random) -> Option<Square> {
    let (me, other) = (position.turn(), position.turn().other());
    position.nearby_moves().into_iter().max_by_key(|&square| {
        let after = position.after(square);
        let replies: Vec<_> = after.nearby_moves().into_iter().map(|it| after.after(it)).collect();
        let defeats = replies.iter().filter(|reply| reply.is_won_by(other)).count();
        let boards_lost = replies.iter().map(|reply| reply.boards_won_by(other)).max();
        let game = (after.is_won_by(me), !after.is_won_by(other), Reverse(defeats));
        (game, after.boards_won_by(me), Reverse(boards_lost), random.random::<u32>())
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::coach::testing::{at, game_reaching};
    use crate::games::pick;
    use crate::testing::unfinished_positions;

    #[test]
    fn easy_and_medium_on_the_small_boards_are_the_librarys_own() {
        for kind in [Kind::Classic, Kind::Misere] {
            for (seed, position) in (0..).zip(unfinished_positions(at(&Game::new(kind)).rules())) {
                let game = game_reaching(kind, &position);
                for level in [Level::Easy, Level::Medium] {
                    assert!(can_answer(&Request::Reply(game.clone(), level)));
                    assert_eq!(reply(&game, level, seed), level.choose(&position, seed.into()));
                }
            }
        }
        assert!(!can_play(Kind::Classic, Level::Hard) && !can_play(Kind::Four, Level::Easy));
    }

    #[test]
    fn the_stand_in_takes_a_win_and_stops_one_on_every_board() {
        for &kind in Kind::VARIANTS.iter().filter(|&&kind| kind != Kind::Misere) {
            let (mut wins, mut blocks) = (0, 0);
            for seed in 0..if kind == Kind::Gomoku { 6 } else { 40 } {
                let (mut game, mut random) = (Game::new(kind), seeded(seed.into()));
                while let Some(square) = reply(&game, Level::Perfect, seed) {
                    let (position, me) = (game.position(), game.turn());
                    let wins_by = |at: &Position, mark, square| at.after(square).is_won_by(mark);
                    let is_safe = |square| {
                        let after = position.after(square);
                        !after.legal_moves().into_iter().any(|it| wins_by(&after, me.other(), it))
                    };
                    let moves = position.legal_moves();
                    assert!(moves.contains(&square));
                    if moves.iter().any(|&it| wins_by(&position, me, it)) {
                        assert!(wins_by(&position, me, square), "{game:?}");
                        wins += 1;
                    } else if moves.iter().any(|&it| is_safe(it)) {
                        assert!(is_safe(square), "{game:?}");
                        blocks += usize::from(!moves.iter().all(|&it| is_safe(it)));
                    }
                    game.play(pick(&position.nearby_moves(), &mut random).unwrap()).unwrap();
                }
                assert!(game.position().is_over());
            }
            assert!(wins > 5 && blocks > 5, "{kind:?}: {wins} wins, {blocks} blocks");
        }
    }
}
