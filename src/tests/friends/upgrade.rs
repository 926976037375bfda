//! Games that were begun in format 3. The two fixtures are all that two browsers had stored after
//! three live games and two moves of a fourth, with a game by link on the side.

use super::*;
use crate::persistence::Storage;

const HOST: &str = include_str!("../../../tests/fixtures/host-v3.txt");
const GUEST: &str = include_str!("../../../tests/fixtures/guest-v3.txt");
const INVITATION: &str = "#board=classic&vs=live&you=o&topic=7ba80902f5f8e9596fe8d9022cf0f7ba";
/// The host's last link in the other game, which the guest has yet to open.
const MOVE_BY_LINK: &str = "#board=4x4&vs=apart&game=634881215&you=o&moves=6,7,11";

fn opened(fixture: &str) -> Tab {
    let storage = Memory::default();
    for (key, text) in fixture.lines().filter_map(|line| line.split_once('\t')) {
        storage.set(key, Some(text));
    }
    Tab::over(&storage)
}

fn upgraded([host, guest]: [&str; 2]) -> World {
    let mut world = World::new();
    world.replace(RED, opened(host));
    world.replace(BLUE, opened(guest));
    world.run(1);
    world
}

#[test]
fn a_live_game_goes_on_with_its_score() {
    let mut world = upgraded([HOST, GUEST]);
    assert_eq!((world[RED].score(), world[BLUE].score()), ([2, 0, 1], [1, 0, 2]));
    world[BLUE].follow(INVITATION);
    world.play(&[9, 2, 8, 3]);
    assert_eq!((world[RED].score(), world[BLUE].score()), ([3, 0, 1], [1, 0, 3]));
    assert!(!world[RED].shared.copy().keys().any(|key| key.contains("room")));
}

#[test]
fn a_rematch_that_was_asked_for_is_still_on_offer() {
    let round = "3 o classic 5,1 off off off off";
    let host = HOST.replace(round, "3 o classic 5,1 on off on off");
    let mut world = upgraded([&host, GUEST]);
    world[BLUE].says("Red resigned. You win! Red wants to play again.");
    world[BLUE].press("Play again");
    world.run(1);
    world.play(&[5]);
    assert_eq!((world[BLUE].picture().as_str(), world[BLUE].score()), (".../.X./...", [2, 0, 2]));
}

#[test]
fn an_old_backup_brings_the_friend_and_the_score() {
    let lines = GUEST.lines().filter_map(|line| line.strip_prefix("noughts2 "));
    let records: String = lines
        .filter(|it| !it.starts_with("player"))
        .map(|it| it.replace('\t', " ") + "\n")
        .collect();
    let mut tab = Tab::new();
    tab.restore(&format!("noughts-and-crosses copy 3\n{records}end\n"));
    tab.open_friend();
    assert_eq!((tab.picture().as_str(), tab.score()), ("O../.X./...", [1, 0, 2]));
}

#[test]
fn removing_a_friend_removes_the_room_that_they_came_from() {
    let mut tab = opened(HOST);
    tab.tell(FriendsIntent::Remove(tab.friend().topic()));
    tab.reload();
    assert_eq!(tab.friend_list().len(), 0);
}

#[test]
fn an_invitation_that_nobody_had_opened_can_still_be_joined() {
    let room = HOST.lines().find(|line| line.contains(" room ")).unwrap();
    let words: Vec<&str> = room.split(' ').collect();
    let (start, secret) = (words[..3].join(" "), words[words.len() - 1]);
    let game = "noughts2 game 2459666871 2166136261\tclassic apart x off - 0 unfinished once 1798714952 20818";
    let mut world =
        upgraded([&format!("{start} , 0 x classic - off off off off off on {secret}\n{game}"), ""]);
    world[BLUE].join(&format!("{INVITATION}&from=Red"), "Blue");
    world.run(5);
    world[RED].open_friend();
    world.play(&[5]);
    assert_eq!(world[BLUE].friend_list(), ["Red yours Your turn."]);
    assert_eq!([world[RED].history(), world[BLUE].history()], [["classic 5"]; 2]);
}

#[test]
fn a_game_by_link_goes_on_and_becomes_a_friend() {
    let mut world = upgraded([HOST, GUEST]);
    world[RED].resume(4);
    world[BLUE].follow(MOVE_BY_LINK);
    world[BLUE].play(&[1]);
    let link = world[BLUE].share();
    world[RED].join(&link, "Red");
    world[RED].play(&[16]);
    world.run(1);
    for tab in [&world[RED], &world[BLUE]] {
        assert_eq!((tab.history()[0].as_str(), tab.history().len()), ("4x4 6,7,11,1,16", 5));
        assert_eq!(tab.friend_list().len(), 2);
    }
}

#[test]
fn if_both_send_a_new_link_for_a_game_by_link_they_still_become_one_friend() {
    for _ in 0..8 {
        let (mut red, mut blue) = (opened(HOST), opened(GUEST));
        red.resume(4);
        blue.follow(MOVE_BY_LINK);
        blue.play(&[1]);
        let open = |tab: &mut Tab, link: &str| {
            tab.follow(link);
            tab.tell(FriendsIntent::Join(Name::default()));
        };
        let (from_red, from_blue) = (red.share(), blue.share());
        open(&mut red, &from_blue);
        open(&mut blue, &from_red);
        red.play(&[16]);
        open(&mut blue, &red.share());
        blue.play(&[2]);
        open(&mut red, &blue.share());
        open(&mut red, &from_blue);
        open(&mut blue, &from_red);
        assert_eq!(red.friend().topic(), blue.friend().topic());
        for tab in [&red, &blue] {
            assert_eq!(
                (tab.history()[0].as_str(), tab.friend_list().len()),
                ("4x4 6,7,11,1,16,2", 2)
            );
        }
    }
}
