//! Which games a rating is derived from, and what leaves it as it is.

use super::Tab;
use crate::engine::Level;
use crate::games::{Kind, Mark};
use crate::records::{BackupScope, Opponent, Rating, RestoreFor};
use crate::store::Intent;
use crate::store::game::GameIntent;

fn rating(tab: &Tab) -> Option<Rating> {
    Tab::over(&tab.shared).state.records().rating(Kind::Ultimate)
}

/// The rating after each game.
fn curve(tab: &Tab) -> Vec<usize> {
    rating(tab).iter().flat_map(|it| it.sample(usize::MAX)).map(|(_, it)| it.points()).collect()
}

/// Takes the first legal square until the game ends.
fn play_out(tab: &mut Tab) {
    let first =
        |tab: &Tab| tab.state.game.current().moves.game.position().legal_moves().first().copied();
    while let Some(square) = first(tab) {
        tab.intend(Intent::Typed(square.number().to_string()));
    }
}

/// One player's backup. Each record is a game whose moves are cleared, from its board onwards.
fn backup(first_id: usize, games: &[&str]) -> String {
    let line = |(id, game)| format!("@41 game {id} 7 gone {game}\n");
    let games: String = (first_id..).zip(games).map(line).collect();
    format!("noughts-and-crosses copy 4\nplayer 41 41 cat 1 0 9 name=Red\n{games}end\n")
}

fn restored(backups: &[&str]) -> Tab {
    let mut tab = Tab::new();
    backups.iter().for_each(|backup| tab.restore(backup));
    tab
}

#[test]
fn a_game_is_rated_once_it_is_finished_and_undo_or_a_link_with_moves_leaves_it_out() {
    let mut tab = Tab::at("board=ultimate&vs=easy");
    tab.play(&[55]);
    assert_eq!(rating(&tab), None);
    play_out(&mut tab);
    let rated = curve(&tab);
    assert_eq!(rated.len(), 1);

    tab.press("Play again");
    tab.play(&[55]);
    tab.intend(Intent::Undo);
    play_out(&mut tab);
    tab.follow("board=ultimate&vs=easy&moves=55,51");
    play_out(&mut tab);
    assert_eq!((curve(&tab), tab.history().len()), (rated, 3));
}

#[test]
fn only_results_that_count_against_the_computer_on_that_board_are_rated() {
    let unrated = [
        "ultimate hard x x-won once 9 help=on",
        "ultimate hard x x-won linked 9",
        "ultimate hard x x-won replay 9",
        "ultimate hard x x-won stand-in 9",
        "ultimate hard x x-won carried 9",
        "ultimate hard x unfinished once 9",
        "ultimate friend x x-won once 9",
        "ultimate apart x x-won once 9",
        "classic hard x x-won once 9",
    ];
    let totals = "@41 carried 77 0 ultimate hard 20 0 0 win 20 names=,\nend\n";
    let tab = restored(&[&backup(1, &unrated).replace("end\n", totals)]);
    let records = tab.state.records();
    assert_eq!((records.games().count(), records.imported_totals().count()), (9, 1));
    assert_eq!(rating(&tab), None);

    let after = |game| curve(&restored(&[&backup(1, &[game])]));
    assert_eq!(after("ultimate easy o o-won once 9"), [700]);
    assert_eq!(after("ultimate easy o x-won once 9 resigned=on"), [266]);
}

#[test]
fn two_devices_games_give_one_curve_whichever_is_restored_first_and_however_often() {
    let phone = backup(30, &["ultimate easy x x-won once 9", "ultimate hard x o-won once 20"]);
    let tablet = backup(4, &["ultimate medium x o-won once 9", "ultimate hard x x-won once 15"]);
    let both = curve(&restored(&[&phone, &tablet]));
    assert_eq!(curve(&restored(&[&tablet, &phone, &tablet])), both);
    let rises = Vec::from_iter(both.windows(2).map(|pair| pair[1] > pair[0]));
    assert_eq!(rises, [true, true, false], "the order is by time, and then by id");
}

#[test]
fn each_player_has_their_own_rating_until_two_are_made_one() {
    let mut tab = Tab::at("board=ultimate&vs=easy");
    play_out(&mut tab);
    tab.restore_files(&[&backup(1, &["ultimate hard x x-won once 9"])], RestoreFor::Oneself);
    assert_eq!(curve(&tab).len(), 1);
    tab.say_same(true);
    assert_eq!(curve(&tab).len(), 2);
}

#[test]
fn a_rating_outlasts_a_reset_a_deletion_making_room_and_a_move_to_another_device() {
    let mut tab = Tab::at("board=ultimate&vs=easy");
    for _ in 0..2 {
        play_out(&mut tab);
        tab.press("Play again");
    }
    let before = curve(&tab);
    for label in ["History", "Reset score", "Delete"] {
        tab.press(label);
    }
    assert_eq!((curve(&tab), tab.score(), before.len()), (before.clone(), [0; 3], 2));
    tab.make_room();
    assert_eq!((curve(&tab), rating(&tab).unwrap().dates), (before.clone(), [None; 2]));
    assert_eq!(curve(&restored(&[&tab.backup(BackupScope::Player)])), before);
}

#[test]
fn the_suggested_game_is_against_the_level_that_suits_and_is_rated() {
    let mut tab = restored(&[&backup(1, &["ultimate easy x x-won once 9"; 3])]);
    let setup = rating(&tab).unwrap().suited_game();
    assert_eq!((setup.opponent, setup.you), (Opponent::Computer(Level::Medium), Mark::O));
    tab.intend(Intent::Game(GameIntent::Start(setup)));
    play_out(&mut tab);
    assert_eq!(curve(&tab).len(), 4);
}

#[test]
fn each_deep_board_has_a_rating_of_its_own() {
    let tab =
        restored(&[&backup(1, &["ultimate easy x o-won once 9", "15x15 easy x x-won once 9"])]);
    let points = |kind| Some(tab.state.records().rating(kind)?.latest().points());
    assert_eq!([Kind::Ultimate, Kind::Gomoku].map(points), [Some(266), Some(700)]);
}
