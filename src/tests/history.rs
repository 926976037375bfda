//! History, its limit, and a storage that refuses.

use super::{Memory, Tab};
use crate::games::{Game, Kind};
use crate::persistence::Storage;
use crate::records::{BackupScope, GameResult, Key, Name, Opponent, Records, hash_moves};
use crate::store::history::{Filter, HistoryIntent, OpponentFilter, ResultFilter};
use crate::store::navigation::NavigationIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::{Intent, Page};

fn with_two_games() -> Tab {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1, 4, 2, 5, 3]);
    tab.press("New game");
    tab.play(&[5, 1]);
    tab
}

/// The keys of the games under Deleted games.
fn deleted(tab: &Tab) -> Vec<Key> {
    tab.state.history.deleted_games(tab.state.records()).iter().map(|game| game.key()).collect()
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
    tab.intend(Intent::go(Page::History));
    tab.press("Reset score");
    assert_eq!((Tab::over(&tab.shared).score(), tab.history().len()), ([0, 0, 0], 2));
    tab.press("Bring score back");
    assert_eq!(Tab::over(&tab.shared).score(), [1, 0, 0]);
}

#[test]
fn at_the_limit_the_oldest_finished_game_makes_way_and_keeps_its_result() {
    let (shared, won) = (Memory::default(), [1, 4, 2, 5, 3]);
    let hash = |moves| hash_moves(Game::of(Kind::Classic, moves).moves());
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
    tab.shared.quota.set(Some(0));
    tab.play(&[9, 2]);
    tab.says("Nothing is being saved, not even the score");
    tab.press("New game");
    tab.says("Nothing is being saved");
    assert!(!tab.said().contains("kept"));
    assert_eq!(Tab::over(&tab.shared).history(), ["classic 5,1", "classic 1,4,2,5,3"]);

    tab.shared.quota.set(None);
    tab.play(&[7]);
    assert!(!tab.said().contains("saved"));
    assert_eq!(Tab::over(&tab.shared).history()[..2], ["classic 7", "classic 5,1,9,2"]);
}

#[test]
fn a_damaged_record_is_reported_once_and_kept_and_spoils_nothing_else() {
    let damages: [fn(&str) -> String; 3] =
        [|it| it[..30].into(), |it| it.replace("2,5,3", "2,5,5"), |it| it.replace("x-won", "draw")];
    for damage in damages {
        let shared = with_two_games().shared;
        let (key, text) = shared.copy().into_iter().find(|(_, it)| it.contains("x-won")).unwrap();
        shared.set(&key, Some(&damage(&text)));
        let mut tab = Tab::over(&shared);
        tab.says("Damaged records: 1.");
        tab.reload();
        assert!(!tab.said().contains("Damaged"));
        assert_eq!(
            (tab.history(), shared.get(&key)),
            (vec!["classic 5,1".into()], Some(damage(&text)))
        );

        let mut other = Tab::new();
        other.restore(&tab.backup(BackupScope::Player));
        other.says("Games added: 1. Damaged records left out: 1");
    }
}

#[test]
fn a_damaged_record_is_moved_aside_when_its_key_is_needed() {
    let shared = Memory::default();
    shared.set("noughts2 level", Some("nonsense"));
    shared.set("noughts2.desk", Some("later nonsense"));
    let mut tab = Tab::over(&shared);
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    tab.press("Harder");
    assert_eq!(Tab::over(&shared).state.records().puzzle_level().step(), 1);
    assert!(shared.copy().values().any(|text| text == "nonsense"));
}

#[test]
fn a_reset_is_for_one_score_and_each_can_be_undone_on_a_later_visit() {
    let mut tab = Tab::new();
    for board in ["misere", "classic", "classic"] {
        tab.follow(&format!("board={board}&vs=friend"));
        tab.play(&[1, 4, 2, 5, 3]);
        if board == "classic" {
            tab.press("Reset score");
        }
    }
    let mut later = Tab::over(&tab.shared);
    for wins in [1, 2] {
        later.press("Bring score back");
        assert_eq!(later.score(), [wins, 0, 0]);
    }
    tab.follow("board=misere&vs=friend");
    assert_eq!(tab.score(), [0, 0, 1]);
}

#[test]
fn a_deleted_game_can_be_found_and_brought_back_on_a_later_visit() {
    let mut tab = with_two_games();
    tab.press("History");
    tab.press("Delete");
    tab.reload();
    assert_eq!(tab.history(), ["classic 1,4,2,5,3"]);
    let [key] = &deleted(&tab)[..] else { panic!("one game was deleted") };
    tab.intend(Intent::History(HistoryIntent::Undelete(key.clone())));
    assert_eq!((Tab::over(&tab.shared).history().len(), deleted(&tab).len()), (2, 0));
}

#[test]
fn a_game_that_has_just_been_deleted_is_listed_in_one_place() {
    let mut tab = with_two_games();
    tab.press("History");
    tab.press("Delete");
    assert_eq!((tab.state.history.games(tab.state.records()).len(), deleted(&tab).len()), (2, 0));
    tab.press("Play");
    assert_eq!((tab.state.history.games(tab.state.records()).len(), deleted(&tab).len()), (1, 1));
}

#[test]
fn the_filters_come_with_the_tenth_game_and_do_not_vanish_while_they_are_in_use() {
    let shows_filters = |tab: &Tab| tab.state.history.shows_filters(tab.state.records());
    let mut tab = Tab::at("vs=friend");
    for _ in 0..10 {
        assert!(!shows_filters(&tab));
        tab.play(&[1, 4, 2, 5, 3]);
        tab.press("New game");
    }
    tab.press("History");
    tab.press("Delete");
    assert!(shows_filters(&tab), "the list must not jump when a game is deleted");
    let filter = Filter { kind: Some(Kind::Four), ..Filter::default() };
    tab.intend(Intent::History(HistoryIntent::Filter(filter)));
    assert!(shows_filters(&tab));
    tab.press("Play");
    assert!(!shows_filters(&tab));
}

#[test]
fn the_filters_pick_by_board_opponent_name_and_result() {
    let mut tab = Tab::at("board=4x4&vs=easy&moves=6,7");
    tab.follow("vs=friend");
    tab.seat(["Cat", "Dog"], None);
    tab.play(&[1, 4, 2, 5, 3]);
    let named = |name| Some(OpponentFilter::Named(Name::new(name)));
    let won = Some(ResultFilter::Finished(GameResult::Win));
    for (kind, opponent, result, games) in [
        (Some(Kind::Four), None, None, &["4x4 6,7"][..]),
        (None, Some(OpponentFilter::Opponent(Opponent::Friend)), None, &["classic 1,4,2,5,3"]),
        (None, None, Some(ResultFilter::Unfinished), &["4x4 6,7"]),
        (None, named("cat"), won, &["classic 1,4,2,5,3"]),
        (None, named("Dog"), won, &[]),
    ] {
        tab.intend(Intent::History(HistoryIntent::Filter(Filter { kind, opponent, result })));
        assert_eq!(tab.history(), games);
    }
}

#[test]
fn from_a_game_in_history_undo_takes_back_a_move_and_back_returns_to_the_same_list() {
    let mut tab = with_two_games();
    tab.press("History");
    tab.intend(Intent::History(HistoryIntent::Filter(Filter {
        result: Some(ResultFilter::Finished(GameResult::Win)),
        ..Filter::default()
    })));
    tab.resume(0);
    tab.press("Undo");
    assert_eq!(tab.picture(), "XX./OO./...");
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.state.navigation.page(), tab.history().len()), (Page::History, 1));
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.state.navigation.page(), tab.history().len()), (Page::Play, 2));
}

#[test]
fn a_name_can_still_be_chosen_while_the_filter_has_it() {
    let mut tab = Tab::new();
    tab.seat(["Cat", ""], None);
    tab.play(&[5]);
    tab.press("History");
    let opponent = Some(OpponentFilter::Named(Name::new("Cat")));
    tab.intend(Intent::History(HistoryIntent::Filter(Filter { opponent, ..Filter::default() })));
    tab.press("Delete");
    assert_eq!(tab.state.history.people(tab.state.records()), [Name::new("Cat")]);
}
