//! Storage that is damaged, full, blocked, or likely to be forgotten.

use super::{Memory, Tab, english};
use crate::formats::backup;
use crate::persistence::Storage;
use crate::protocol::Day;
use crate::records::BackupScope;
use crate::store::history::HistoryIntent;
use crate::store::players::PlayersIntent;
use crate::store::{Dialog, Event, Intent};

const OFFER: &str = "could forget your games";

fn win(tab: &mut Tab, games: usize) {
    tab.follow("vs=friend");
    for _ in 0..games {
        tab.play(&[1, 4, 2, 5, 3]);
        tab.press("New game");
    }
}

fn fill(tab: &mut Tab) {
    tab.shared.quota.set(Some(tab.shared.size()));
    tab.play(&[5]);
}

/// Cuts short the first record whose key has this in it.
fn damage(shared: &Memory, part_of_key: &str) {
    let (key, text) = shared.copy().into_iter().find(|it| it.0.contains(part_of_key)).unwrap();
    shared.set(&key, Some(&text[..12]));
}

#[test]
fn damage_is_reported_once_whatever_link_the_visit_begins_with() {
    for link in
        ["vs=easy", "moves=5", "lesson=win", "daily=today", "board=7x7", "vs=apart", "lang=en"]
    {
        let mut tab = Tab::new();
        win(&mut tab, 1);
        damage(&tab.shared, " game ");
        let mut visit = Tab::over(&tab.shared);
        visit.follow(link);
        visit.says("Damaged records: 1.");
        visit.press("History");
        assert!(!(visit.said() + &Tab::over(&tab.shared).said()).contains("Damaged"), "{link}");
    }
}

#[test]
fn a_player_whose_own_record_is_damaged_or_was_never_stored_has_a_stand_in_name() {
    let mut damaged = Tab::new();
    damaged.add_player("Red");
    win(&mut damaged, 1);
    damage(&damaged.shared, &format!("player {}", damaged.player("Red").id));

    let mut unstored = Tab::new();
    unstored.add_player("Red");
    unstored.shared.set(&format!("noughts2 player {}", unstored.player("Red").id), None);
    unstored.reload();
    win(&mut unstored, 1);

    for mut tab in [damaged, unstored] {
        tab.switch_to("Me");
        tab.reload();
        assert_eq!(tab.players(), ["Me", "No name"]);
        tab.switch_to("No name");
        tab.rename("Red");
        let mut phone = Tab::new();
        phone.restore(&tab.backup(BackupScope::Player));
        assert_eq!((phone.players(), phone.history().len()), (vec!["Red".into()], 1));
    }
}

#[test]
fn make_room_asks_first_and_clears_nothing_until_the_browser_has_a_backup() {
    let mut tab = Tab::new();
    win(&mut tab, 30);
    fill(&mut tab);
    assert_eq!(tab.remedies(), ["Save a copy", "Make room"]);
    tab.press("Make room");
    assert_eq!(tab.state.navigation.dialog(), Some(Dialog::MakeRoom));
    tab.intend(Intent::History(HistoryIntent::MakeRoom));
    tab.hear(Event::BackupOffered(None));
    tab.intend(Intent::History(HistoryIntent::SaveBackup(BackupScope::Player)));
    tab.hear(Event::BackupOffered(Some(31)));
    assert_eq!(tab.history().len(), 31);

    let copy = tab.make_room();
    assert!(!tab.said().contains("being saved"), "{}", tab.said());
    let mut later = Tab::over(&tab.shared);
    assert_eq!((later.history().len(), later.score()), (11, [30, 0, 0]));
    later.shared.quota.set(None);
    later.restore(&copy);
    assert_eq!((later.history().len(), later.score()), (31, [30, 0, 0]));
}

#[test]
fn make_room_frees_other_players_games_and_all_that_a_removed_player_had() {
    let mut tab = Tab::new();
    tab.add_player("Red");
    win(&mut tab, 2);
    let red = tab.player("Red").id;
    tab.intend(Intent::Players(PlayersIntent::Remove));
    tab.add_player("Blue");
    win(&mut tab, 3);
    tab.switch_to("Me");
    fill(&mut tab);
    let clearing = tab.state.records().clearing(0);
    assert_eq!((clearing.oldest_games.len(), clearing.removed_players[0].id), (3, red));

    let copy = tab.make_room();
    assert!(!tab.said().contains("being saved"), "{}", tab.said());
    assert!(tab.shared.keys().iter().all(|key| !key.contains(&format!("@{red}"))));
    tab.shared.quota.set(None);
    tab.restore(&copy);
    tab.intend(Intent::Players(PlayersIntent::Unremove(red)));
    for (name, games) in [("Red", 2), ("Blue", 3), ("Me", 1)] {
        tab.switch_to(name);
        assert_eq!(tab.history().len(), games, "{name}");
    }
}

#[test]
fn make_room_is_not_offered_where_it_cannot_help() {
    let mut blocked = Tab::new();
    win(&mut blocked, 2);
    blocked.shared.writes_left.set(Some(0));
    let mut filled_by_others = Tab::new();
    filled_by_others.shared.quota.set(Some(0));
    win(&mut filled_by_others, 2);
    for mut tab in [blocked, filled_by_others] {
        tab.play(&[5]);
        assert_eq!(tab.remedies(), ["Save a copy"]);
    }
}

#[test]
fn a_backup_is_offered_at_a_calm_moment_once_there_is_much_to_lose_and_then_rarely() {
    let mut tab = Tab::new();
    win(&mut tab, 29);
    tab.press("History");
    assert!(!tab.said().contains(OFFER));
    tab.press("Play");
    tab.play(&[1, 4, 2, 5]);
    assert!(!tab.said().contains(OFFER), "the 30th game is under way");
    tab.play(&[3]);
    tab.says(OFFER);
    assert_eq!(
        (tab.remedies(), tab.suggestions()[0].as_str()),
        (vec!["Save a copy".into()], "Play again")
    );

    for (days, is_offered) in [(0, false), (29, false), (1, true), (1, false)] {
        tab.today = Day(tab.today.0 + days);
        tab.reload();
        assert!(!tab.said().contains(OFFER));
        tab.press("History");
        assert_eq!(tab.said().contains(OFFER), is_offered);
    }
}

#[test]
fn a_backup_that_was_saved_or_restored_puts_the_offer_off() {
    let mut tab = Tab::new();
    win(&mut tab, 29);
    tab.intend(Intent::History(HistoryIntent::SaveBackup(BackupScope::Player)));
    tab.hear(Event::BackupOffered(Some(29)));
    win(&mut tab, 1);
    let mut phone = Tab::new();
    phone.today = Day(tab.today.0 + 90);
    phone.restore(&tab.backup(BackupScope::Player));
    for mut tab in [tab, phone] {
        tab.press("History");
        assert!(!tab.said().contains(OFFER), "{}", english(&tab.state.common.notices.all()));
    }
}

#[test]
fn the_files_of_two_tablets_have_different_names_even_for_one_list_of_pupils() {
    let name = |scope| {
        let mut tab = Tab::new();
        tab.intend(Intent::Players(PlayersIntent::AddClass("Red, Bl/ue, Green, Gold".into())));
        tab.switch_to("Gold");
        backup::file_name(tab.state.records(), scope, tab.today)
    };
    let (one, other) = (name(BackupScope::Everyone), name(BackupScope::Everyone));
    assert!(one != other && one.starts_with("noughts-and-crosses-Red-Blue-Green-"), "{one}");
    assert!(one.ends_with("-2026-12-25.txt"), "{one}");
    assert!(name(BackupScope::Player).starts_with("noughts-and-crosses-Gold-"));
}

#[test]
fn removing_a_player_whose_last_move_could_not_be_saved_keeps_the_moves_before_it() {
    let mut tab = Tab::new();
    tab.add_player("Red");
    let red = tab.player("Red").id;
    tab.follow("vs=friend");
    tab.play(&[1, 2]);
    fill(&mut tab);
    tab.intend(Intent::Players(PlayersIntent::Remove));
    assert_eq!(Tab::over(&tab.shared).state.records().of(red).history_len(), 1);
}
