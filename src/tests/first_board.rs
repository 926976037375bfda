//! The plain HTML board in `index.html`: the moves that it hands over, and what it takes for
//! granted.

use std::collections::BTreeSet;

use super::Tab;
use crate::coach::quick;
use crate::engine::Level;
use crate::games::{Game, Kind};
use crate::store::common::TimerKind;
use crate::store::{Event, Intent};

fn played_early(numbers: &[usize]) -> Event {
    let moves = numbers.iter().map(|&number| Kind::Classic.square(number).unwrap()).collect();
    Event::PlayedEarly { moves, reply_in_ms: 150 }
}

fn pause(tab: &Tab) -> u32 {
    tab.state.common.timers.get(TimerKind::Reply).unwrap().milliseconds
}

/// `tests/browser/first-board.spec.js` checks that the HTML board replies with these same squares.
#[test]
fn mediums_first_reply_on_classic_is_any_free_square() {
    for first in 1..=9 {
        let game = Game::new(Kind::Classic).after(Kind::Classic.square(first).unwrap());
        let reply = |seed| quick::reply(&game, Level::Medium, seed).unwrap().number();
        let replies: BTreeSet<usize> = (0..200).map(reply).collect();
        assert_eq!(replies, (1..=9).filter(|&number| number != first).collect());
    }
}

#[test]
fn the_html_board_pauses_for_as_long_as_the_app_does() {
    let mut tab = Tab::new();
    tab.send(Intent::Move(Kind::Classic.square(5).unwrap()));
    let script = include_str!("../../static/boot/first-board.js");
    assert!(script.contains(&format!("const PAUSE_MS = {};", pause(&tab))));
}

#[test]
fn early_moves_begin_a_game_that_counts() {
    let mut tab = Tab::new();
    tab.hear(played_early(&[5, 3]));
    assert_eq!((tab.picture().as_str(), tab.phase()), ("..O/.X./...", "playing"));
    assert!(tab.state.game.current().scoring.counts());
    tab.reload();
    assert_eq!(tab.picture(), "..O/.X./...");
}

#[test]
fn the_computer_answers_a_second_early_move_after_the_rest_of_its_pause() {
    let mut tab = Tab::new();
    tab.send(played_early(&[5, 3, 1]));
    assert_eq!((tab.picture().as_str(), pause(&tab)), ("X.O/.X./...", 150));
    tab.wait();
    assert_eq!(tab.picture(), "X.O/.X./..O");
}

#[test]
fn early_moves_are_dropped_from_the_first_that_does_not_fit_the_game() {
    for (link, moves, picture) in [
        ("vs=hard", [5, 3, 1], ".../.X./..."),
        ("vs=friend", [5, 3, 1], ".../.X./..."),
        ("vs=medium", [5, 5, 1], ".../.X./..."),
        ("vs=medium", [5, 3, 3], "..O/.X./..."),
        ("board=misere", [5, 3, 1], ".../.../..."),
        ("vs=friend&moves=2", [5, 3, 1], ".X./.../..."),
    ] {
        let mut tab = Tab::at(link);
        tab.send(played_early(&moves));
        assert_eq!(tab.picture(), picture, "{link}");
    }
}
