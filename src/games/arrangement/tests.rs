use strum::VariantArray;

use super::*;
use crate::engine::seeded;
use crate::testing::random_game_of;

fn arranged(kind: Kind, x: &[usize], o: &[usize]) -> Arrangement {
    let marks = |numbers: &[usize], mark| -> Vec<_> {
        numbers.iter().map(|&number| (kind.square(number).unwrap(), mark)).collect()
    };
    Arrangement { marks: [marks(x, Mark::X), marks(o, Mark::O)].concat(), ..Arrangement::new(kind) }
}

#[test]
fn every_position_of_a_game_can_be_set_up() {
    let random = &mut seeded(1);
    for &kind in Kind::VARIANTS {
        for _ in 0..60 {
            let game = random_game_of(kind, random);
            let set_up =
                Arrangement::of(&game).game().unwrap_or_else(|why| panic!("{why:?} {game:?}"));
            let facts = |at: Position| {
                let marks: Vec<_> = game.moves().iter().map(|&it| at.mark_at(it)).collect();
                (marks, at.turn(), at.legal_moves(), at.fading(), at.moves_left())
            };
            assert_eq!(facts(set_up.position()), facts(game.position()), "{game:?}");
            assert_eq!((set_up.last_move(), set_up.played()), (None, &[][..]));
        }
    }
}

#[test]
fn classic_has_exactly_its_5478_positions() {
    let is_reachable = |code: &u32| {
        let with = |digit| -> Vec<usize> {
            (1..=9).filter(|&at| code / 3_u32.pow(at as u32 - 1) % 3 == digit).collect()
        };
        arranged(Kind::Classic, &with(1), &with(2)).game().is_ok()
    };
    assert_eq!((0..3_u32.pow(9)).filter(is_reachable).count(), 5478);
}

#[test]
fn a_position_that_no_game_reaches_gets_the_reason() {
    use Unreachable::*;
    let sent = |board, arrangement| Arrangement { next_board: Some(board), ..arrangement };
    for (arrangement, why) in [
        (arranged(Kind::Classic, &[1, 2], &[]), Counts(2, 0)),
        (arranged(Kind::Five, &[], &[1]), Counts(0, 1)),
        (arranged(Kind::Classic, &[1, 2, 3], &[4, 5, 6]), EndedSooner),
        (arranged(Kind::Classic, &[1, 2, 3], &[4, 5, 7]), EndedSooner),
        (arranged(Kind::Vanishing, &[1, 2, 6, 7], &[3, 4, 5]), TooMany(Mark::X)),
        (arranged(Kind::Ultimate, &[11, 12, 13], &[14, 15, 16]), BoardEndedSooner(1)),
        (arranged(Kind::Ultimate, &[53], &[77]), Unanswered(Mark::O, 3)),
        (sent(1, arranged(Kind::Ultimate, &[11, 12, 13], &[21, 31])), Closed(1)),
        (arranged(Kind::Ultimate, &[12, 34], &[21, 43]), NoOrder),
        (sent(5, Arrangement::new(Kind::Ultimate)), NoOrder),
    ] {
        assert_eq!(arrangement.game(), Err(why), "{arrangement:?}");
    }
}

#[test]
fn a_quick_search_agrees_with_the_full_one_or_says_nothing() {
    let (random, mut left_to_worker) = (&mut seeded(2), 0);
    for _ in 0..60 {
        let arrangement = Arrangement::of(&random_game_of(Kind::Ultimate, random));
        match arrangement.quick_game() {
            Some(found) => assert_eq!(found, arrangement.game()),
            None => left_to_worker += 1,
        }
    }
    assert!((1..30).contains(&left_to_worker), "{left_to_worker}");
}
