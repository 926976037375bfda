//! The list of friends, and knowing who is waiting.

use super::*;
use crate::records::friend::Role;
use crate::store::navigation::NavigationIntent;
use crate::store::players::PlayersIntent;

const BACK: Intent = Intent::Navigation(NavigationIntent::Back);

#[test]
fn someone_who_plays_the_computer_hears_of_a_join_a_move_and_a_result() {
    let mut world = World::new();
    let invitation = world[RED].invite("Red");
    world[RED].follow("#vs=easy&board=4x4");
    world[RED].play(&[6]);
    let own_game = world[RED].picture();
    assert_eq!(world[RED].waiting(), 0);

    world[BLUE].join(&invitation, "Blue");
    for (own, theirs) in [(1, 4), (2, 5), (9, 6)] {
        world.run(5);
        assert_eq!(world[RED].title(), "(1) Blue is waiting. Noughts & Crosses");
        world[RED].open_friend();
        world[RED].play(&[own]);
        world[RED].intend(BACK);
        world.run(5);
        assert_eq!((world[RED].picture(), world[RED].waiting()), (own_game.clone(), 0));
        world[BLUE].play(&[theirs]);
    }
    world.run(5);
    world.skip_days(1);
    world.reopen(RED);
    assert_eq!(
        (world[RED].waiting(), world[RED].friend_list()),
        (1, vec!["Blue none Blue wins!".into()])
    );
    assert_eq!(world[RED].history()[0], "classic 1,4,2,5,9,6");
    world[RED].open_friend();
    assert_eq!(world[RED].waiting(), 0);
}

#[test]
fn a_puzzle_is_left_alone_and_back_returns_to_it() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    world[RED].follow("#moves=1,4,2,5&puzzle=1");
    world[BLUE].tell(FriendsIntent::Resign);
    world.run(1);
    assert_eq!((world[RED].state.board.ending(), world[RED].waiting()), (None, 1));
    world[RED].open_friend();
    world[RED].says("You win!");
    world[RED].intend(BACK);
    assert_eq!(world[RED].task(), "open");
}

#[test]
fn a_friend_who_is_put_away_is_quiet_until_they_move() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    world.close(BLUE);
    world[RED].press("Put away");
    assert_eq!(world[RED].friend_list(), ["Blue theirs Put away."]);
    assert!(world[RED].state.friend_game().is_none());
    world.reopen(BLUE);
    world.run(5);
    assert_eq!(world[RED].waiting(), 0);
    world[BLUE].play(&[1]);
    world.run(1);
    assert_eq!(world[RED].friend_list(), ["Blue yours Your turn."]);
    assert_eq!(world[RED].waiting(), 1);
}

#[test]
fn a_nickname_stays_on_the_device_and_removing_a_friend_removes_the_keys_in_every_tab() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    let topic = world[RED].friend().topic();
    world[RED].tell(FriendsIntent::Rename {
        topic,
        theirs: Name::new("Navy"),
        own: Name::new("Red"),
    });
    world.play(&[1, 9]);
    world[RED].says("Navy’s turn.");
    assert!(!format!("{:?}", world.cache).contains("Navy"));

    let mut other_tab = Tab::over(&world[RED].shared);
    world[RED].tell(FriendsIntent::Remove(topic));
    other_tab.catch_up();
    assert!(other_tab.state.friend_game().is_none());
    assert!(!world[RED].shared.copy().keys().any(|key| key.contains("friend")));
    assert_eq!(world[RED].history(), ["classic 5,1,9"]);
    assert_eq!(world[RED].state.friends.connection().subscription(), None);
}

#[test]
fn each_player_of_a_device_has_their_own_friends() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    world[RED].add_player("Pink");
    world.run(1);
    world[BLUE].play(&[1]);
    world.run(1);
    assert_eq!((world[RED].friend_list().len(), world[RED].history().len()), (0, 0));
    world[RED].switch_to("Red");
    world.run(1);
    assert_eq!((world[RED].picture().as_str(), world[RED].waiting()), ("O../.X./...", 1));
}

#[test]
fn a_friends_move_does_not_bring_back_a_player_who_was_removed_in_another_tab() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    let mut other_tab = Tab::over(&world[RED].shared);
    other_tab.add_player("Pink");
    other_tab.switch_to("Red");
    other_tab.intend(Intent::Players(PlayersIntent::Remove));
    world[RED].catch_up();
    world[BLUE].play(&[1]);
    world.run(5);
    assert_eq!(world[RED].players(), ["Pink"]);
}

#[test]
fn two_players_who_are_joined_and_separated_each_keep_their_friends_and_their_seats() {
    let (mut world, _) = World::of_friends();
    let invitation = world[RED].invite("Red");
    let tab = &mut world[RED];
    tab.add_player("Pink");
    tab.join(&invitation, "Pink");
    let mut link = tab.share();
    for name in ["Red", "Pink"] {
        tab.switch_to(name);
        tab.follow(&link);
        link = tab.share();
    }
    let ids = ["Red", "Pink"].map(|name| tab.player(name).id);
    tab.state.common.records.set_joined(ids, true);
    assert_eq!(tab.friend_list().len(), 2);
    tab.press("Call off");
    tab.state.common.records.set_joined(ids, false);
    let roles =
        ids.map(|id| Vec::from_iter(tab.state.records().of(id).friends().map(Friend::role)));
    assert_eq!(roles, [vec![Role::Host; 2], vec![Role::Guest]]);
}

#[test]
fn the_game_of_a_friend_who_was_removed_can_be_looked_at_and_brings_nobody_back() {
    let (mut world, _) = World::of_friends();
    world.play(&[5, 1]);
    let topic = world[RED].friend().topic();
    world[RED].tell(FriendsIntent::Remove(topic));
    world[RED].resume(0);
    world[RED].play(&[9]);
    world[RED].reload();
    world[RED].says("no longer has this friend");
    assert_eq!((world[RED].picture().as_str(), world[RED].friend_list().len()), ("O../.X./...", 0));
    assert_eq!(world[RED].suggestions(), ["New game"]);
}

#[test]
fn a_seat_that_storage_had_no_room_for_is_said_to_be_lost_after_a_reload() {
    let (mut red, mut blue) = (Tab::new(), Tab::new());
    red.invite("Red");
    red.play(&[5]);
    blue.shared.quota.set(Some(0));
    blue.join(&red.share(), "Blue");
    blue.reload();
    blue.says("Open a link of theirs to go on.");
    assert!(blue.friend_list().is_empty());
}

#[test]
fn a_player_who_hands_the_device_over_is_no_longer_here() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    world[RED].says("They are here now.");
    world[BLUE].add_player("Green");
    world.run(2);
    assert!(!world[RED].said().contains("here now"), "{}", world[RED].said());
}

#[test]
fn the_list_says_when_the_page_has_stopped_listening() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    world[RED].follow("#vs=easy");
    world.skip_days(15);
    world.reopen(RED);
    assert_eq!(
        world[RED].friend_list(),
        ["Blue theirs Quiet for two weeks. Open it to look for a move."]
    );
}
