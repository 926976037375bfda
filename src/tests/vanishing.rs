//! Vanishing, as the page plays it.

use super::Tab;
use crate::games::Kind;
use crate::store::puzzle::PuzzleIntent;
use crate::store::{Intent, selectors};

const FULL: &str = "board=vanishing&vs=friend&moves=1,5,2,3,7,4";
/// These eight moves can go round for ever with no line.
const ROUND: [usize; 8] = [1, 2, 3, 5, 8, 7, 4, 6];

fn fading(tab: &Tab) -> Vec<usize> {
    let tiles = selectors::tiles(&tab.state).into_iter();
    tiles.filter(|tile| tile.is_fading).map(|tile| tile.square.number()).collect()
}

#[test]
fn the_mark_that_goes_next_is_shown_said_and_cannot_be_played_on() {
    let mut tab = Tab::at(FULL);
    assert_eq!(fading(&tab), [1]);
    tab.says("The X on 1 goes next.");
    tab.play(&[1]);
    tab.says("Square 1 is free only after this move.");
    tab.play(&[6]);
    tab.says("Player 1 played 6, middle right. The X on 1 has gone.");
    assert_eq!((tab.picture().as_str(), fading(&tab)), (".XO/OOX/X..", vec![5]));
    tab.press("Undo");
    assert_eq!((tab.picture().as_str(), fading(&tab)), ("XXO/OO./X..", vec![1]));
}

#[test]
fn the_last_ten_moves_are_counted_down_to_a_draw_that_is_kept() {
    let mut tab = Tab::at("board=vanishing&vs=friend");
    for (left, square) in (1..=50).rev().zip(ROUND.into_iter().cycle()) {
        assert_eq!(tab.said().contains(&format!(" {left} move")), left <= 10, "{}", tab.said());
        tab.play(&[square]);
    }
    tab.says("No moves are left. It’s a draw.");
    let later = Tab::over(&tab.shared);
    assert_eq!((later.score(), later.history()), ([0, 1, 0], tab.history()));
    assert_eq!(Tab::at(&tab.link()).phase(), "draw");
}

#[test]
fn a_link_may_use_a_square_again_once_it_is_free() {
    assert_eq!(Tab::at(&format!("{FULL},6,1")).picture(), "OXO/O.X/X..");
    for taken in [1, 5] {
        Tab::at(&format!("{FULL},{taken}")).says(&format!("square {taken} while that is still"));
    }
}

#[test]
fn perfect_poses_its_riddle_and_wins_when_it_starts() {
    let mut tab = Tab::at("board=vanishing&vs=perfect&you=o");
    tab.says("Perfect wins whenever it starts.");
    while tab.phase() == "playing" {
        tab.play_hint();
    }
    tab.says("X could always win this game.");
    assert_eq!(tab.score(), [0, 0, 1]);
}

#[test]
fn a_loss_has_a_review_and_a_second_try() {
    let mut tab = Tab::at("board=vanishing&you=o&moves=1,5,2,9,3");
    tab.press("Review");
    tab.press("Try again");
    tab.play(&[3]);
    assert_eq!(tab.task(), "solved");
}

#[test]
fn its_puzzles_travel_by_link() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, Some(Kind::Vanishing))));
    let friend = Tab::at(&tab.link());
    assert_eq!((friend.picture(), friend.task()), (tab.picture(), "open"));
}

#[test]
fn it_is_suggested_after_three_draws_in_a_row_on_classic() {
    let mut tab = Tab::at("vs=friend");
    for game in 1..=3 {
        tab.press("New game");
        tab.play(&[5, 1, 9, 3, 2, 8, 4, 6, 7]);
        assert_eq!(tab.suggestions().contains(&"Try Vanishing".into()), game == 3);
    }
    tab.press("Try Vanishing");
    assert_eq!(tab.link(), "#board=vanishing&vs=friend");
}
