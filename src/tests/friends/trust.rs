//! Messages that must change nothing.

use super::*;
use crate::formats::friend::write_message;
use crate::games::{Game, Kind, Mark};
use crate::records::friend::{Round, Series, Stage};
use crate::store::friends::RelayEvent;

#[test]
fn no_message_makes_a_move_for_the_player_or_changes_a_result() {
    let (mut world, _) = World::of_friends();
    world.play(&X_WINS);
    world.rematch();
    world.play(&[5, 1]);
    world.close(BLUE);
    let forged = |change: &dyn Fn(&mut Series)| {
        let mut friend = world[BLUE].friend().clone();
        friend.act(|series, _| change(series));
        write_message(&friend.message(true).unwrap())
    };
    let with =
        |moves: &[usize]| forged(&|series| series.round.game = Game::of(Kind::Classic, moves));
    let honest = with(&[5, 1, 9]);
    let mut texts = vec![
        "é".repeat(3_000),
        honest.replace(".guest.", ".host."),
        honest.replace(".classic.", ".misere."),
        with(&[5, 1, 9, 3]),
        with(&[5, 2, 9]),
        forged(&|series| series.round.resigned[0] = true),
        forged(&|series| series.earlier = [0, 0, 9]),
        forged(&|series| series.previous = None),
        forged(&|series| series.round.host = Mark::X),
        forged(&|series| series.round = Round::new(7, Mark::O, Game::of(Kind::Classic, &X_WINS))),
        forged(&|series| series.first_id += 1),
        forged(&|series| series.round.game = Game::of(Kind::Classic, &[5, 1, 9]).with_set_up(3)),
        forged(&|series| {
            series.round = Round::new(7, Mark::O, Game::of(Kind::Classic, &X_WINS).with_set_up(5))
        }),
    ];
    let mut stranger = Friend::as_watcher([7; 32], &world[RED].friend().own);
    stranger.take_seat(world[BLUE].friend().role(), [7; 32]);
    stranger.act(|series, _| series.round.stage = Stage::Dropped);
    texts.push(write_message(&stranger.message(true).unwrap()));

    let before = world[RED].friend().series().clone();
    for (message, _) in world.cache.clone().into_iter().rev() {
        world.clients[RED].hear(RelayEvent::Received(Box::new(message), 0));
    }
    for text in texts {
        world.publish(&text);
        assert_eq!(*world[RED].friend().series(), before, "{text}");
    }
    world.publish(&honest);
    assert_eq!(world[RED].picture(), "O../.X./..X");
}

#[test]
fn replaying_old_messages_cannot_use_up_the_players_quota() {
    let (mut world, _) = World::of_friends();
    let old = world.cache.clone();
    world.play(&[5, 1]);
    world.clients[RED].posts = 0;
    for (message, _) in old.iter().cycle().take(200) {
        world.clients[RED].hear(RelayEvent::Received(Box::new(message.clone()), 0));
        world.run(1);
    }
    assert!(world.clients[RED].posts <= 8, "{}", world.clients[RED].posts);
}
