use super::*;
use crate::rules::{Mark, Outcome, Variant};

const X_WINS: [usize; 5] = [1, 4, 2, 5, 3];

#[test]
fn two_quick_clicks_play_one_mark() {
    let mut state = State::default();
    state.click(&[1, 2]);
    assert_eq!(state.moves(), [1]);
    assert_eq!(state.said(), "It is not your turn yet. Wait for O, then choose again.");
    state.reply(5);
    assert_eq!(state.said(), "O played 5. Your turn.");
}

#[test]
fn a_reply_to_an_abandoned_game_is_dropped() {
    let mut state = State::default();
    state.click(&[1]);
    let task = state.task().unwrap();
    state.apply(Action::NewGame);
    state.apply(Action::Answered(task, Answer::Move(Some(square(5)))));
    assert!(state.moves().is_empty());
    state.click(&[2]);
    state.apply(Action::Answered(task, Answer::Move(Some(square(5)))));
    assert_eq!(state.moves(), [2]);
}

#[test]
fn the_computer_does_not_move_after_the_end() {
    for (moves, last, outcome) in
        [("1,4,2,5", 3, Outcome::Won(Mark::X)), ("5,1,9,3,2,8,4,6", 7, Outcome::Draw)]
    {
        let mut state = State::from_link(&format!("moves={moves}"));
        state.perform(Action::Play(square(last)));
        assert_eq!((state.phase(), state.moves().last()), (Phase::Over(outcome), Some(&last)));
    }
}

#[test]
fn each_refusal_has_its_own_reason_and_changes_nothing() {
    for (text, expected) in [
        ("5", "Square 5 is already taken by X. Choose another square."),
        ("10", "That number is not on the board. Choose a square from 1 to 9."),
        ("0", "That number is not on the board. Choose a square from 1 to 9."),
        ("-3", "That number is not on the board. Choose a square from 1 to 9."),
        ("18446744073709551619", "That number is not on the board. Choose a square from 1 to 9."),
        ("two", "“two” is not a number. Choose a square from 1 to 9."),
        ("2 3", "“2 3” is not a number. Choose a square from 1 to 9."),
        (" ", "Type a number first. Choose a square from 1 to 9."),
    ] {
        let mut state = State::from_link("moves=5,1");
        let before = state.save();
        assert_eq!(state.perform(Action::Enter(text.into())), expected);
        assert_eq!(state.save(), before);
    }
    let mut over = State::from_link("moves=1,4,2,5,3");
    assert!(over.perform(Action::Play(square(9))).starts_with("The game is over."));
}

#[test]
fn spaces_and_full_width_digits_are_fine() {
    for text in ["13", " 13\t", "１３", "\u{3000}１3\u{a0}", "013"] {
        assert_eq!(State::from_link("board=5x5").read_move(text), Ok(square(13)), "{text:?}");
    }
}

#[test]
fn a_digit_waits_only_when_a_second_could_follow() {
    let mut state = State::from_link("board=5x5&vs=friend");
    [1, 3, 7, 2].into_iter().for_each(|digit| state.apply(Action::Digit(digit)));
    assert_eq!(state.moves(), [13, 7]);
    assert!(state.said().contains("second digit"));
    assert!(state.perform(Action::Digit(9)).contains("not on the board"));
    state.apply(Action::Digit(4));
    assert_eq!(state.moves(), [13, 7, 4]);
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_restores_the_same_reply() {
    let mut state = State::default();
    state.click(&[1]);
    state.reply(5);
    state.click(&[9]);
    state.perform(Action::Undo); // while it thinks
    assert_eq!((state.moves(), state.phase()), (vec![1, 5], Phase::Playing));
    state.perform(Action::Undo);
    assert!(state.moves().is_empty());
    assert_eq!(state.perform(Action::Undo), "There is no move to undo.");
    state.perform(Action::Redo);
    assert_eq!(state.moves(), [1, 5]);
    state.apply(Action::Redo);
    assert_eq!(state.phase(), Phase::Thinking);
}

#[test]
fn as_o_the_computers_opening_cannot_be_undone() {
    assert_eq!(State::from_link("you=o&moves=5").undo_target(), None);
    assert_eq!(State::from_link("you=o&moves=5,1,9").undo_target(), Some(1));
}

#[test]
fn a_jump_to_the_computers_turn_waits_and_playing_on_branches() {
    let mut state = State::from_link("moves=1,5,9,2");
    state.perform(Action::Jump(1));
    assert_eq!(state.moves(), [1]);
    assert!(state.perform(Action::Play(square(3))).starts_with("It is O’s turn here."));
    state.apply(Action::PlayOn);
    state.reply(7);
    assert_eq!((state.moves(), state.redo_target()), (vec![1, 7], None));
}

#[test]
fn a_game_counts_once_when_it_first_ends() {
    let mut state = State::from_link("vs=friend");
    state.click(&X_WINS);
    state.apply(Action::Undo);
    state = state.reloaded();
    state.click(&[9, 6]);
    assert_eq!(state.phase(), Phase::Over(Outcome::Won(Mark::O)));
    assert_eq!(state.score(), [1, 0, 0]);
}

#[test]
fn the_score_is_from_the_players_side() {
    let mut state = State::from_link("you=o");
    for (reply, click) in [(1, 4), (2, 5), (9, 6)] {
        state.reply(reply);
        state.click(&[click]);
    }
    assert_eq!(state.score(), [1, 0, 0]);
}

#[test]
fn a_game_from_a_link_with_moves_does_not_count() {
    let mut state = State::from_link("moves=1,4,2,5");
    state.click(&[3]);
    assert_eq!(state.score(), [0; 3]);
}

#[test]
fn the_streak_counts_like_results_in_a_row() {
    let mut state = State::from_link("vs=friend");
    let streak = |state: &State| state.record.tally((Variant::Classic, Opponent::Friend)).streak;
    for _ in 0..40 {
        state.apply(Action::NewGame);
        state.click(&X_WINS);
    }
    assert_eq!((state.score(), streak(&state)), ([40, 0, 0], (Finish::Win, 40)));
    state.apply(Action::NewGame);
    state.click(&[1, 4, 2, 5, 9, 6]);
    assert_eq!(streak(&state), (Finish::Loss, 1));
}

#[test]
fn two_tabs_that_finish_at_once_both_count_and_a_reset_sticks() {
    let mut first = State::from_link("vs=friend");
    let mut second = first.reloaded();
    first.click(&X_WINS);
    second.click(&X_WINS);
    for _ in 0..2 {
        first.apply(Action::Merge(second.record.clone()));
        second.apply(Action::Merge(first.record.clone()));
    }
    assert_eq!((first.score(), &first.record), ([2, 0, 0], &second.record));
    first.apply(Action::ResetScore);
    first.apply(Action::Merge(second.record.clone()));
    second.apply(Action::Merge(first.record.clone()));
    assert_eq!((first.score(), second.score()), ([0; 3], [0; 3]));
}

#[test]
fn a_change_of_settings_or_a_link_keeps_the_game_in_progress() {
    let five = Settings { variant: Variant::Five, ..Settings::default() };
    for action in [Action::Choose(five), Action::OpenLink("board=5x5".into())] {
        let mut state = State::default();
        state.click(&[1]);
        state.reply(5);
        assert!(state.perform(action).contains("kept"));
        state.apply(Action::Choose(Settings { you: Mark::O, ..five }));
        state = state.reloaded();
        state.apply(Action::Resume(0));
        assert_eq!((state.moves(), state.table.kept.len()), (vec![1, 5], 0));
    }
}

#[test]
fn a_run_of_links_never_pushes_out_the_players_own_game() {
    let mut state = State::default();
    state.click(&[1]);
    for opening in 2..=9 {
        state.apply(Action::OpenLink(format!("vs=friend&moves={opening}")));
    }
    assert!(state.table.kept.iter().any(|kept| kept.game().moves() == [square(1)]));
}

#[test]
fn friends_play_by_link_without_piling_up_kept_games() {
    let mut tabs = [State::from_link("vs=friend"), State::default()];
    for (turn, number) in X_WINS.into_iter().enumerate() {
        tabs[turn % 2].click(&[number]);
        let link = tabs[turn % 2].link();
        tabs[1 - turn % 2].apply(Action::OpenLink(link));
    }
    assert!(tabs.iter().all(|tab| tab.moves() == X_WINS && tab.table.kept.is_empty()));
}

#[test]
fn a_notice_outlasts_the_computers_reply() {
    let mut state = State::default();
    state.click(&[1]);
    state.apply(Action::Notify(Notice::NoStorage));
    state.reply(5);
    assert!(state.said().contains("not be remembered"));
    state.click(&[2]);
    assert_eq!(state.said(), "You played 2. O is thinking…");
}

#[test]
fn only_searches_on_big_boards_need_the_worker() {
    let is_heavy = |link| State::from_link(link).task().unwrap().is_heavy();
    assert!(!is_heavy("you=o&vs=perfect") && !is_heavy("you=o&board=6x6&vs=medium"));
    assert!(is_heavy("you=o&board=4x4&vs=hard"));
}

#[test]
fn a_number_begun_while_the_computer_thinks_is_not_cut_in_half() {
    let mut state = State::from_link("board=6x6&moves=36");
    state.apply(Action::Digit(1));
    state.reply(8);
    state.apply(Action::Digit(5));
    assert_eq!(state.moves(), [36, 8, 15]);
}

#[test]
fn the_player_is_told_when_a_kept_game_makes_way() {
    let mut state = State::default();
    for number in 1..=6 {
        state.click(&[number]);
        let said = state.perform(Action::Choose(Settings::default()));
        assert_eq!(said.contains("in place of an older one"), number == 6);
    }
    assert_eq!(state.table.kept.len(), 5);
}
