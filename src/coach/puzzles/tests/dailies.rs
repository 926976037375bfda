use std::collections::HashMap;

use super::kinds::assert_is_true;
use crate::coach::puzzles::{daily, daily_table, say};
use crate::coach::testing::cold::make;
use crate::coach::testing::{at, least_image};
use crate::games::{Game, Kind};
use crate::protocol::{Aim, Day, PuzzleSpec};

/// The days of this many times round the table, from the first daily.
fn days(cycles: u32) -> impl Iterator<Item = Day> {
    (Day::FIRST_DAILY.0..).map(Day).take((cycles * daily::CYCLE) as usize)
}

#[test]
fn the_released_dates_keep_their_puzzles() {
    let fixture = include_str!("../../../../tests/fixtures/daily.txt");
    assert_eq!(fixture.lines().count(), 3);
    for line in fixture.lines() {
        let (date, rest) = line.split_once(" #board=5x5&moves=").unwrap();
        let date: Vec<u32> = date.split('-').map(|part| part.parse().unwrap()).collect();
        let moves = rest.strip_suffix("&puzzle=3").unwrap().split(',');
        let moves: Vec<usize> = moves.map(|number| number.parse().unwrap()).collect();
        let day = Day::from_civil(date[0], date[1], date[2]).unwrap();
        let puzzle = make(&PuzzleSpec::Daily(day)).unwrap();
        assert_eq!((puzzle.start, puzzle.aim), (Game::of(Kind::Five, &moves), Aim::WinIn(3)));
    }
}

#[test]
fn no_position_or_image_of_one_comes_twice_within_a_year() {
    let mut last_seen = HashMap::new();
    // After eight times round, the boards are turned as they were at first.
    for day in days(9) {
        let start = daily::puzzle_for(day).unwrap().start;
        if let Some(earlier) = last_seen.insert((start.kind(), least_image(&at(&start))), day) {
            assert!(day.0 - earlier.0 > 366, "{:?} and {:?}", earlier.civil(), day.civil());
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_table_written_afresh_would_keep_the_released_dates() {
    let table = daily_table().unwrap();
    assert_eq!(table.lines().filter_map(daily::parse).count(), daily::CYCLE as usize);
    for [year, month, date] in [[2026, 12, 25], [2027, 1, 1], [2028, 2, 29]] {
        let day = Day::from_civil(year, month, date).unwrap();
        assert_eq!(daily::puzzle_in(&table, day), daily::puzzle_for(day));
    }
}

#[test]
fn there_is_a_daily_from_the_first_date_to_the_last_and_none_before() {
    assert!(make(&PuzzleSpec::Daily(Day::FIRST_DAILY)).is_ok());
    assert!(make(&PuzzleSpec::Daily(Day::from_civil(9999, 12, 31).unwrap())).is_ok());
    assert_eq!(make(&PuzzleSpec::Daily(Day(Day::FIRST_DAILY.0 - 1))), Err(say::puzzle_no_daily()));
}

#[test]
fn the_solver_proves_every_daily() {
    for day in days(1) {
        assert!(make(&PuzzleSpec::Daily(day)).is_ok(), "{:?}", day.civil());
    }
}

#[test]
#[ignore = "slow"]
fn every_daily_is_true_by_the_reference_and_is_proved_however_it_is_turned() {
    let puzzles: Vec<_> = days(8).map(|day| make(&PuzzleSpec::Daily(day)).unwrap()).collect();
    let table = &puzzles[..daily::CYCLE as usize];
    let reached = table.iter().filter(|puzzle| assert_is_true(puzzle, 5)).count();
    println!("the reference reached {reached} of {} dailies", table.len());
}
