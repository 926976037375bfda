//! History, its limit, and a storage that refuses.

use super::{Memory, Tab};
use crate::formats::Storage;
use crate::store::records::{Records, fingerprint_of_moves};
use crate::store::{Intent, Page};

fn with_two_games() -> Tab {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1, 4, 2, 5, 3]);
    tab.press("New game");
    tab.play(&[5, 1]);
    tab
}

#[test]
fn every_game_is_listed_and_opens_where_it_was_left() {
    let mut tab = with_two_games();
    tab.press("Undo");
    tab.follow("board=4x4&vs=friend&moves=6");
    let mut later = Tab::over(&tab.shared);
    assert_eq!(later.history(), ["4x4 6", "classic 5,1", "classic 1,4,2,5,3"]);
    later.resume(1);
    assert_eq!(later.picture(), ".../.X./...");
    later.press("Redo");
    assert_eq!(later.picture(), "O../.X./...");
}

#[test]
fn a_game_that_was_left_and_then_finished_is_counted_once() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1]);
    let mut tab = Tab::over(&tab.shared);
    tab.follow("board=5x5&vs=friend&moves=13");
    tab.resume(1);
    tab.play(&[4, 2, 5, 3]);
    tab.press("New game");
    let later = Tab::over(&tab.shared);
    assert_eq!(later.history(), ["classic 1,4,2,5,3", "5x5 13"]);
    assert_eq!(later.score(), [1, 0, 0]);
}

#[test]
fn deleting_lasts_can_be_undone_and_leaves_the_score() {
    let mut tab = with_two_games();
    tab.press("History");
    tab.press("Delete");
    tab.press("Delete");
    assert_eq!((Tab::over(&tab.shared).history().len(), tab.score()), (0, [1, 0, 0]));
    tab.intend(Intent::Undo);
    tab.press("Bring it back");
    assert_eq!(Tab::over(&tab.shared).history(), ["classic 5,1", "classic 1,4,2,5,3"]);
}

#[test]
fn the_game_in_play_is_back_on_the_board_when_its_deletion_is_undone() {
    let mut tab = with_two_games();
    tab.press("History");
    tab.press("Delete");
    assert_eq!(tab.picture(), ".../.../...");
    tab.press("Bring it back");
    tab.press("Play");
    tab.play(&[9]);
    assert_eq!(tab.history(), ["classic 5,1,9", "classic 1,4,2,5,3"]);
}

#[test]
fn undo_takes_back_deletions_and_a_reset_of_the_score_the_latest_first() {
    let mut tab = with_two_games();
    for label in ["History", "Delete", "Reset score", "Delete"] {
        tab.press(label);
    }
    for (games, wins) in [(1, 0), (1, 1), (2, 1)] {
        tab.intend(Intent::Undo);
        assert_eq!((tab.history().len(), tab.score()[0]), (games, wins));
    }
}

#[test]
fn a_game_that_is_brought_back_leaves_undo_in_order() {
    let mut tab = with_two_games();
    for label in ["History", "Delete", "Reset score", "Bring it back", "Delete"] {
        tab.press(label);
    }
    tab.intend(Intent::Undo);
    assert_eq!((tab.history().len(), tab.score()[0]), (2, 0));
}

#[test]
fn a_reset_of_the_score_lasts_and_can_be_undone() {
    let mut tab = with_two_games();
    tab.intend(Intent::Go(Page::History));
    tab.press("Reset score");
    assert_eq!((Tab::over(&tab.shared).score(), tab.history().len()), ([0, 0, 0], 2));
    tab.press("Bring score back");
    assert_eq!(Tab::over(&tab.shared).score(), [1, 0, 0]);
}

#[test]
fn at_the_limit_the_oldest_finished_game_makes_way_and_keeps_its_result() {
    let (shared, won) = (Memory::default(), [1, 4, 2, 5, 3]);
    let hash = |moves| {
        fingerprint_of_moves(crate::games::Game::of(crate::games::Kind::Classic, moves).moves())
    };
    let open = "classic friend x off 5 1 unfinished counts 1 20000";
    shared.set(&format!("noughts2 game 1 {}", hash(&[5])), Some(open));
    for id in 2..=Records::MOST_GAMES {
        let value = format!("classic friend x off 1,4,2,5,3 5 x-won counts {id} 20000");
        shared.set(&format!("noughts2 game {id} {}", hash(&won)), Some(&value));
    }
    let mut tab = Tab::over(&shared);
    tab.follow("vs=friend");
    tab.play(&[9]);
    tab.says("History holds 20000 games");
    let records = Tab::over(&shared).state.records().clone();
    let is_listed = |id| records.versions(id).all(|game| game.moves.is_some());
    assert_eq!([1, 2, 3].map(is_listed), [true, false, true]);
    assert_eq!((records.history_len(), tab.score()), (20_000, [19_999, 0, 0]));
}

#[test]
fn a_full_storage_is_plain_for_as_long_as_it_lasts_and_costs_nothing_stored() {
    let mut tab = with_two_games();
    tab.shared.is_full.set(true);
    tab.play(&[9, 2]);
    tab.says("Nothing is being saved, not even the score");
    tab.press("New game");
    tab.says("Nothing is being saved");
    assert!(!tab.said().contains("kept"));
    assert_eq!(Tab::over(&tab.shared).history(), ["classic 5,1", "classic 1,4,2,5,3"]);

    tab.shared.is_full.set(false);
    tab.play(&[7]);
    assert!(!tab.said().contains("saved"));
    assert_eq!(Tab::over(&tab.shared).history()[..2], ["classic 7", "classic 5,1,9,2"]);
}

#[test]
fn a_record_that_cannot_be_read_is_left_where_it_is() {
    let shared = Memory::default();
    shared.set("noughts2 game 7 7", Some("from a later release"));
    shared.set("noughts2.desk", Some("later nonsense"));
    let mut tab = Tab::over(&shared);
    tab.play(&[5]);
    assert_eq!(tab.history().len(), 1);
    assert_eq!(shared.get("noughts2 game 7 7").unwrap(), "from a later release");
}
