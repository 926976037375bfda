//! What each is told of the other, what that costs, and a relay that fails.

use super::*;
use crate::games::Game;
use crate::records::BackupScope;
use crate::store::friends::Refusal;

#[test]
fn the_player_is_told_whether_the_friend_is_here_has_the_move_or_has_not_seen_it() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    world.run(10);
    world[RED].says("Blue’s turn. They are here now.");
    assert!(!world[RED].offers("Send by link"));
    world.close(BLUE);
    world[RED].says("They have your move.");

    world.reopen(BLUE);
    world.play(&[1]);
    world.clients[BLUE].is_open = false; // with no goodbye, as when a phone loses its signal
    world.play(&[9]);
    assert!(world[RED].offers("Send by link"));
    world.run(120);
    world[RED].says("They have not seen your move yet.");

    world.reopen(BLUE);
    world.run(1);
    world[RED].says("They are here now.");
    world[BLUE].follow("#vs=easy");
    world.run(1);
    world[RED].says("They have your move.");
}

#[test]
fn a_move_a_day_goes_on_by_link_when_the_relay_has_forgotten_it() {
    let (mut world, _) = World::of_friends();
    for (turn, square) in X_WINS.into_iter().enumerate() {
        let (mover, other) = (turn % 2, 1 - turn % 2);
        world.skip_days(1);
        world.reopen(mover);
        world[mover].play(&[square]);
        world.run(30);
        world.skip_days(1);
        world.reopen(mover);
        world[mover].says("not seen");
        world[mover].press("Send by link");
        let link = world[mover].link();
        world.skip_days(1);
        world.reopen(other);
        world[other].follow(&link);
    }
    assert_eq!((world[RED].score(), world[BLUE].score()), ([1, 0, 0], [0, 0, 1]));
}

#[test]
fn a_move_that_the_relay_forgot_is_sent_again_at_the_next_visit_whatever_is_on_the_board() {
    let (mut world, _) = World::of_friends();
    world.close(BLUE);
    world.play(&[5]);
    world[RED].follow("#vs=easy");
    world.skip_days(2);
    world.reopen(RED);
    world.run(1);
    world.reopen(BLUE);
    world.run(1);
    assert_eq!(world[BLUE].picture(), ".../.X./...");
}

#[test]
fn a_friend_who_connects_before_the_cache_has_the_move_still_gets_it() {
    for is_on_board in [true, false] {
        let (mut world, _) = World::of_friends();
        if !is_on_board {
            world[BLUE].follow("#vs=easy");
        }
        world.run(5);
        world.batch_ms = 1_500;
        world.close(BLUE);
        world[RED].play(&[5]);
        world.run(0);
        world.reopen(BLUE);
        world.run(if is_on_board { 1 } else { 15 });
        assert_eq!(world[BLUE].friend_list(), ["Red yours Your turn."]);
    }
}

#[test]
fn a_game_of_ultimate_costs_each_at_most_three_messages_for_two_moves_and_waiting_costs_none() {
    for seconds_a_move in [1, 10, 40] {
        let mut world = World::new();
        world[RED].follow("#board=ultimate&vs=live");
        let invitation = world[RED].share();
        world[BLUE].join(&invitation, "Blue");
        world.run(1);
        let mut moves = 0;
        while let Some(&square) = world[RED].state.shown_game().position().legal_moves().first() {
            world[moves % 2].send(Intent::Move(square));
            world.run(seconds_a_move);
            moves += 1;
        }
        let posts = [RED, BLUE].map(|index| world.clients[index].posts);
        assert!(posts.iter().all(|posts| posts * 2 <= moves / 2 * 3), "{posts:?} for {moves}");
        world.run(3_600);
        assert_eq!([RED, BLUE].map(|index| world.clients[index].posts), posts);
    }
}

#[test]
fn the_page_connects_only_once_an_invitation_is_out_and_until_two_quiet_weeks_have_passed() {
    let mut world = World::new();
    world[RED].follow("#vs=live");
    world[RED].play(&[5]);
    world.run(60);
    assert_eq!(world.clients[RED].subscriptions, 0);
    let invitation = world[RED].share();
    world[BLUE].join(&invitation, "Blue");
    world.run(1);

    let mut connects_after = |days: u32| {
        world.skip_days(days);
        world.reopen(RED);
        world.run(60);
        world[RED].state.friends.connection().subscription().is_some()
    };
    assert_eq!([13, 1].map(&mut connects_after), [true, false]);
    world[RED].open_friend();
    assert!(world[RED].state.friends.connection().subscription().is_some());
}

#[test]
fn one_subscription_hears_every_friend() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    let invitation = world[RED].invite("Red");
    world[GREEN].join(&invitation, "Green");
    world[BLUE].play(&[1]);
    world.run(1);
    assert_eq!(world[RED].state.friends.connection().subscription().unwrap().0.len(), 2);
    assert_eq!(world[RED].title(), "(2) Blue is waiting. Noughts & Crosses");
}

#[test]
fn a_refused_post_is_tried_ever_less_often_and_not_at_all_once_the_quota_is_spent() {
    // Pauses of 1, 2, 4, 8 and 16 seconds fit in a minute, and so do 5, 10 and 20.
    for (refusal, tries, words) in [
        (Refusal::Failed, 6, "Cannot get through to relay.example."),
        (Refusal::Busy, 4, "Cannot get through to relay.example."),
        (Refusal::Quota, 1, "relay.example takes no more messages today."),
    ] {
        let (mut world, _) = World::of_friends();
        (world.clients[RED].refusal, world.clients[RED].posts) = (Some(refusal), 0);
        world[RED].play(&[5]);
        world.run(60);
        world[RED].says(words);
        assert_eq!(
            (world.clients[RED].posts, &*world[RED].suggestions()[0]),
            (tries, "Send by link")
        );

        world.clients[RED].refusal = None;
        world.run(3_600);
        assert_eq!(world[BLUE].picture() == ".../.X./...", refusal != Refusal::Quota);
        world[RED].today.0 += 1;
        world.run(60);
        assert_eq!(world[BLUE].picture(), ".../.X./...");
    }
}

#[test]
fn a_game_that_begins_by_link_with_the_relay_down_goes_on_when_it_is_back() {
    let mut world = World::new();
    world.set_down(true);
    world[RED].invite("Red");
    world[RED].play(&[5]);
    world.run(5);
    world[RED].press("Send by link");
    let link = world[RED].link();
    world[BLUE].join(&link, "Blue");
    world[BLUE].play(&[1]);
    world.run(5);
    world.set_down(false);
    world.run(30);
    world.play(&[9]);
    assert_eq!(world[BLUE].picture(), "O../.X./..X");
}

#[test]
fn after_an_old_backup_the_page_says_that_the_boards_differ_and_offers_the_friends() {
    let (mut world, _) = World::of_friends();
    world.play(&[1]);
    let backup = world[BLUE].backup(BackupScope::Player);
    world.play(&[4, 2]);
    world.replace(BLUE, Tab::new());
    world.cache.clear();
    world[BLUE].restore(&backup);
    world.run(5);
    assert_eq!(world[BLUE].friend_list(), ["Red yours Your board and Red’s differ."]);
    world[BLUE].open_friend();
    assert_eq!(world[BLUE].remedies(), ["See both"]);
    world[BLUE].tell(FriendsIntent::TakeTheirs);
    world.play(&[5, 3]);
    assert_eq!([world[RED].history(), world[BLUE].history()], [["classic 1,4,2,5,3"]; 2]);

    world[BLUE].restore(&backup);
    assert_eq!((world[BLUE].picture().as_str(), world[BLUE].score()), ("XXX/OO./...", [0, 0, 1]));
}

#[test]
fn a_second_tab_adds_no_messages_and_shows_every_move() {
    let posts_with = |has_second_tab: bool| {
        let (mut world, _) = World::of_friends();
        if has_second_tab {
            world.replace(GREEN, Tab::over(&world[RED].shared));
            world.run(1);
        }
        let before = world.cache.len();
        for square in [1, 4, 2, 5] {
            world.play(&[square]);
            while world[RED].catch_up() | world[GREEN].catch_up() {}
        }
        assert_eq!(world[GREEN].picture() == "XX./OO./...", has_second_tab);
        assert_eq!(world[RED].history(), ["classic 1,4,2,5"]);
        world.cache.len() - before
    };
    assert_eq!([true, false].map(posts_with), [4, 4]);
}

#[test]
fn a_game_of_five_in_a_row_that_fills_the_board_goes_through_the_relay_and_in_a_link() {
    let (mut world, full) = (World::new(), Game::full_gomoku());
    let setup = Setup { kind: full.kind(), opponent: Opponent::Remote, ..Setup::default() };
    world[RED].tell(FriendsIntent::Invite(setup, Name::new("Red")));
    let invitation = world[RED].share();
    world[BLUE].join(&invitation, "Blue");
    world.run(1);
    world.play(&Vec::from_iter(full.moves()[..224].iter().map(|square| square.number())));
    assert_eq!(world[BLUE].state.shown_game(), full.truncated(224));

    world.set_down(true);
    world[RED].send(Intent::Move(full.moves()[224]));
    let link = world[RED].share();
    world[BLUE].follow(&link);
    assert_eq!((world[BLUE].state.shown_game(), world[BLUE].phase()), (full, "draw"));
}
