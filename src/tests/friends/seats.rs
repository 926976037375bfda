//! Watching, and a seat that moves to another device.

use super::*;
use crate::records::BackupScope;
use crate::records::friend::Role;

#[test]
fn a_third_person_watches_sends_nothing_and_sees_the_score() {
    let (mut world, invitation) = World::of_friends();
    world[GREEN].join(&invitation, "Green");
    world.run(1);
    world[GREEN].play(&[9]);
    world[GREEN].says("you are watching");
    world.play(&X_WINS);
    world.rematch();
    world.play(&[1, 4, 2, 5, 9, 6]);
    world.reopen(GREEN);
    world[GREEN].says("Red wins!");
    assert_eq!(world[GREEN].friend_list(), ["Red v Blue none You are watching."]);
    assert_eq!((world[GREEN].score(), world[GREEN].history().len()), ([2, 0, 0], 0));
    assert_eq!((world.clients[GREEN].posts, world[RED].remedies().len()), (0, 0));
}

#[test]
fn of_two_who_join_while_the_host_is_away_the_first_gets_the_seat() {
    let mut world = World::new();
    world[RED].follow("#vs=live&you=o");
    let invitation = world[RED].share();
    world.close(RED);
    for (index, name, square) in [(BLUE, "Blue", 5), (GREEN, "Green", 1)] {
        world[index].join(&invitation, name);
        world[index].play(&[square]);
        world.run(1);
    }
    world.reopen(RED);
    world.run(1);
    world[RED].says("Green asks for Blue’s seat.");
    world[RED].press("Refuse");
    world.reopen(RED);
    world.run(1);
    assert_eq!(world[RED].remedies().len(), 0);
    world[GREEN].says("you are watching");
    assert!([RED, BLUE, GREEN].iter().all(|&index| world[index].picture() == ".../.X./..."));
    assert_eq!([RED, BLUE, GREEN].map(|index| world[index].history().len()), [1, 1, 0]);
}

#[test]
fn either_seat_moves_to_another_device_when_the_other_player_allows_it() {
    for (role, mover, stayer) in [(Role::Guest, BLUE, RED), (Role::Host, RED, BLUE)] {
        let (mut world, invitation) = World::of_friends();
        world.play(&X_WINS);
        world.rematch();
        world.play(if mover == BLUE { &[5, 1] } else { &[5] });
        let score = world[mover].score();

        world[GREEN].join(&invitation, "");
        world.run(1);
        world[GREEN].tell(FriendsIntent::AskForSeat(role));
        world[GREEN].play(&[9]);
        world.run(1);
        world[stayer].says("asks to play on another device.");
        assert!(!world[stayer].history()[0].contains('9'));
        world[stayer].press("Allow");
        world.run(1);
        world[mover].says("you are watching");
        world[stayer].play(&[3]);
        world.reopen(stayer);
        world.run(1);
        assert_eq!(world[stayer].remedies().len(), 0);
        assert!(world[GREEN].history()[0].ends_with("9,3") && world[GREEN].score() == score);
    }
}

#[test]
fn with_no_relay_a_move_from_another_browser_needs_no_extra_link() {
    let [mut red, mut in_chat_app, mut in_browser] = [(); 3].map(|()| Tab::new());
    red.invite("Red");
    red.play(&[5]);
    in_chat_app.join(&red.share(), "Blue");
    in_chat_app.play(&[1]);
    red.follow(&in_chat_app.share());
    red.play(&[9]);
    in_browser.join(&red.share(), "Blue");
    in_browser.play(&[3]);
    red.follow(&in_browser.share());
    red.press("Allow");
    red.play(&[2]);
    in_browser.follow(&red.share());
    assert_eq!(in_browser.picture(), "OXO/.X./..X");
    in_browser.says("Your turn.");
}

#[test]
fn a_watcher_who_restores_their_seat_can_move_again() {
    let (mut world, invitation) = World::of_friends();
    let backup = world[BLUE].backup(BackupScope::Player);
    world.close(BLUE);
    world.play(&[1]);
    world[GREEN].restore(
        &backup.lines().filter(|it| !it.contains("friend")).collect::<Vec<_>>().join("\n"),
    );
    world[GREEN].join(&invitation, "Blue");
    world.run(1);
    world[GREEN].says("watching");
    world[GREEN].restore(&backup);
    world.run(1);
    world[GREEN].play(&[5]);
    world.run(1);
    assert_eq!(world[RED].picture(), "X../.O./...");
}
