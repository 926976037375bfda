//! What the squares show besides their marks.

use super::Tab;
use crate::store::selectors::{self, TileState};
use crate::store::{Intent, PositionIntent};

fn squares(tab: &Tab, is_wanted: fn(&TileState) -> bool) -> Vec<usize> {
    selectors::tiles(&tab.state)
        .into_iter()
        .filter(is_wanted)
        .map(|it| it.square.number())
        .collect()
}

#[test]
fn on_vanishing_each_side_with_three_marks_shows_its_oldest() {
    for (moves, fading, oldest) in [
        ("1,5,2,3", &[][..], &[][..]),
        ("1,5,2,3,7", &[], &[1]),
        ("1,5,2,3,7,4", &[1], &[5]),
        ("1,5,2,3,7,4,6", &[5], &[2]),
        // X has won, so no mark will go.
        ("1,4,2,5,3", &[], &[]),
    ] {
        let tab = Tab::at(&format!("board=vanishing&vs=friend&moves={moves}"));
        assert_eq!(squares(&tab, |tile| tile.is_fading), fading, "{moves}");
        assert_eq!(squares(&tab, |tile| tile.is_oldest), oldest, "{moves}");
    }
}

#[test]
fn the_editor_shows_the_oldest_mark_too_and_other_boards_have_none() {
    let mut tab = Tab::at("board=vanishing&vs=friend&moves=1,5,2,3,7,4");
    tab.intend(Intent::Position(PositionIntent::Edit));
    assert_eq!(squares(&tab, |tile| tile.is_oldest), [5]);
    assert!(squares(&Tab::at("vs=friend&moves=1,5,2,3,7,4"), |tile| tile.is_oldest).is_empty());
}

#[test]
fn a_square_is_named_while_a_hint_or_a_refusal_gives_its_number() {
    let mut tab = Tab::at("board=6x6&vs=friend&moves=1,31,2,32,3,36");
    let named = |tab: &Tab| squares(tab, |tile| tile.is_named);
    assert!(named(&tab).is_empty());
    tab.play(&[31]);
    assert_eq!(named(&tab), [31]);
    (0..2).for_each(|_| tab.press("Hint"));
    assert_eq!(named(&tab), [4]);
}

#[test]
fn a_small_board_that_the_coach_names_shows_its_numbers_until_a_square_is_named() {
    let mut tab = Tab::at("board=ultimate&vs=friend&moves=55,51,15,52,25");
    assert!(squares(&tab, |tile| tile.is_named).is_empty());
    tab.press("Hint");
    tab.says("board 5");
    assert_eq!(squares(&tab, |tile| tile.is_named), [53, 54, 56, 57, 58, 59]);
    tab.press("Hint");
    assert_eq!(squares(&tab, |tile| tile.is_named), [53]);
}
