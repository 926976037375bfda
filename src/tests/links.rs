//! Links to games, as people paste them.

use super::Tab;
use crate::formats::link::{may_be_newer, parse};
use crate::records::Setting;
use crate::store::Intent;
use crate::store::navigation::NavigationIntent;

#[test]
fn a_link_sets_every_key_and_is_written_back_the_same() {
    for link in [
        "#board=5x5&vs=perfect&you=o&moves=13,7,8&values=on",
        "#board=ultimate&vs=friend&moves=55,51",
        "#board=classic&moves=1,2,5,9&puzzle=2",
        "#board=classic&moves=1,5,2&puzzle=save",
        "#daily=2026-03-01",
        "#lesson=stop-fork",
    ] {
        assert_eq!(Tab::at(link).link(), link);
    }
}

#[test]
fn a_mangled_link_opens_as_the_clean_one_does() {
    let clean = parse("#board=5x5&vs=hard&moves=13,7");
    assert!(matches!(clean, Some(Ok(_))));
    for mangled in [
        "#BOARD=5X5&Vs=Hard&MOVES=13,7",
        "#board=5x5&vs=hard&moves=13%2c%207",
        "# board = 5 × 5 & vs=hard &moves=13 7 ",
        "#board=5x5&vs=hard&moves=13,+7%0D%0A",
        "#board=5x5&amp;vs=hard&AMP;amp;moves=13,7",
        "#board=5x5&vs=hard&vs;unknown=easy&moves=13,7",
        "#utm_source=chat&board=5x5&vs=hard&fbclid&moves=13,7&later=1",
        "#moves=13,7,&you=&board=5x5&board=5x5&vs=hard).",
        "#board%3D5x5%26vs%3Dhard%26moves%3D13%2C7",
        "#board=5x5&vs=hard&moves=13,7?fbclid=abc",
        "#board=5x5&vs=hard&moves=13,7%22",
        "#board=5x5&vs=hard&moves=13,7%E2%80%A6",
        "#board=5x5&vs=hard&moves=13,7&lang=tlh",
        "#board=5x5&vs=hard&moves=13,7&offer=50%off",
    ] {
        assert_eq!(parse(mangled), clean, "{mangled}");
    }
    assert_eq!(parse("board=Mis%C3%A8re"), parse("board=misere"));
}

#[test]
fn a_bad_link_names_its_cause_and_leaves_the_game_alone() {
    let long = format!("moves=5&x={}", "a".repeat(1991));
    for (link, cause) in [
        ("board=7x7", "unknown board, “7x7”"),
        ("vs=god", "unknown opponent, “god”"),
        ("you=z", "unknown side"),
        ("moves=5,1,5", "square 5 twice"),
        ("moves=1,4,2,5,3,9", "after the end"),
        ("moves=5,10", "“10” is not a square"),
        ("board=ultimate&moves=55,11", "wrong board"),
        ("moves=5%2", "encoding"),
        ("moves=%FF", "encoding"),
        ("board=4x4&board=5x5", "two different values"),
        ("puzzle=0", "unknown puzzle length"),
        ("puzzle=300", "unknown puzzle length"),
        ("moves=5,1&puzzle=2", "That puzzle is wrong"),
        ("lesson=flying", "unknown lesson"),
        ("daily=2026-02-30", "not a date"),
        ("daily=2026-12-26", "not out yet"),
        ("daily=2025-12-31", "began on"),
        (&long, "too long"),
    ] {
        let mut tab = Tab::at("moves=2,8");
        let before = tab.shared.copy();
        tab.follow(link);
        tab.says(cause);
        assert_eq!((tab.shared.copy(), tab.picture().as_str()), (before, ".X./.../.O."), "{link}");
    }
    assert!(parse(&long[..2000]).unwrap().is_ok());
}

#[test]
fn a_fragment_with_none_of_our_keys_is_no_link() {
    for fragment in ["", "#", "#top", "#utm_source=chat", "#50%off", "#game=7"] {
        assert_eq!(parse(fragment), None);
    }
}

#[test]
fn a_newer_build_is_looked_for_only_if_a_link_has_something_unknown() {
    for fragment in ["#board=7x7", "#shape=round", "#moves=5&shape=round", "#lang=tlh"] {
        assert!(may_be_newer(fragment), "{fragment}");
    }
    for fragment in ["#top", "#board=5x5&moves=13&lang=fr", "#daily=2026-12-25"] {
        assert!(!may_be_newer(fragment), "{fragment}");
    }
}

#[test]
fn a_link_changes_no_setting() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[5]);
    tab.follow("moves=1,2&values=on&lang=FR-ca");
    assert_eq!((tab.has_values(), tab.state.language().code), (true, "fr"));
    tab.press("Undo");
    assert_eq!((tab.picture().as_str(), tab.has_values()), (".../.X./...", false));
    let later = Tab::over(&tab.shared);
    assert!(!later.state.common.is_on(Setting::Values) && later.state.language().code == "en");
}

#[test]
fn the_players_own_link_changes_nothing() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1, 4, 2, 5]);
    tab.follow(&tab.link());
    tab.play(&[3]);
    assert_eq!((tab.score(), tab.history().len()), ([1, 0, 0], 1));
}

#[test]
fn friends_who_swap_plain_links_keep_one_game_each() {
    let mut tabs = [Tab::at("vs=friend"), Tab::new()];
    for (turn, square) in [1, 4, 2, 5, 3].into_iter().enumerate() {
        tabs[turn % 2].play(&[square]);
        tabs[turn % 2].press("Share");
        let link = tabs[turn % 2].link();
        tabs[1 - turn % 2].follow(&link);
    }
    for tab in tabs {
        tab.says("Player 1 wins!");
        assert_eq!(tab.history(), ["classic 1,4,2,5,3"]);
    }
}

#[test]
fn no_run_of_links_pushes_out_a_game() {
    let mut tab = Tab::at("vs=friend");
    for square in 1..=5 {
        tab.play(&[square]);
        tab.press("New game");
    }
    for square in 1..=16 {
        tab.follow(&format!("board=4x4&vs=friend&moves={square}"));
    }
    assert_eq!(tab.history().len(), 21);
}

#[test]
fn back_undoes_pasted_links_in_turn() {
    let mut tab = Tab::new();
    tab.follow("vs=friend&moves=1");
    tab.follow("vs=friend&moves=2");
    for (depth, picture) in [(1, "X../.../..."), (0, ".../.../...")] {
        tab.intend(Intent::Navigation(NavigationIntent::Back));
        assert_eq!((tab.state.navigation.depth(), tab.picture().as_str()), (depth, picture));
    }
}

#[test]
fn values_from_a_link_end_with_its_game() {
    let mut tab = Tab::at("moves=1,2&values=on");
    tab.press("New game");
    assert!(!tab.has_values());
}

#[test]
fn a_link_to_moves_that_were_undone_leaves_the_game_counting() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1, 4, 2, 5]);
    let link = tab.link();
    tab.press("Undo");
    tab.follow(&link);
    tab.play(&[3]);
    assert_eq!((tab.score(), tab.history().len()), ([1, 0, 0], 1));
}

#[test]
fn a_link_that_happens_to_begin_as_ones_own_game_does_not_replace_it() {
    for moves in ["5,1", "5,1,9,3"] {
        let mut tab = Tab::at("vs=friend");
        tab.play(&[5]);
        tab.follow(&format!("vs=friend&moves={moves}"));
        assert_eq!(tab.history(), [format!("classic {moves}"), "classic 5".into()]);
    }
}

#[test]
fn sharing_a_lesson_does_not_make_a_link_the_answer_to_the_game_under_it() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[5]);
    tab.follow("lesson=block");
    tab.press("Share");
    tab.follow("vs=friend&moves=5,1");
    assert_eq!(tab.history(), ["classic 5,1", "classic 5"]);
}
