//! Whose records a backup's become, and joining two players into one.

use super::{ALL, earn, earned};
use crate::records::{BackupScope, RestoreFor, Setting};
use crate::store::players::{PlayersIntent, Question};
use crate::store::settings::SettingsIntent;
use crate::store::{Dialog, Intent};
use crate::tests::Tab;

fn backup_of(name: &str) -> String {
    let mut tab = Tab::new();
    tab.rename(name);
    tab.intend(Intent::Settings(SettingsIntent::Toggle(Setting::Sound)));
    earn(&mut tab);
    tab.backup(BackupScope::Player)
}

fn separate(tab: &mut Tab) {
    tab.intend(Intent::Players(PlayersIntent::Separate(tab.state.records().joins()[0])));
}

#[test]
fn a_new_device_becomes_whoever_is_restored_named_or_not_and_takes_their_settings() {
    for (name, shown) in [("Red", "Red"), ("", "Me")] {
        let mut phone = Tab::new();
        phone.restore(&backup_of(name));
        assert_eq!(phone.state.navigation.dialog(), None);
        phone.reload();
        assert_eq!((earned(&mut phone), phone.players()), (ALL, vec![shown.into()]));
        assert!(phone.state.common.is_on(Setting::Sound));
    }
}

#[test]
fn someone_who_has_named_themselves_on_a_new_phone_is_asked_and_becomes_one_player() {
    let (copy, mut phone) = (backup_of("Red"), Tab::new());
    phone.rename("Red");
    phone.restore(&copy);
    assert!(phone.history().is_empty());
    phone.say_same(true);
    phone.reload();
    assert_eq!((earned(&mut phone), phone.players()), (ALL, vec!["Red".into()]));
    phone.restore(&copy);
    phone.says("here already");

    let mut third = Tab::new();
    phone.follow("board=4x4&vs=friend&moves=6");
    third.restore(&phone.backup(BackupScope::Player));
    assert_eq!((third.history(), third.players()), (phone.history(), vec!["Red".into()]));
    let mut teacher = Tab::new();
    teacher.restore_files(&[&phone.backup(BackupScope::Player)], RestoreFor::Class);
    assert_eq!((teacher.class(), teacher.state.navigation.dialog()), (vec!["Red 3".into()], None));
}

#[test]
fn two_who_really_share_a_name_have_different_numbers_and_pictures() {
    let mut phone = Tab::new();
    phone.rename("Red");
    phone.restore(&backup_of("Red"));
    phone.say_same(false);
    assert_ne!(phone.player("Red").avatar, phone.player("Red (2)").avatar);
    assert_eq!(earned(&mut phone), [0; 5]);
    phone.switch_to("Red (2)");
    assert_eq!(earned(&mut phone), ALL);

    phone.seat(["Red", "Red (2)"], None);
    phone.play(&[5]);
    phone.switch_to("Red");
    assert_eq!(phone.history()[0], "classic 5");
}

#[test]
fn a_second_tap_does_not_answer_the_next_question() {
    let mut phone = Tab::new();
    phone.rename("Red");
    phone.restore(&backup_of("Red"));
    let question = Question::first(phone.state.records()).unwrap();
    for is_same in [false, true] {
        phone.intend(Intent::Players(PlayersIntent::Answer { question, is_same }));
    }
    assert_eq!(phone.players(), ["Red", "Red (2)"]);
}

#[test]
fn someone_elses_backup_is_kept_apart_with_no_question_and_no_change_of_setting() {
    let mut tab = Tab::at("vs=friend&moves=5");
    tab.rename("Blue");
    tab.restore(&backup_of("Red"));
    tab.says("under another player: Red.");
    assert_eq!((tab.state.navigation.dialog(), tab.history().len()), (None, 1));
    assert!(!tab.state.common.is_on(Setting::Sound));
}

#[test]
fn joining_can_be_undone_on_a_later_visit_and_each_gets_their_own_back() {
    let mut tab = Tab::at("board=4x4&vs=friend&moves=6");
    tab.add_player("Red");
    earn(&mut tab);
    let ids = ["Me", "Red"].map(|name| tab.player(name).id);
    tab.intend(Intent::Players(PlayersIntent::Join(ids)));
    tab.says("Now one player: Red.");
    assert_eq!((tab.players(), tab.history().len()), (vec!["Red".into()], 2));
    let joined = tab.backup(BackupScope::Everyone);
    for label in ["History", "Delete", "Delete", "Undo", "Undo"] {
        tab.press(label);
    }

    tab.reload();
    separate(&mut tab);
    tab.restore(&joined);
    assert_eq!(earned(&mut tab), ALL);
    tab.switch_to("Me");
    assert_eq!(tab.history(), ["4x4 6"]);
}

#[test]
fn another_tab_sees_a_join_at_once() {
    let mut tab = Tab::at("vs=friend&moves=5");
    let mut other = Tab::over(&tab.shared);
    other.add_player("Red");
    earn(&mut other);
    other.intend(Intent::Players(PlayersIntent::Join(["Me", "Red"].map(|it| other.player(it).id))));
    tab.catch_up();
    assert_eq!(tab.history().len(), 2);
    separate(&mut other);
    tab.catch_up();
    assert_eq!(tab.history(), ["classic 5"]);
}

#[test]
fn an_old_backup_with_no_identity_goes_to_whoever_has_its_games_and_otherwise_asks() {
    let mut tab = Tab::at("vs=friend&moves=1,4,2,5,3");
    let game = tab.shared.copy().into_iter().find(|(key, _)| key.contains(" game ")).unwrap();
    let line = format!("{} {}", game.0.trim_start_matches("noughts2 "), game.1);
    let copy = format!("noughts-and-crosses copy 3\n{line}\nstars win 2 earned\nend\n");
    tab.restore(&copy);
    assert_eq!((tab.class(), tab.state.navigation.dialog()), (vec!["Me 2".into()], None));

    let mut other = Tab::at("vs=friend&moves=5");
    other.restore(&copy);
    other.say_same(true);
    assert_eq!((other.class(), other.history().len()), (vec!["Me 2".into()], 2));
}

#[test]
fn a_question_that_is_lost_to_a_reload_waits_and_one_that_is_answered_does_not() {
    let (copy, mut phone) = (backup_of("Red"), Tab::new());
    phone.rename("Red");
    phone.restore(&copy);
    phone.reload();
    assert!(Question::first(phone.state.records()).is_some());
    phone.restore(&copy);
    phone.say_same(false);
    phone.restore(&copy);
    assert_ne!(phone.state.navigation.dialog(), Some(Dialog::SamePerson));
}

#[test]
fn a_teacher_with_a_class_does_not_become_a_nameless_pupil_even_from_history() {
    let mut teacher = Tab::new();
    teacher.intend(Intent::Players(PlayersIntent::AddClass("Red, Blue".into())));
    teacher.restore(&backup_of(""));
    teacher.say_same(false);
    assert_eq!(teacher.class(), ["Blue 0", "No name 3", "Red 0"]);
    assert!(!teacher.state.common.is_on(Setting::Sound));
}

#[test]
fn namesakes_keep_their_numbers_when_one_changes_their_picture() {
    let (copy, mut tab) = (backup_of("Red"), Tab::new());
    tab.add_player("Red");
    tab.restore(&copy);
    tab.say_same(false);
    tab.intend(Intent::Players(PlayersIntent::ChangePicture(crate::records::Shape::Boat)));
    tab.restore(&copy);
    assert_eq!(tab.class(), ["Red (2) 3", "Red 0"]);
}
