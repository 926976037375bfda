//! Players on one device.

mod model;
mod restoring;
mod two_people;

use super::Tab;
use crate::protocol::Lesson;
use crate::records::{BackupScope, FIRST_PLAYER, Shape};
use crate::store::players::PlayersIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::{Intent, Page, selectors};

const X_WINS: [usize; 5] = [1, 4, 2, 5, 3];

/// A game won, a lesson finished, a level climbed and the daily solved.
fn earn(tab: &mut Tab) {
    tab.follow("lesson=block");
    if tab.state.navigation.dialog().is_some() {
        tab.intend(Intent::Players(PlayersIntent::Switch(tab.state.records().owner())));
    }
    tab.do_block_lesson();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    tab.press("Harder");
    tab.follow("daily=today");
    while tab.task() == "open" {
        tab.play_hint();
    }
    tab.follow("vs=friend");
    tab.play(&X_WINS);
}

fn earned(tab: &mut Tab) -> [usize; 5] {
    tab.follow("vs=friend");
    let records = tab.state.records();
    let (stars, step) =
        (records.stars(Lesson::Block) as usize, records.puzzle_level().step().into());
    [tab.history().len(), tab.score()[0] as usize, stars, step, records.daily_streak(tab.today)]
}

const ALL: [usize; 5] = [1, 1, 3, 1, 1];

#[test]
fn each_player_has_their_own_of_everything() {
    let mut tab = Tab::new();
    earn(&mut tab);
    tab.add_player("Cat");
    tab.reload();
    assert_eq!(earned(&mut tab), [0; 5]);
    earn(&mut tab);
    tab.intend(Intent::Players(PlayersIntent::Switch(FIRST_PLAYER)));
    assert_eq!(earned(&mut tab), ALL);
    tab.add_player(" cAT ");
    tab.says("cAT plays here already.");
    assert_eq!((earned(&mut tab), tab.players()), (ALL, vec!["Cat".into(), "Me".into()]));
}

#[test]
fn switching_keeps_the_page_and_finds_the_game_that_was_left() {
    let mut tab = Tab::at("board=4x4&vs=friend");
    tab.play(&[6]);
    tab.press("Learn");
    tab.add_player("Cat");
    assert_eq!((tab.state.navigation.page(), tab.picture().as_str()), (Page::Learn, ".../.../..."));
    assert!(!selectors::can_undo(&tab.state));
    tab.reload();
    tab.intend(Intent::Players(PlayersIntent::Switch(FIRST_PLAYER)));
    assert_eq!(tab.picture(), "..../.X../..../....");
}

#[test]
fn a_tab_whose_player_is_removed_in_another_is_told_and_playing_on_brings_them_back() {
    let mut busy = Tab::new();
    busy.rename("Red");
    busy.follow("lesson=block");
    let mut other = Tab::over(&busy.shared);
    other.add_player("Cat");
    other.switch_to("Red");
    other.intend(Intent::Players(PlayersIntent::Remove));
    busy.catch_up();
    busy.says("Removed in another tab: Red.");
    assert_eq!(
        (busy.remedies(), other.class()),
        (vec!["Bring me back".into()], vec!["Cat 0".into()])
    );
    busy.do_block_lesson();
    other.catch_up();
    assert!(!busy.said().contains("Removed"));
    assert_eq!(other.class(), ["Cat 0", "Red 3"]);
}

#[test]
fn one_name_typed_with_either_kind_of_accent_is_one_player() {
    let mut tab = Tab::new();
    tab.add_player("R\u{e9}d");
    tab.add_player("Re\u{301}d");
    assert_eq!(tab.players(), ["Me", "R\u{e9}d"]);
}

#[test]
fn renaming_and_removing_keep_everything() {
    let mut tab = Tab::new();
    tab.intend(Intent::Players(PlayersIntent::Remove));
    tab.says("only player");
    tab.add_player("Cat");
    earn(&mut tab);
    let cat = tab.state.records().owner();
    tab.intend(Intent::Players(PlayersIntent::Rename("<b>Kitten".into())));
    tab.intend(Intent::Players(PlayersIntent::ChangePicture(Shape::Fish)));
    tab.intend(Intent::Players(PlayersIntent::Remove));
    tab.reload();
    assert_eq!((earned(&mut tab), tab.players().len()), ([0; 5], 1));
    tab.intend(Intent::Players(PlayersIntent::Unremove(cat)));
    tab.intend(Intent::Players(PlayersIntent::Rename("<B>kitten".into())));
    tab.says("Another player is called");
    tab.add_player("\u{202E} ");
    tab.says("Type a name first.");
    tab.intend(Intent::Players(PlayersIntent::Switch(cat)));
    assert_eq!(earned(&mut tab), ALL);
}

#[test]
fn a_copy_holds_one_player_or_all_and_never_makes_a_second_of_anyone() {
    let mut tab = Tab::new();
    tab.intend(Intent::Players(PlayersIntent::Rename("Cat".into())));
    earn(&mut tab);
    let cat = tab.backup(BackupScope::Player);
    tab.intend(Intent::Players(PlayersIntent::Rename("Kitten".into())));
    tab.add_player("Dog");
    let (dog, everyone) = (tab.backup(BackupScope::Player), tab.backup(BackupScope::Everyone));
    assert!(!dog.contains("game") && !dog.contains("Kitten"));

    let mut other = Tab::new();
    other.restore(&cat);
    assert_eq!(earned(&mut other), ALL, "a new device turns to the player who arrives");
    for copy in [&everyone, &cat, &dog, &everyone] {
        other.restore(copy);
    }
    assert_eq!(other.players(), ["Dog", "Kitten"]);
    tab.restore(&other.backup(BackupScope::Everyone));
    tab.says("here already");
}

#[test]
fn a_picture_with_no_name_comes_back_from_a_copy() {
    let (mut tab, mut other) = (Tab::new(), Tab::new());
    tab.intend(Intent::Players(PlayersIntent::ChangePicture(Shape::Fish)));
    other.restore(&tab.backup(BackupScope::Player));
    assert_eq!(other.state.records().current_player().avatar.shape, Shape::Fish);
}

#[test]
fn a_player_who_is_brought_back_can_be_told_from_a_namesake() {
    let mut tab = Tab::new();
    tab.add_player("Cat");
    let first = tab.state.records().current_player();
    tab.intend(Intent::Players(PlayersIntent::Remove));
    tab.add_player("Cat");
    assert_ne!(tab.state.records().current_player().avatar, first.avatar);
}

#[test]
fn restore_says_whose_the_records_are_if_they_are_not_the_current_players() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&X_WINS);
    let copy = tab.backup(BackupScope::Player);
    tab.add_player("Cat");
    tab.restore(&copy);
    tab.says("under another player: Me.");
}
