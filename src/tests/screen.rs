//! The status line and the row of buttons, from a game's start to its end.

use super::tab::{Memory, Tab, english};
use crate::store::sharing::ShareIntent;
use crate::store::{Intent, selectors};

/// What the status line shows, without what only a screen reader hears.
fn shown(tab: &Tab) -> String {
    english(&selectors::status(&tab.state).report)
}

/// Plays the lowest free square until the game ends, which loses to Perfect on Classic.
fn play_carelessly(tab: &mut Tab) {
    while tab.phase() == "playing" {
        let square = tab.state.shown_game().position().legal_moves()[0];
        tab.play(&[square.number()]);
    }
}

#[test]
fn the_row_has_only_what_can_be_done_now() {
    let mut tab = Tab::new();
    assert_eq!(tab.suggestions(), ["Play a friend", "Hint"]);
    tab.press("Play a friend");
    tab.press("Here with me");
    tab.play(&[1, 4]);
    assert_eq!(tab.suggestions(), ["New game", "Undo", "Hint"]);
    tab.press("Undo");
    assert_eq!(tab.suggestions(), ["New game", "Undo", "Redo", "Hint"]);
    tab.press("Undo");
    assert_eq!(tab.suggestions(), ["New game", "Redo", "Hint"]);
    tab.play(&[1, 4, 2, 5, 3]);
    assert_eq!(tab.suggestions(), ["Play again", "Review", "Undo"]);
}

#[test]
fn hint_stays_when_the_row_is_full() {
    let mut tab = Tab::at("vs=perfect&moves=2,5,8,1,9,7");
    tab.press("Undo");
    tab.press("Hint");
    assert_eq!(tab.suggestions(), ["Go back to when it was safe", "Undo", "Redo", "Hint"]);
}

#[test]
fn key_move_is_offered_only_when_it_leads_somewhere() {
    let mut tab = Tab::at("vs=perfect&you=o&moves=1,2,5,9,7,4,3");
    let is_offered =
        |Tab { state, .. }: &Tab| state.study.has_other_note(&state.board, &state.common);
    tab.press("Review");
    assert!(!is_offered(&tab));
    tab.press("Redo");
    assert!(is_offered(&tab));
}

#[test]
fn copy_takes_the_link_alone_as_the_sheet_shows_it() {
    let mut tab = Tab::at("daily=today");
    while tab.task() == "open" {
        tab.play_hint();
    }
    for (intent, has_words) in [(ShareIntent::Send, true), (ShareIntent::Copy, false)] {
        tab.intend(Intent::Share(intent));
        assert_eq!(!tab.state.common.effects.share.value().unwrap().text.is_empty(), has_words);
    }
}

#[test]
fn the_status_line_says_whose_turn_it_is_and_the_rule_that_applies() {
    for (link, words) in [
        ("you=o", "You are O. Choose a square."),
        ("vs=hard&moves=5,1", "Your turn."),
        ("vs=friend", "Player 1 goes first. Choose a square."),
        ("vs=friend&moves=5", "Player 2’s turn."),
        ("board=vanishing&moves=1,5,2,3,7,4", "Your turn. The X on 1 goes next."),
        ("board=ultimate&moves=55,51", "Your turn. Play in board 1."),
    ] {
        assert_eq!(shown(&Tab::at(link)), words, "{link}");
    }
}

#[test]
fn a_refusal_leaves_whose_turn_it_is_in_view() {
    let mut tab = Tab::at("vs=friend&moves=5");
    tab.play(&[5]);
    tab.says("already taken");
    assert_eq!(shown(&tab), "Player 2’s turn.");
}

#[test]
fn the_winner_is_named_as_on_the_card() {
    for (link, result) in [
        ("vs=medium&moves=1,4,2,5,9,6", "Biscuit wins!"),
        ("vs=easy&you=o&moves=1,4,2,5,3", "Pip wins!"),
        ("vs=friend&moves=1,4,2,5,3", "Player 1 wins!"),
        ("vs=friend&moves=1,4,2,5,9,6", "Player 2 wins!"),
        ("vs=apart&game=7&you=o&moves=1,4,2,5,3", "Friend wins!"),
    ] {
        assert_eq!(shown(&Tab::at(link)), result, "{link}");
    }
}

#[test]
fn a_mistake_gets_a_kind_word_at_the_end_and_its_lesson_in_the_review() {
    for (link, kind_word, lesson) in [
        ("vs=easy&moves=1,4,2,5,9,6", "Good try!", "You missed"),
        ("vs=easy&moves=1,5,2,9,7,4,6,3,8", "That was a good game!", "You missed a win"),
        ("vs=friend&moves=1,5,2,9,3", "That was a good game!", "O missed a block"),
    ] {
        let mut tab = Tab::at(link);
        tab.says(kind_word);
        assert!(!tab.said().contains("missed") && tab.pointed("mistake").is_empty(), "{link}");
        tab.press("Review");
        assert_eq!(tab.pointed("mistake").len(), 1, "{link}");
        while selectors::can_redo(&tab.state) {
            tab.press("Redo");
        }
        tab.says(lesson);
    }
}

#[test]
fn two_losses_running_bring_an_easier_opponent_beside_play_again() {
    let mut tab = Tab::at("vs=perfect");
    play_carelessly(&mut tab);
    assert_eq!(tab.suggestions(), ["Play again", "Review", "Undo"]);
    tab.press("Play again");
    play_carelessly(&mut tab);
    tab.reload();
    assert_eq!(tab.suggestions(), ["Play again", "Review", "Try Hard", "Undo"]);
    tab.press("Try Hard");
    assert_eq!(tab.link(), "#board=classic&vs=hard");
}

#[test]
fn a_newcomer_who_is_sent_the_daily_is_offered_a_puzzle_at_their_level() {
    let mut tab = Tab::at("daily=today");
    tab.press("Easier");
    tab.says("Win in 1 move.");
}

#[test]
fn a_warning_never_takes_the_place_of_a_button() {
    let storage = Memory::default();
    let mut tab = Tab::over(&storage);
    play_carelessly(&mut tab);
    tab.follow("lesson=win");
    tab.press("My turn");
    storage.quota.set(Some(storage.size()));
    tab.play_hint();
    tab.says("Nothing is being saved");
    assert_eq!(tab.suggestions()[0], "Next");
    assert_eq!(tab.remedies(), ["Save a copy"]);
}
