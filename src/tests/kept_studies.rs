//! Studies and half-made positions, as records of a player.

use super::{Memory, Tab};
use crate::formats::word;
use crate::persistence::Storage;
use crate::records::BackupScope;
use crate::store::study::{EditorIntent, Study, StudyIntent, deleted_studies, studies};
use crate::store::{Activity, Intent, Page, PositionIntent};

fn text(study: &Study) -> String {
    Vec::from_iter(study.lines().iter().map(|line| word::moves(line.moves()))).join(" ")
}

/// Each study on Learn, as its lines.
fn listed(tab: &Tab) -> Vec<String> {
    studies(tab.state.records()).iter().map(text).collect()
}

fn latest(tab: &Tab) -> u32 {
    studies(tab.state.records())[0].id
}

/// A study with the lines 1,5 and 1,2,3, in the second of which it stands.
fn with_a_variation() -> Tab {
    let mut tab = Tab::at("position=X../.../...&moves=5");
    tab.intend(Intent::Undo);
    tab.play(&[2, 3]);
    tab
}

#[test]
fn each_player_has_their_own_studies_and_none_is_dropped() {
    let mut tab = with_a_variation();
    tab.add_player("Blue");
    assert!(listed(&tab).is_empty());
    for square in 1..=9 {
        tab.follow(&format!("position=.../.../...&moves={square}"));
    }
    tab.reload();
    assert_eq!(listed(&tab), ["9", "8", "7", "6", "5", "4", "3", "2", "1"]);
    tab.switch_to("Me");
    assert_eq!(listed(&tab), ["1,5 1,2,3"]);
}

#[test]
fn a_study_comes_with_a_backup_and_opens_where_it_was_left() {
    let mut tab = with_a_variation();
    tab.intend(Intent::Undo);
    let mut phone = Tab::new();
    phone.restore(&tab.backup(BackupScope::Player));
    phone.intend(Intent::Study(StudyIntent::Resume(latest(&phone))));
    assert_eq!((listed(&phone), phone.picture().as_str()), (listed(&tab), "XO./.../..."));
}

#[test]
fn two_tabs_in_one_study_keep_each_others_variations() {
    let mut one = with_a_variation();
    let mut other = Tab::over(&one.shared);
    for (tab, square) in [(&mut one, 7), (&mut other, 8)] {
        tab.intend(Intent::Jump(1));
        tab.play(&[square]);
    }
    one.reload();
    let mut lines = Vec::from_iter(text(one.state.study.current()).split(' ').map(str::to_owned));
    lines.sort();
    assert_eq!(lines, ["1,2,3", "1,5", "1,7", "1,8"]);
}

#[test]
fn the_same_game_opened_twice_is_one_study() {
    let mut tab = with_a_variation();
    tab.press("Play");
    tab.follow("position=X../.../...&moves=5");
    assert_eq!((listed(&tab), tab.picture().as_str()), (vec!["1,5 1,2,3".into()], "X../.O./..."));
}

#[test]
fn a_deleted_variation_comes_back_at_once_or_on_a_later_visit() {
    let mut tab = with_a_variation();
    tab.intend(Intent::Study(StudyIntent::DeleteVariation));
    assert_eq!(listed(&tab), ["1,5"]);
    tab.press("Bring it back");
    assert_eq!((listed(&tab), tab.picture().as_str()), (vec!["1,5 1,2,3".into()], "XOX/.../..."));

    tab.intend(Intent::Study(StudyIntent::DeleteVariation));
    tab.reload();
    assert_eq!(listed(&tab), ["1,5"]);
    tab.intend(Intent::Study(StudyIntent::UndeleteVariation));
    assert_eq!(listed(&Tab::over(&tab.shared)), ["1,5 1,2,3"]);
}

#[test]
fn a_deleted_study_leaves_the_board_and_comes_back_as_it_last_was() {
    let mut tab = with_a_variation();
    tab.intend(Intent::Study(StudyIntent::DeleteVariation));
    tab.play(&[9]);
    tab.press("Learn");
    let id = latest(&tab);
    tab.intend(Intent::Study(StudyIntent::Delete(id)));
    assert_eq!((tab.state.activity(), tab.state.navigation.page()), (Activity::Game, Page::Learn));
    tab.reload();
    assert_eq!((listed(&tab).len(), deleted_studies(tab.state.records()).len()), (0, 1));
    tab.intend(Intent::Study(StudyIntent::Undelete(id)));
    assert_eq!(listed(&tab), ["1,5 1,9"]);
}

#[test]
fn a_half_made_position_outlasts_leaving_a_reload_and_changing_another() {
    let mut tab = Tab::new();
    tab.intend(Intent::Editor(EditorIntent::Open));
    tab.play(&[1, 2, 3]);
    tab.press("Play");
    tab.reload();
    tab.intend(Intent::Editor(EditorIntent::Open));
    assert_eq!(tab.picture(), "XXX/.../...");

    tab.follow("position=.../.X./...");
    tab.intend(Intent::Position(PositionIntent::Edit));
    tab.press("Undo");
    assert_eq!(tab.picture(), "XXX/.../...");
    tab.add_player("Blue");
    tab.intend(Intent::Editor(EditorIntent::Open));
    assert_eq!(tab.picture(), ".../.../...");
}

#[test]
fn format_3s_studies_go_to_whoever_was_playing_once_even_with_no_room() {
    for quota in [None, Some(0)] {
        let shared = Memory::default();
        let with_lines = "classic 1,2,3 from=1 2 off lines=1,5;1,2,3";
        shared.set("noughts2.studies", Some(&format!("{with_lines}\nultimate 55,51 2 on of=77\n")));
        let game = "9 classic medium x off - 0 unfinished once 0 20812 off -";
        shared.set("noughts2.desk", Some(&format!("later player=41 {game} study {with_lines}")));
        shared.set("noughts2 player 41", Some("41 cat 1 0 1798000500 name=Red"));
        shared.quota.set(quota);
        let mut tab = Tab::over(&shared);
        assert_eq!(listed(&tab), ["1,5 1,2,3", "55,51"]);
        assert_eq!(tab.picture(), "XO./.../...");

        shared.quota.set(None);
        tab.intend(Intent::Study(StudyIntent::Delete(77)));
        tab.switch_to("Me");
        tab.reload();
        assert!(listed(&tab).is_empty());
        tab.switch_to("Red");
        assert_eq!(listed(&tab), ["1,5 1,2,3"]);
    }
}
