//! A game, from its first move to its ending.

use super::Tab;
use crate::games::Square;
use crate::records::{GameResult, Setting};
use crate::store::common::{Sound, TimerKind, WorkerEvent};
use crate::store::game::GameIntent;
use crate::store::selectors::{Destination, Tone};
use crate::store::settings::SettingsIntent;
use crate::store::{Dialog, Event, Intent, selectors};

const X_WINS: [usize; 5] = [1, 4, 2, 5, 3];

fn hurry(tab: &mut Tab, intents: &[Intent]) {
    intents.iter().for_each(|intent| tab.send(intent.clone()));
}

fn typed(number: usize) -> Intent {
    Intent::Typed(number.to_string())
}

#[test]
fn two_quick_moves_play_one_mark() {
    let mut tab = Tab::new();
    hurry(&mut tab, &[typed(1), typed(2)]);
    assert_eq!((tab.picture().as_str(), tab.phase()), ("X../.../...", "thinking"));
    tab.says("not your turn");
    tab.wait();
    assert_eq!(tab.picture().matches(['X', 'O']).count(), 2);
}

#[test]
fn a_reply_to_a_game_that_was_left_is_dropped() {
    let mut tab = Tab::at("vs=perfect");
    hurry(&mut tab, &[typed(1), Intent::Game(GameIntent::New)]);
    tab.wait();
    assert_eq!(tab.picture(), ".../.../...");
}

#[test]
fn easy_and_medium_on_classic_ask_nothing_of_the_worker() {
    for (level, asks) in [("easy", false), ("medium", false), ("hard", true)] {
        let mut tab = Tab::at(&format!("vs={level}"));
        hurry(&mut tab, &[typed(5)]);
        assert_eq!(selectors::request(&tab.state).is_some(), asks, "{level}");
    }
}

#[test]
fn each_refusal_has_its_own_reason_and_changes_nothing() {
    let mut tab = Tab::at("moves=5,1");
    for (text, reason) in [
        ("5", "already taken by X"),
        ("10", "from 1 to 9"),
        ("0", "from 1 to 9"),
        ("-3", "from 1 to 9"),
        ("99999999999999999999999", "from 1 to 9"),
        ("  ", "number first"),
        ("2.5", "“2.5” is not a number"),
    ] {
        tab.intend(Intent::Typed(text.into()));
        tab.says(reason);
        assert_eq!(
            (tab.picture().as_str(), selectors::status(&tab.state).tone),
            ("O../.X./...", Some(Tone::Refusal))
        );
    }
}

#[test]
fn digits_of_other_scripts_and_spaces_are_fine() {
    let mut tab = Tab::at("vs=friend");
    for text in [" ５ ", "٩", "\t۱\r\n"] {
        tab.intend(Intent::Typed(text.into()));
    }
    assert_eq!(tab.picture(), "X../.X./..O");
}

#[test]
fn two_quick_digits_are_one_number_on_a_big_board() {
    for (board, digits) in [("4x4", [2, 0]), ("6x6", [4, 5])] {
        let mut tab = Tab::at(&format!("board={board}&vs=friend"));
        hurry(&mut tab, &digits.map(Intent::Digit));
        tab.wait();
        tab.says("not on the board");
        assert!(!tab.picture().contains(['X', 'O']));
    }
    let mut tab = Tab::at("board=4x4&vs=friend");
    tab.intend(Intent::Digit(2));
    tab.intend(Intent::Digit(1));
    tab.says("second digit");
    tab.intend(Intent::Digit(6));
    assert_eq!(tab.picture(), ".X../..../..../...O");
}

#[test]
fn a_digit_that_waits_gives_way_to_the_result() {
    let mut tab = Tab::at("board=6x6&vs=medium&moves=36,8,34,9,24,10");
    hurry(&mut tab, &[typed(31), Intent::Digit(1)]);
    tab.wait();
    tab.says("Biscuit wins!");
}

#[test]
fn the_result_stays_whatever_is_tapped() {
    let mut tab = Tab::at("moves=1,4,2,5");
    tab.play(&[3, 9]);
    tab.says("You win!");
    assert_eq!(
        (tab.picture().as_str(), selectors::status(&tab.state).tone),
        ("XXX/OO./...", Some(Tone::Ending(GameResult::Win)))
    );
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_restores_the_same_reply() {
    let mut tab = Tab::at("vs=easy");
    tab.play(&[5]);
    let replied = tab.picture();
    tab.press("Undo");
    assert_eq!(tab.picture(), ".../.../...");
    tab.press("Redo");
    assert_eq!(tab.picture(), replied);
}

#[test]
fn undo_straight_after_new_game_brings_the_game_back() {
    let mut tab = Tab::at("board=6x6&vs=friend");
    tab.play(&[1, 2, 3, 4, 5, 6, 8, 7, 10, 9]);
    let played = tab.picture();
    tab.press("New game");
    tab.press("New game");
    tab.press("Undo");
    assert_eq!(tab.picture(), played);
}

#[test]
fn a_jump_to_the_computers_turn_waits_there_and_so_does_its_link() {
    let mut tab = Tab::at("moves=1,5,9,2");
    tab.intend(Intent::Jump(1));
    assert_eq!(Tab::at(&tab.link()).picture(), "X../.../...");
    tab.press("Let O play on");
    assert_eq!(tab.picture().matches('O').count(), 1);
}

#[test]
fn a_game_that_does_not_count_says_why() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&X_WINS);
    tab.press("Undo");
    tab.play(&[9, 6]);
    tab.says("first ending counts");
    tab.follow("vs=friend&moves=7,4,8,5");
    tab.play(&[9]);
    tab.says("from a link don’t count");
    assert_eq!((tab.score(), tab.history().len()), ([1, 0, 0], 3));
}

#[test]
fn the_score_follows_two_people_as_they_take_turns_to_start() {
    let mut tab = Tab::at("vs=friend");
    tab.seat([" <b>Cat ", "Dog"], None);
    tab.play(&X_WINS);
    tab.says("<b>Cat wins!");
    tab.press("Play again");
    tab.says("Dog goes first");
    tab.play(&X_WINS);
    assert_eq!(tab.score(), [1, 0, 1]);
    tab.press("Play again");
    tab.says("<b>Cat goes first");
}

#[test]
fn three_wins_running_bring_the_offer_of_the_next_level() {
    let mut tab = Tab::at("vs=easy");
    let mut run = 0;
    while run < 3 {
        while tab.phase() == "playing" {
            tab.play_hint();
        }
        run = if tab.phase() == "x-won" { run + 1 } else { 0 };
        assert_eq!(tab.suggestions()[0], "Play again");
        assert_eq!(tab.suggestions().contains(&"Try Medium".into()), run == 3);
        tab.press(if run == 3 { "Try Medium" } else { "Play again" });
    }
    assert_eq!(tab.link(), "#board=classic&vs=medium");
}

#[test]
fn one_tap_finishes_a_game_in_which_no_line_can_be_made() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[5, 1, 9, 3, 2, 8]);
    assert_eq!(tab.suggestions()[0], "New game");
    tab.play(&[4, 6]);
    tab.press("Finish the draw");
    assert_eq!((tab.phase(), tab.score()), ("draw", [0, 1, 0]));
}

#[test]
fn sounds_are_off_until_turned_on() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&X_WINS[..4]);
    let sounds = |tab: &Tab| {
        let effects = &tab.state.common.effects;
        [&effects.mark_sound, &effects.ending_sound].map(|it| (it.number(), it.value().copied()))
    };
    assert_eq!(sounds(&tab), [(0, None); 2]);
    tab.intend(Intent::Settings(SettingsIntent::Toggle(Setting::Sound)));
    tab.play(&[3]);
    let [mark, ending] = sounds(&tab);
    assert_eq!(mark, (1, Some(Sound::Mark(crate::games::Mark::X))));
    assert_eq!(ending, (2, Some(Sound::Ending(GameResult::Win))), "the switch plays the first");
}

#[test]
fn a_game_waits_for_a_late_worker_and_still_counts() {
    let mut tab = Tab::at("vs=perfect");
    hurry(&mut tab, &[typed(2)]);
    tab.send(Event::Worker(WorkerEvent::Failed(None)));
    tab.fire(TimerKind::Reply);
    tab.says("Your game waits for it.");
    assert_eq!(
        (tab.picture().as_str(), tab.remedies()),
        (".X./.../...", vec!["Play a stand-in".into()])
    );
    tab.hear(Event::Worker(WorkerEvent::Ready));
    while tab.phase() == "playing" {
        tab.play_hint();
    }
    assert_eq!(tab.score(), [0, 1, 0]);
}

#[test]
fn a_stand_in_does_not_pass_for_perfect() {
    let mut tab = Tab::at("board=6x6&vs=perfect");
    hurry(&mut tab, &[typed(15)]);
    tab.send(Event::Worker(WorkerEvent::Failed(None)));
    tab.send(selectors::status(&tab.state).remedies[0].meaning().1);
    while let Some(free) = tab.picture().replace('/', "").find('.') {
        tab.fire(TimerKind::Reply);
        tab.says("stand-in");
        hurry(&mut tab, &[typed(free + 1)]);
        if tab.phase().ends_with("won") {
            break;
        }
    }
    tab.says("against a stand-in don’t count");
    assert_eq!(tab.score(), [0, 0, 0]);
}

#[test]
fn ultimate_names_the_board_to_play_in_and_takes_two_touches() {
    let mut tab = Tab::at("board=ultimate&vs=friend");
    tab.says("Free choice");
    hurry(&mut tab, &[Intent::Digit(5), Intent::Digit(3)]);
    tab.play(&[11]);
    tab.says("You must play in board 3.");
    let touch = Intent::Touch(Square::at(36));
    tab.intend(touch.clone());
    tab.says("It sends them to board 7.");
    assert!(tab.link().ends_with("moves=53"));
    tab.intend(touch);
    assert!(tab.link().ends_with("moves=53,37"));
}

#[test]
fn choosing_the_same_game_again_goes_on_with_it_until_it_has_ended() {
    let mut tab = Tab::at("vs=friend&moves=1,4,2,5");
    let choose = Intent::Game(GameIntent::Choose(tab.state.game.choice(tab.state.records())));
    tab.intend(Intent::open(Dialog::Setup));
    tab.intend(choose.clone());
    assert_eq!((tab.picture().as_str(), tab.state.navigation.dialog()), ("XX./OO./...", None));
    tab.play(&[3]);
    tab.intend(choose);
    assert_eq!(tab.picture(), ".../.../...");
}

#[test]
fn a_request_that_crashes_the_worker_gets_three_tries_and_then_waits_for_the_player() {
    let mut tab = Tab::at("moves=1,5,9,2");
    tab.send(Intent::Hint);
    for _ in 0..3 {
        tab.send(Event::Worker(WorkerEvent::Failed(Some(selectors::request(&tab.state).unwrap()))));
        tab.send(Event::Worker(WorkerEvent::Ready));
    }
    assert_eq!(selectors::request(&tab.state), None);
    tab.says("could not work this out");
    tab.press("Try again");
    assert_eq!(tab.said(), "O is about to win. Can you see where?");
}

#[test]
fn the_result_ends_the_report_whatever_else_is_said() {
    let status = selectors::status(&Tab::at("board=misere&vs=friend&moves=1,4,2,5,3").state);
    assert_eq!(super::english(&status.report), "That makes a line. Player 2 wins!");
    assert!(status.remark.is_some());
}

#[test]
fn a_name_cannot_turn_its_sentence_round() {
    let mut tab = Tab::at("vs=friend");
    tab.seat(["\u{202E}Cat", ""], None);
    assert!(tab.said().contains("Cat goes first") && !tab.said().contains('\u{202E}'));
}

#[test]
fn ultimates_last_move_is_not_given_away_as_a_free_choice() {
    let mut tab = Tab::at("board=ultimate&vs=friend");
    let mut said = String::new();
    while let Some(tile) =
        selectors::tiles(&tab.state).into_iter().find(|it| it.destination.is_some())
    {
        tab.intend(Intent::Touch(tile.square));
        said = tab.said();
        tab.intend(Intent::Touch(tile.square));
        let board = tile.square.number() % 10;
        let is_open = selectors::small_boards(&tab.state)[board - 1].outcome.is_none();
        let expected = if is_open { Destination::Board(board) } else { Destination::Anywhere };
        assert_eq!(tile.destination, Some(expected));
    }
    assert!(said.contains("It sends them to board"), "{said}");
}

#[test]
fn a_game_that_is_left_when_nobody_can_make_a_line_counts_as_a_draw() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[5, 1, 9, 3, 2, 8, 4, 6]);
    tab.says("Nobody can make a line now");
    tab.press("New game");
    tab.reload();
    assert_eq!((tab.score(), tab.picture().as_str()), ([0, 1, 0], ".../.../..."));
}
