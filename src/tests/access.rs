//! What is shown and narrated, and play by keys and touches.

use super::tab::DEVICE;
use super::{Tab, english};
use crate::games::Square;
use crate::records::Setting;
use crate::store::common::Device;
use crate::store::settings::SettingsIntent;
use crate::store::{Event, Intent, Language, selectors};

#[test]
fn what_the_board_shows_is_only_narrated() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[7]);
    let status = selectors::status(&tab.state);
    assert_eq!(
        [english(&status.narration), english(&status.report)],
        ["Player 1 played 7, bottom left.", "Player 2’s turn."]
    );
}

#[test]
fn the_position_can_be_read_out_on_every_board() {
    for (link, words) in [
        ("moves=1,5,9", "X has 1 and 9. O has 5. Free: 2 and 3"),
        ("board=6x6&moves=15", "X has 15. O has no squares. Player 1 played"),
        ("board=ultimate&moves=55,51,15", "are open. In board 5: X has 55. O has 51. Free: 52"),
    ] {
        let mut tab = Tab::at(&format!("vs=friend&{link}"));
        tab.intend(Intent::Describe);
        tab.says(words);
    }
}

#[test]
fn on_ultimate_the_keyboard_follows_the_play_and_enter_keeps_a_first_digit() {
    let mut tab = Tab::at("board=ultimate&vs=friend");
    for intent in [Intent::Digit(1), Intent::Enter, Intent::Digit(8)] {
        tab.intend(intent);
    }
    assert!(tab.link().ends_with("moves=18"));
    assert_eq!(selectors::tab_stop(&tab.state).number(), 88);
}

#[test]
fn undo_takes_a_first_touch_or_digit_and_no_move() {
    for half in [Intent::Touch(Square::at(50)), Intent::Digit(5)] {
        let mut tab = Tab::at("board=ultimate&vs=friend&moves=55");
        tab.intend(half);
        tab.press("Undo");
        assert!(
            tab.link().ends_with("moves=55")
                && selectors::tiles(&tab.state).iter().all(|it| it.preview.is_none())
        );
    }
}

#[test]
fn no_refusal_hides_a_result() {
    for intent in
        [Intent::Typed(String::new()), Intent::Typed("x".into()), Intent::Redo, Intent::Digit(0)]
    {
        let mut tab = Tab::at("moves=1,4,2,5,3");
        tab.intend(intent);
        tab.says("You win!");
    }
}

#[test]
fn the_browsers_language_gives_way_to_a_choice_and_one_that_fails_changes_nothing() {
    let [french, spanish] = ["fr", "es"].map(|code| Language::of(code).unwrap());
    DEVICE.set(Device { language: Language::of("ru-RU"), is_touch_screen: true, relay: None });
    let mut tab = Tab::at("moves=5,1");
    assert_eq!(
        (tab.state.language().code, tab.state.common.is_on(Setting::Keyboard)),
        ("ru", false)
    );
    for language in [french, spanish] {
        tab.intend(Intent::Settings(SettingsIntent::ChooseLanguage(language)));
    }
    tab.hear(Event::LanguageFailed { failed: spanish, kept: Some(french) });
    tab.reload();
    assert_eq!(tab.state.language(), french);
}
