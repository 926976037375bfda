//! Messages that must change nothing, people who come late, and a relay that stays away.

use super::*;
use crate::games::{Game, Kind, Mark};
use crate::records::live::Room;
use crate::store::Intent;
use crate::store::common::TimerKind;
use crate::store::friends::FriendsIntent;
use crate::store::game::GameIntent;

/// What a client would send if its room were changed in this way.
fn forged(client: &Client, change: impl FnOnce(&mut Room)) -> String {
    let mut room = client.tab.state.friends.room(client.tab.state.records()).unwrap().clone();
    change(&mut room);
    write_message(&room).unwrap()
}

#[test]
fn a_bad_message_changes_nothing() {
    let (mut cache, mut host, mut guest) = friends("classic");
    play(&mut cache, &mut host, &mut guest, &[5, 1, 9]);
    let (_, stranger, _) = friends("classic");
    let with = |moves: &[usize]| {
        forged(&guest, |room| room.series.round.game = Game::of(Kind::Classic, moves))
    };
    let series = host.tab.state.friends.room(host.tab.state.records()).unwrap().series.clone();
    let mut texts = vec![
        String::new(),
        "hello".into(),
        "é".repeat(3_000),
        with(&[5, 1, 9, 3, 2]),
        with(&[5, 2, 9, 3]),
        with(&[5, 1, 9, 3]).replace("9,3", "9,7"),
        with(&[5, 1, 9, 3]).replace(" guest ", " host "),
        forged(&guest, |room| room.series.round.resigned[0] = true),
        forged(&guest, |room| room.series.round.offers = [true; 2]),
        forged(&guest, |room| room.series.round = room.series.round.next()),
        forged(&guest, |room| room.series.round.game = Game::of(Kind::Four, &[5, 1, 9, 3])),
        forged(&guest, |room| {
            (room.series.round.host, room.series.round.resigned[1]) = (Mark::O, true)
        }),
    ];
    for seat in 0..2 {
        texts.push(forged(&stranger, |room| {
            room.series = series.clone();
            room.series.people[seat].key = Some(room.public_key());
            room.series.round.game = Game::of(Kind::Classic, &[5, 1, 9, 3]);
        }));
    }
    let before = host.tab.state.friends.room(host.tab.state.records()).cloned();
    for text in texts.iter().chain(cache.iter().rev()) {
        host.hear(text);
        assert_eq!(
            host.tab.state.friends.room(host.tab.state.records()),
            before.as_ref(),
            "{text}"
        );
    }
    host.hear(&with(&[5, 1, 9, 3]));
    assert_eq!(host.tab.picture(), "O.O/.X./..X");
}

#[test]
fn a_third_person_watches_and_keeps_no_record() {
    let (mut cache, mut host, mut guest) = friends("classic");
    play(&mut cache, &mut host, &mut guest, &[1]);
    let (mut third, sent) = (Client::named("Green"), cache.len());
    third.tab.follow(&host.tab.link());
    third.tab.play(&[9]); // before anything has been heard
    settle(&mut cache, &mut [&mut host, &mut guest, &mut third]);
    third.tab.play(&[8]);
    third.tab.says("you are watching");
    assert_eq!((cache.len(), third.tab.picture().as_str()), (sent, "X../.../..."));
    play(&mut cache, &mut host, &mut guest, &[4, 2, 5, 3]);
    third.reload();
    settle(&mut cache, &mut [&mut third]);
    third.tab.says("Red wins!");
    assert_eq!((third.tab.listed().len(), third.tab.score()), (0, [0; 3]));
}

#[test]
fn of_two_who_claim_the_seat_while_the_host_is_away_the_first_gets_it() {
    let (mut cache, mut host) = (Cache::new(), Client::named("Red"));
    host.tab.follow("#vs=live&you=o");
    let [mut first, mut second] = ["Blue", "Green"].map(Client::named);
    for (client, square) in [(&mut first, 5), (&mut second, 1)] {
        client.tab.follow(&host.tab.link());
        client.tab.play(&[square]);
        settle(&mut cache, &mut [client]);
    }
    second.tab.says("you are watching");
    settle(&mut cache, &mut [&mut host, &mut first, &mut second]);
    assert!([&host, &first, &second].iter().all(|it| it.tab.picture() == ".../.X./..."));
    assert_eq!([&host, &first, &second].map(|it| it.tab.listed().len()), [1, 1, 0]);
}

#[test]
fn two_tabs_of_one_player_that_move_at_once_agree_on_the_first() {
    let (mut cache, mut host, mut guest) = friends("classic");
    let mut twin = Client::of(Tab::over(&host.tab.shared));
    settle(&mut cache, &mut [&mut twin]);
    host.tab.play(&[5]);
    twin.tab.play(&[1]);
    settle(&mut cache, &mut [&mut host, &mut twin, &mut guest]);
    while host.tab.catch_up() | twin.tab.catch_up() {}
    assert!([&host, &twin, &guest].iter().all(|it| it.tab.picture() == ".../.X./..."));
    assert_eq!(host.tab.listed().len(), 1);
}

#[test]
fn a_refused_move_is_said_to_be_undelivered_and_waits_ever_longer() {
    for (is_busy, expected) in [(false, [1, 2, 4, 8, 16, 30]), (true, [5, 10, 20, 30, 30, 30])] {
        let (mut cache, mut host, mut guest) = friends("classic");
        host.tab.play(&[5]);
        let pauses = expected.map(|_| {
            assert!(host.take_post().is_some());
            host.tell(RelayEvent::Refused { post: host.posts, is_busy });
            host.tab.says("Your move has not been delivered.");
            assert!(host.take_post().is_none());
            let seconds =
                host.tab.state.common.timers.get(TimerKind::Post).unwrap().milliseconds / 1_000;
            host.tab.fire(TimerKind::Post);
            seconds
        });
        assert_eq!(pauses, expected);
        settle(&mut cache, &mut [&mut host, &mut guest]);
        assert!(guest.tab.picture() == ".../.X./..." && !host.tab.said().contains("delivered"));
    }
}

#[test]
fn the_same_game_goes_on_by_link_and_then_live_again() {
    let (mut cache, mut host, mut guest) = friends("classic");
    play(&mut cache, &mut host, &mut guest, &[1, 4]);
    let by_link = |from: &mut Client, to: &mut Client, intent: Intent| {
        from.tell(RelayEvent::Dropped);
        from.tab.intend(intent);
        from.tab.press("Send by link");
        to.tab.follow(&from.tab.link());
    };
    let square = |number| Intent::Move(Kind::Classic.square(number).unwrap());
    by_link(&mut host, &mut guest, square(2));
    by_link(&mut guest, &mut host, square(5));
    cache.clear();
    play(&mut cache, &mut host, &mut guest, &[9]);
    by_link(&mut guest, &mut host, Intent::Friends(FriendsIntent::Resign));
    host.tab.says("Blue resigned. You win!");
    settle(&mut cache, &mut [&mut host, &mut guest]);
    assert_eq!(
        [&host, &guest].map(|it| (it.tab.score(), it.tab.listed().len())),
        [([1, 0, 0], 1), ([0, 0, 1], 1)]
    );
}

#[test]
fn a_rematch_that_begins_by_link_goes_live_again() {
    let (mut cache, mut host, mut guest) = friends("classic");
    play(&mut cache, &mut host, &mut guest, &[1, 4, 2, 5, 3]);
    host.tab.press("Play again");
    settle(&mut cache, &mut [&mut host, &mut guest]);
    guest.tell(RelayEvent::Dropped);
    guest.tab.intend(Intent::Game(GameIntent::PlayAgain));
    guest.tab.play(&[5]);
    guest.tab.press("Send by link");
    host.tab.follow(&guest.tab.link());
    play(&mut cache, &mut host, &mut guest, &[1]);
    assert_eq!(guest.tab.picture(), "O../.X./...");
}

#[test]
fn share_gives_the_invitation_again_once_the_relay_is_back() {
    let (mut cache, mut host, mut guest) = friends("classic");
    let invitation = host.tab.link();
    host.tell(RelayEvent::Dropped);
    host.tab.play(&[5]);
    host.tab.press("Send by link");
    assert!(host.tab.link().contains("vs=apart"));
    settle(&mut cache, &mut [&mut host, &mut guest]);
    assert_eq!(host.tab.link(), invitation);
}

#[test]
fn history_leads_back_to_a_friend_who_is_waiting_for_the_first_move() {
    let (mut cache, mut host, mut guest) = friends("classic");
    host.tab.intend(Intent::Game(GameIntent::New));
    host.tab.resume(0);
    (host.subscription, host.posts) = (None, 0);
    play(&mut cache, &mut host, &mut guest, &[5]);
    assert_eq!((guest.tab.picture().as_str(), host.tab.listed().len()), (".../.X./...", 1));
}
