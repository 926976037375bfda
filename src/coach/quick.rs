//! The moves that the page makes without its worker. Nothing here may use a solver.

use std::cmp::Reverse;

use rand::RngExt;

use crate::engine::{Level, Random, obvious_move, seeded};
use crate::games::{Family, Game, Kind, Mark, Outcome, Position, Square};
use crate::protocol::Request;

/// Whether [`reply`] is this very level on this board, and no stand-in.
pub const fn can_play(kind: Kind, level: Level) -> bool {
    matches!(kind, Kind::Classic | Kind::Misere) && matches!(level, Level::Easy | Level::Medium)
}

/// Whether the page has no need of the worker for `request`.
pub fn can_answer(request: &Request) -> bool {
    matches!(request, Request::Reply(game, level) if can_play(game.kind(), *level))
}

/// The computer's move, unless the game is over.
///
/// Where [`can_play`] does not hold, it is that of a stand-in which wins and blocks.
pub fn reply(game: &Game, level: Level, seed: u32) -> Option<Square> {
    let (position, random) = (game.position(), &mut seeded(seed.into()));
    match position.family() {
        Family::Lines(position) if can_play(game.kind(), level) => {
            level.pick_at_a_glance(&position, random)
        }
        Family::Lines(position) => obvious_move(&position, random),
        Family::Ultimate(_) => nested_move(&position, game.turn(), random),
    }
}

/// Wins the game, or else keeps the other side from winning it, and then does the same for a
/// small board.
fn nested_move(position: &Position, me: Mark, random: &mut Random) -> Option<Square> {
    position.legal_moves().into_iter().max_by_key(|&square| {
        let after = position.after(square);
        let replies = after.legal_moves().into_iter().map(|reply| after.after(reply));
        let (mine, theirs) = (gains(&after, me), replies.map(|it| gains(&it, me.other())).max());
        let theirs = theirs.unwrap_or_default();
        (mine.0, !theirs.0, mine.1, Reverse(theirs.1), random.random::<u32>())
    })
}

/// Whether `mark` has won the game, and how many small boards.
fn gains(position: &Position, mark: Mark) -> (bool, usize) {
    let won = Some(Outcome::Won(mark));
    (position.outcome() == won, position.small_boards().iter().filter(|&&it| it == won).count())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::coach::testing::game_reaching;
    use crate::testing::unfinished_positions;

    #[test]
    fn easy_and_medium_on_the_small_boards_are_the_librarys_own() {
        for kind in [Kind::Classic, Kind::Misere] {
            for (seed, position) in (0..).zip(unfinished_positions(kind.variant().unwrap().rules()))
            {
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
            for seed in 0..40 {
                let (mut game, mut random) = (Game::new(kind), seeded(seed.into()));
                while let Some(square) = reply(&game, Level::Perfect, seed) {
                    let (position, me) = (game.position(), game.turn());
                    let wins_by = |at: &Position, mark, square| gains(&at.after(square), mark).0;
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
                    game.play(moves[random.random_range(0..moves.len())]).unwrap();
                }
                assert!(game.position().is_over());
            }
            assert!(wins > 5 && blocks > 5, "{kind:?}: {wins} wins, {blocks} blocks");
        }
    }
}
