use std::collections::{HashMap, HashSet};

use super::*;
use crate::testing::{Reference, all_positions, numbers, position, square};

const CLASSIC: Rules = Variant::Classic.rules();

/// How many games end in each way, after how many moves, using only the moves that `allow`s.
fn count_games(
    mut allow: impl FnMut(&Position, Square) -> bool,
) -> HashMap<(Outcome, usize), usize> {
    let mut routes = HashMap::from([(Position::new(CLASSIC), 1)]);
    let mut endings = HashMap::new();
    for position in all_positions(CLASSIC) {
        let count = routes.get(&position).copied().unwrap_or(0);
        if let Some(outcome) = position.outcome() {
            *endings.entry((outcome, position.moves_played())).or_default() += count;
            continue;
        }
        for square in position.free().filter(|square| allow(&position, square)).iter() {
            *routes.entry(position.play(square).unwrap()).or_default() += count;
        }
    }
    endings
}

#[test]
fn the_games_of_classic_match_the_published_counts() {
    let games = count_games(|_, _| true);
    let total = |test: &dyn Fn(Outcome, usize) -> bool| -> usize {
        games.iter().filter(|((end, moves), _)| test(*end, *moves)).map(|(_, n)| n).sum()
    };
    // OEIS A061526 to A061529.
    assert_eq!(total(&|_, _| true), 255_168);
    assert_eq!(total(&|end, _| end == Outcome::Won(Mark::X)), 131_184);
    assert_eq!(total(&|end, _| end == Outcome::Won(Mark::O)), 77_904);
    assert_eq!(total(&|end, _| end == Outcome::Draw), 46_080);
    assert_eq!(
        [5, 6, 7, 8, 9].map(|length| total(&|_, moves| moves == length)),
        [1_440, 5_328, 47_952, 72_576, 127_872]
    );
}

#[test]
fn the_games_that_stay_drawn_match_the_published_count() {
    let mut reference = Reference::default();
    let games = count_games(|position, square| reference.score(position, square) == 0);
    assert_eq!(games.values().sum::<usize>(), 3_584); // OEIS A061530
}

#[test]
fn the_positions_of_classic_match_the_published_counts() {
    let all = all_positions(CLASSIC);
    assert_eq!(all.len(), 5_478);
    // The Tic-Tac-Toe Endgame data set (David W. Aha, UCI Machine Learning Repository).
    assert_eq!(all.iter().filter(|p| p.is_over()).count(), 958);
    assert_eq!(all.iter().filter(|p| p.outcome() == Some(Outcome::Won(Mark::X))).count(), 626);

    let mut classes = vec![HashSet::new(); 10];
    for position in all {
        let images = CLASSIC
            .symmetries()
            .map(|turn| [Mark::X, Mark::O].map(|mark| turn.of_squares(position.marks(mark)).0));
        classes[position.moves_played()].insert(images.min());
    }
    let sizes: Vec<_> = classes.iter().map(HashSet::len).collect();
    assert_eq!(sizes, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]); // OEIS A008907
}

#[test]
#[ignore = "slow"]
fn four_by_four_has_the_known_number_of_positions() {
    assert_eq!(all_positions(Variant::Four.rules()).len(), 9_722_011);
}

#[test]
fn classic_has_its_eight_lines() {
    let lines: Vec<_> = CLASSIC.lines().into_iter().map(numbers).collect();
    let expected =
        [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
    assert_eq!(lines, expected);
}

#[test]
fn lines_never_wrap_or_repeat_on_any_board() {
    for (width, height, run, count) in
        [(4, 4, 4, 10), (5, 5, 4, 28), (6, 6, 4, 54), (64, 1, 64, 1), (1, 5, 2, 4), (2, 3, 1, 6)]
    {
        let lines = Rules::new(width, height, run).unwrap().lines();
        assert_eq!(lines.len(), count, "{width}×{height}");
        assert_eq!(lines.iter().collect::<HashSet<_>>().len(), count);
        assert!(lines.iter().all(|line| line.len() == usize::from(run)));
    }
}

#[test]
fn impossible_boards_are_refused() {
    for (width, height, run) in [(0, 3, 3), (9, 8, 4), (3, 3, 0), (3, 3, 4)] {
        assert_eq!(Rules::new(width, height, run), None);
    }
}

#[test]
fn a_win_on_the_last_square_is_not_a_draw() {
    let end = position(Variant::Classic, &[1, 2, 3, 4, 8, 6, 5, 9, 7]);
    assert_eq!(end.outcome(), Some(Outcome::Won(Mark::X)));
}

#[test]
fn making_a_line_loses_at_misere() {
    let end = position(Variant::Misere, &[1, 4, 2, 5, 3]);
    assert_eq!(end.outcome(), Some(Outcome::Won(Mark::O)));
}

#[test]
fn each_illegal_move_has_its_own_reason() {
    let begun = position(Variant::Classic, &[5]);
    assert_eq!(begun.play(square(5)), Err(IllegalMove::Taken(square(5), Mark::X)));
    assert_eq!(begun.play(square(10)), Err(IllegalMove::OffBoard));
    assert_eq!(CLASSIC.square(0), Err(IllegalMove::OffBoard));
    let won = position(Variant::Classic, &[1, 4, 2, 5, 3]);
    assert_eq!(won.play(square(9)), Err(IllegalMove::GameOver));
}
