use std::collections::HashSet;

use super::*;

/// How many times in `tries` a level answers a position with one of these squares.
fn count_replies(level: Level, moves: &str, squares: &str, tries: u64) -> usize {
    let (mut engine, position) = (Engine::small(), position(moves));
    let replies = (0..tries).map(|seed| engine.choose(&position, level, 500, seed).unwrap());
    replies.filter(|reply| squares.split(' ').any(|name| name == reply.to_string())).count()
}

#[test]
fn every_level_makes_five_instead_of_blocking() {
    for &level in Level::ALL {
        assert_eq!(count_replies(level, "d4 h8 e5 i8 g7 j8 h12 k8 c3 a1", "f6", 50), 50);
    }
}

#[test]
fn hard_and_the_champion_always_block_a_four() {
    for level in [Level::Hard, Level::Perfect] {
        assert_eq!(count_replies(level, "c3 l8 d4 m8 f6 n12 g7", "e5", 100), 100);
    }
}

#[test]
fn the_weaker_levels_miss_a_far_gapped_diagonal_three_more_than_a_plain_one() {
    for level in [Level::Easy, Level::Medium] {
        let plain = count_replies(level, "g8 g9 h8 h9 i8", "e8 f8 j8 k8", 200);
        let hidden = count_replies(level, "c3 l12 d4 m12 f6", "b2 e5 g7", 200);
        assert!(plain > 100 && hidden + 15 < plain, "{level:?}: {plain}, {hidden}");
    }
}

#[test]
fn no_level_wanders_away_from_the_marks() {
    let mut engine = Engine::small();
    for (seed, position) in (0..).zip((0..4).flat_map(|game| careless_game(game).split_off(1))) {
        for &level in Level::ALL {
            let square = engine.choose(&position, level, 300, seed).unwrap();
            let around = (-3..=3).flat_map(|rows| (-3..=3).map(move |it| square.offset(rows, it)));
            assert!(around.flatten().any(|it| position.mark_at(it).is_some()), "{position:?}");
        }
    }
}

#[test]
fn the_champion_varies_its_openings_but_repeats_a_seed() {
    let reply = |seed| Engine::small().choose(&position("h8"), Level::Perfect, 3000, seed);
    assert!((0..20).map(reply).collect::<HashSet<_>>().len() >= 4);
    assert_eq!(reply(1), reply(1));
}

#[test]
fn every_level_plays_on_to_a_full_board_within_its_budget() {
    let mut engine = Engine::small();
    for position in drawn_game().into_iter().skip(190) {
        for (&level, budget) in Level::ALL.iter().flat_map(|it| [(it, 0), (it, 200)]) {
            let before = engine.visited();
            let square = engine.choose(&position, level, budget, 1);
            assert!(square.map_or(position.is_over(), |it| position.play(it).is_ok()));
            assert!(engine.visited() - before <= budget);
        }
    }
}
