//! A position that arrives without its moves: from a link, from pasted text or in the editor.

use super::Tab;
use super::tab::english;
use crate::engine::seeded;
use crate::formats::{link, paste, position};
use crate::games::{Arrangement, Game, Kind};
use crate::protocol::Request;
use crate::store::study::EditorIntent;
use crate::store::{Activity, Dialog, Event, Intent, PositionIntent, selectors};
use crate::testing::random_game_of;

/// An unfinished game of Ultimate whose moves take a long search to find again.
fn hard_to_find() -> Game {
    let random = &mut seeded(1);
    let mut games = std::iter::repeat_with(|| random_game_of(Kind::Ultimate, random));
    games.find(|it| !it.position().is_over() && Arrangement::of(it).quick_game().is_none()).unwrap()
}

fn is_searching(tab: &Tab) -> bool {
    matches!(selectors::request(&tab.state), Some(Request::Arrange(_)))
}

/// Opens a link, and gives the worker no time.
fn arrive(tab: &mut Tab, fragment: &str) {
    tab.send(Event::Link { link: link::parse(fragment).unwrap(), is_pasted: true });
}

#[test]
fn a_link_whose_position_takes_a_long_search_waits_for_the_worker() {
    let game = hard_to_find();
    let next = game.position().legal_moves()[0];
    for (keys, activity) in [("", Activity::Study), ("&vs=friend", Activity::Game)] {
        let mut tab = Tab::new();
        arrive(&mut tab, &format!("position={}&moves={next}{keys}", position::write(&game)));
        tab.says("Looking for moves");
        assert!(is_searching(&tab) && tab.state.kind() == Kind::Classic);
        tab.wait();
        assert!(tab.state.activity() == activity && !tab.said().contains("Looking"));
        assert_eq!(position::write(&tab.state.shown_game()), position::write(&game.after(next)));
    }
}

#[test]
fn a_link_that_has_waited_is_still_refused_for_an_illegal_move() {
    let game = hard_to_find();
    let tab = Tab::at(&format!("position={}&moves={}", position::write(&game), game.moves()[0]));
    tab.says("twice");
    assert_eq!(tab.state.kind(), Kind::Classic);
}

#[test]
fn a_link_that_is_waiting_gives_way_to_a_move_or_to_another_link() {
    let fragment = format!("position={}", position::write(&hard_to_find()));
    let mut tab = Tab::at("vs=friend");
    arrive(&mut tab, &fragment);
    tab.play(&[5]);
    assert_eq!(tab.picture(), ".../.X./...");
    arrive(&mut tab, &fragment);
    tab.follow("vs=friend&moves=1");
    assert_eq!(tab.picture(), "X../.../...");
}

#[test]
fn the_editor_and_pasted_text_leave_a_long_search_to_the_worker() {
    let game = hard_to_find();
    let mut tab = Tab::new();
    tab.intend(Intent::Editor(EditorIntent::Open));
    tab.send(Intent::Editor(EditorIntent::Arrange(Arrangement::of(&game))));
    tab.send(Intent::Position(PositionIntent::Study));
    assert!(is_searching(&tab) && tab.state.activity() == Activity::Editor);
    tab.says("Looking for moves");
    tab.wait();
    tab.press("Study");
    assert_eq!(position::write(&tab.state.shown_game()), position::write(&game));

    let (mut tab, text) = (Tab::new(), position::write(&game));
    tab.intend(Intent::open(Dialog::Paste));
    let pasted = paste::read(&text, &tab.state.common.worker);
    assert!(english(&[pasted.fault.unwrap()]).starts_with("Looking for moves"));
    tab.hear(Event::PositionPasted(pasted.search.unwrap()));
    assert_eq!(paste::read(&text, &tab.state.common.worker).likely.len(), 1);
}

#[test]
fn a_position_against_the_computer_says_which_side_the_player_has() {
    let tab = Tab::at("#position=XO./.X./...&vs=perfect&you=o");
    tab.says("You are O.");
    // Here the computer moves first.
    Tab::at("#position=XO./.X./...&vs=perfect&you=x").says("You are X.");
    Tab::at("#position=XO./.../...&vs=perfect&you=o").says("You are O.");
}

#[test]
fn a_vanishing_position_keeps_its_count_of_moves() {
    let round = [1, 2, 3, 5, 8, 7, 4, 6].into_iter().cycle().take(49);
    let moves = Vec::from_iter(round.map(|number| number.to_string())).join(",");
    let mut tab = Tab::at(&format!("position=empty&board=vanishing&moves={moves}"));
    let values = |tab: &Tab| Vec::from_iter(selectors::tiles(&tab.state).iter().map(|it| it.value));
    tab.press("Values");
    let before = values(&tab);
    tab.intend(Intent::Position(PositionIntent::Edit));
    tab.reload();
    tab.says("1 move");
    tab.press("Study");
    assert_eq!((tab.state.shown_game().len(), values(&tab)), (49, before));
    assert_eq!(Tab::at(&tab.link()).state.shown_game().len(), 49);

    // X's newest mark is moved from 1 to 9.
    tab.intend(Intent::Position(PositionIntent::Edit));
    tab.play(&[1, 1, 9]);
    tab.press("Study");
    assert_eq!(tab.state.shown_game().len(), 49);
}
