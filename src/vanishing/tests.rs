use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::marks::Marks;
use super::*;
use crate::engine::Level;
use crate::engine::Verdict::{self, Draw, Loss, Win};
use crate::rules::{Mark, Outcome, Square};
use crate::testing::square;

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

fn position(moves: &[usize]) -> Position {
    moves.iter().fold(Position::new(), |position, &number| position.play(square(number)).unwrap())
}

fn verdicts(position: &Position) -> Vec<Verdict> {
    position.legal_moves().map(|square| SOLVER.verdict(position, square).unwrap()).collect()
}

/// So many moves that go round and round, with no line.
fn circling(moves: usize) -> Vec<usize> {
    [1, 2, 3, 4, 8, 7, 6, 9].into_iter().cycle().take(moves).collect()
}

#[test]
fn a_fourth_mark_takes_the_oldest_away() {
    assert_eq!(position(&[1, 5, 2, 3, 7]).fading(), None);
    let full = position(&[1, 5, 2, 3, 7, 4]);
    assert_eq!((full.fading(), full.vanished()), (Some(square(1)), None));
    let next = full.play(square(6)).unwrap();
    assert_eq!((next.fading(), next.vanished()), (Some(square(5)), Some(square(1))));
    assert_eq!([1, 6].map(|number| next.mark_at(square(number))), [None, Some(Mark::X)]);
}

#[test]
fn the_oldest_mark_is_no_part_of_a_new_line() {
    // X has 2, 9 and 1. The top row needs the 2, which goes.
    assert_eq!(position(&[2, 4, 9, 7, 1, 6, 3]).outcome(), None);
    let won = position(&[2, 4, 9, 7, 1, 6, 5]);
    assert_eq!((won.outcome(), won.fading()), (Some(Outcome::Won(Mark::X)), None));
}

#[test]
fn a_refusal_names_its_cause() {
    let full = position(&[1, 5, 2, 3, 7, 4]);
    assert_eq!(full.play(square(1)), Err(IllegalMove::Fading(square(1))));
    assert_eq!(full.play(square(5)), Err(IllegalMove::Taken(square(5), Mark::O)));
    assert_eq!(SOLVER.verdict(&full, square(99)), Err(IllegalMove::OffBoard));
    assert_eq!(position(&[1, 4, 2, 5, 3]).play(square(9)), Err(IllegalMove::GameOver));
}

#[test]
fn fifty_moves_with_no_line_are_a_draw() {
    let last = position(&circling(49));
    assert_eq!((last.outcome(), last.moves_left()), (None, 1));
    let end = position(&circling(50));
    assert_eq!((end.outcome(), end.legal_moves().count()), (Some(Outcome::Draw), 0));
}

#[test]
fn the_counts_of_move_sequences_are_the_known_ones() {
    let mut counts = HashMap::from([(Position::new(), 1)]);
    for known in [9, 72, 504, 3024, 15_120, 54_720, 148_176, 396_576, 1_059_984, 2_830_752] {
        for (position, count) in std::mem::take(&mut counts) {
            for square in position.legal_moves() {
                *counts.entry(position.after(square)).or_default() += count;
            }
        }
        assert_eq!(counts.values().sum::<u32>(), known);
    }
}

#[test]
fn the_counts_of_positions_and_the_longest_win_are_the_known_ones() {
    // Each arrangement is met at its earliest move, so far from the limit that it does not matter.
    let (mut all, mut seen, mut next) = (vec![Position::new()], HashSet::<Marks>::new(), 0);
    let (mut won, mut drawn, mut longest) = (0, 0, 0);
    while let Some(&position) = all.get(next) {
        next += 1;
        let later = position.legal_moves().map(|square| position.after(square));
        all.extend(later.filter(|later| seen.insert(later.marks)));
        let verdicts = verdicts(&position);
        let wins = verdicts.iter().filter_map(|&it| if let Win(moves) = it { moves } else { None });
        match wins.min() {
            Some(moves) => longest = longest.max(2 * moves - 1),
            None => drawn += usize::from(verdicts.contains(&Draw)),
        }
        won += usize::from(position.is_over());
    }
    assert_eq!((all.len(), won, drawn, longest), (73_450, 6768, 7585, 17));
}

#[test]
fn a_side_square_wins_the_game_and_the_other_first_moves_draw() {
    let [win, draw] = [Win(Some(7)), Draw];
    assert_eq!(verdicts(&Position::new()), [draw, win, draw, win, draw, win, draw, win, draw]);
    let [win, three, four] = [Win(Some(5)), Loss(Some(3)), Loss(Some(4))];
    assert_eq!(verdicts(&position(&[2, 5])), [win, win, three, three, draw, four, draw]);
}

/// Holds the rules and the solver against the reference: in every position that a game can reach
/// after one of these numbers of moves. Gives how many positions that was.
fn check_against_reference(is_chosen: impl Fn(usize) -> bool) -> usize {
    let (mut games, mut checked) = (vec![(Position::new(), Vec::new())], 0);
    for count in 0..=MOVE_LIMIT {
        let (mut next, mut seen) = (Vec::new(), vec![false; Marks::COUNT]);
        for (position, moves) in &games {
            let legal: Vec<usize> = position.legal_moves().map(Square::number).collect();
            if is_chosen(count) {
                assert_eq!(legal, reference::legal_moves(moves), "{moves:?}");
                let expected = legal.iter().map(|&number| reference::verdict(moves, number));
                assert_eq!(verdicts(position), expected.collect::<Vec<_>>(), "{moves:?}");
                checked += 1;
            }
            for number in legal {
                let after = position.after(square(number));
                if !std::mem::replace(&mut seen[after.marks.index()], true) {
                    next.push((after, [&moves[..], &[number]].concat()));
                }
            }
        }
        games = next;
    }
    checked
}

#[test]
fn the_solver_agrees_with_a_plain_search_in_the_opening_and_near_the_limit() {
    let checked = check_against_reference(|count| count <= 6 || [43, 48, 49, 50].contains(&count));
    assert!(checked > 73_450, "{checked}");
}

#[test]
#[ignore = "slow"]
fn the_solver_agrees_with_a_plain_search_in_every_position_at_every_move() {
    println!("{} positions checked", check_against_reference(|_| true));
}

/// Whether Perfect, as X, wins against every defence.
fn perfect_wins(position: Position, seed: u64) -> bool {
    match (position.outcome(), position.turn()) {
        (Some(outcome), _) => outcome == Outcome::Won(Mark::X) && position.moves_played() <= 13,
        (None, Mark::X) => {
            let square = SOLVER.choose(&position, Level::Perfect, seed).unwrap();
            perfect_wins(position.play(square).unwrap(), seed)
        }
        (None, Mark::O) => position.legal_moves().all(|it| perfect_wins(position.after(it), seed)),
    }
}

#[test]
fn perfect_wins_within_seven_moves_whenever_it_starts() {
    assert!((0..20).all(|seed| perfect_wins(Position::new(), seed)));
}

#[test]
fn each_level_takes_most_of_the_points_from_the_one_below_but_not_all() {
    const GAMES: u64 = 2000;
    for pair in Level::ALL.windows(2) {
        let half_points = |game: u64| {
            let (mut position, stronger) = (Position::new(), Mark::to_move_after(game as usize));
            while !position.is_over() {
                let level = pair[usize::from(position.turn() == stronger)];
                let seed = 100 * game + position.moves_played() as u64;
                position = position.play(SOLVER.choose(&position, level, seed).unwrap()).unwrap();
            }
            match position.outcome() {
                Some(Outcome::Won(winner)) => 2 * u64::from(winner == stronger),
                _ => 1,
            }
        };
        let percent = 50 * (0..GAMES).map(half_points).sum::<u64>() / GAMES;
        assert!((65..=90).contains(&percent), "{pair:?}: {percent}%");
    }
}
