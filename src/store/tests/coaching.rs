use super::*;
use crate::engine::Verdict;

fn stage(state: &State) -> &Stage {
    &state.attempt.as_ref().unwrap().stage
}

/// Plays hints until the puzzle is solved.
fn solve(state: &mut State) {
    while *stage(state) == Stage::YourMove {
        state.perform(Action::Hint);
        state.perform(Action::Play(state.hint().unwrap().square));
    }
    assert_eq!(*stage(state), Stage::Solved);
}

#[test]
fn the_coach_does_nothing_until_asked() {
    assert_eq!(State::from_link("board=6x6&moves=15,1").task(), None);
}

#[test]
fn a_hint_gives_the_idea_then_the_square_and_goes_with_the_move() {
    let mut state = State::from_link("moves=1,5,9,2");
    assert_eq!(state.perform(Action::Hint), "O is about to win. Can you see where?");
    assert_eq!(state.revealed_hint(), None);
    assert_eq!(state.perform(Action::Hint), "Play square 8. It blocks O’s line.");
    state.click(&[8]);
    assert_eq!(state.hint(), None);
}

#[test]
fn a_lost_position_offers_the_last_turn_that_was_not() {
    let mut state = State::from_link("you=o&moves=1,2,5,9,7");
    assert!(state.perform(Action::Hint).contains("tough spot"));
    assert_eq!(state.way_back(), Some(1));
}

#[test]
fn values_fill_in_as_they_are_proved() {
    let mut state = State::from_link("board=5x5&you=o&moves=13&values=on");
    let known = |state: &State| {
        let values = state.values().unwrap();
        state.position().free().filter(|square| values.of(square) != Verdict::Unknown).len()
    };
    let task = state.task().unwrap();
    let mut counts = vec![known(&state)];
    task.run(0, PAGE_BUDGET, &mut |answer| {
        state.apply(Action::Answered(task, answer));
        assert!(state.values().unwrap().pending);
        counts.push(known(&state));
    });
    assert!(counts.is_sorted() && counts.len() > 2 && counts[0] == 0);
    state.settle();
    assert_eq!((known(&state), state.values().unwrap().pending), (24, false));
}

#[test]
fn a_second_try_is_judged() {
    let mut state = State::from_link("you=o&vs=perfect&moves=1,2,5,9,7,4,3");
    state.settle();
    let mistake = *state.review().unwrap().turning_point(state.player()).unwrap();
    assert!(state.perform(Action::Retry(mistake.index)).starts_with("Try again"));
    assert!(state.perform(Action::Play(square(3))).starts_with("Not quite."));
    state.perform(Action::Retry(mistake.index));
    assert!(state.perform(Action::Play(square(5))).starts_with("You found it!"));
}

#[test]
fn a_wrong_puzzle_move_is_refuted_and_can_be_tried_again() {
    let mut state = State::from_link("moves=1,2,5,9&puzzle=2");
    state.settle();
    assert_eq!(
        state.perform(Action::Play(square(3))),
        "Not square 3: O blocks at 7 and can hold the draw. Try again!"
    );
    assert_eq!(state.moves(), [1, 2, 5, 9, 3, 7]);
    state.perform(Action::Undo);
    assert_eq!(state.moves(), [1, 2, 5, 9]);
    solve(&mut state);
}

#[test]
fn a_misere_puzzle_is_solved_by_the_computers_line() {
    let mut state = State::from_link("board=misere&moves=1&puzzle=4");
    state.settle();
    solve(&mut state);
}

#[test]
fn a_false_puzzle_link_says_so_and_returns_to_the_game() {
    let mut state = State::from_link("moves=2,8");
    let said = state.perform(Action::OpenLink("moves=5,1&puzzle=2".into()));
    assert!(said.starts_with("That puzzle is wrong: X cannot force a win in 2."));
    assert_eq!(state.moves(), [2, 8]);
}

#[test]
fn puzzles_climb_and_are_saved_and_leave_the_game_and_score_alone() {
    let mut state = State::from_link("moves=2,8");
    let table = state.table.clone();
    for seed in 0..14 {
        state.perform(Action::NextPuzzle(seed));
        state = state.reloaded();
        state.settle();
        solve(&mut state);
    }
    assert_eq!(state.attempt.as_ref().unwrap().puzzle.moves, 5);
    assert_eq!((state.reloaded().record.puzzles_solved, state.record.recent.len()), (14, 0));
    assert_eq!(state.table, table);
}

/// The browser tests read the same file.
#[test]
fn the_daily_puzzle_is_fixed_by_its_date() {
    for line in include_str!("../../../tests/fixtures/daily.txt").lines() {
        let (date, link) = line.split_once(' ').unwrap();
        let date = date.replace('-', "").parse().unwrap();
        let mut state = State::default();
        state.perform(Action::DailyPuzzle(date));
        assert_eq!(state.link(), link);
        solve(&mut state);
        assert_eq!((state.record.daily_solved, state.record.puzzles_solved), (date, 0));
    }
}
