//! Two friends over a relay that loses, repeats and reorders their messages, and restarts.

use rand::RngExt;

use super::*;
use crate::engine::{Random, seeded};
use crate::games::pick;
use crate::store::game::GameIntent;

/// One thing that a player, or the network, does to one of the two.
fn disturb(cache: &mut Cache, [client, other]: [&mut Client; 2], random: &mut Random) {
    client.subscribe(cache);
    match random.random_range(0..100) {
        0..30 => {
            let moves = client.tab.state.shown_game().position().legal_moves();
            pick(&moves, random)
                .into_iter()
                .for_each(|square| client.tab.send(Intent::Move(square)));
        }
        30..32 => client.tab.send(Intent::Friends(FriendsIntent::Resign)),
        32..42 => client.tab.send(Intent::Game(GameIntent::PlayAgain)),
        42..75 if !client.inbox.is_empty() => {
            // Mostly the latest, as old ones pile up after a reload.
            let last = client.inbox.len() - 1;
            let index = if random.random_bool(0.7) { last } else { random.random_range(0..=last) };
            let text = if random.random_bool(0.2) {
                client.inbox[index].clone()
            } else {
                client.inbox.remove(index).unwrap()
            };
            client.hear(&text);
        }
        75..78 => drop(client.inbox.pop_back()),
        78..86 => drop(client.tab.fire(TimerKind::Subscription)),
        86..92 => drop(client.tab.fire(TimerKind::Post)),
        92..94 => client.reload(),
        94 => {
            cache.clear();
            for client in [&mut *client, &mut *other] {
                client.inbox.clear();
                client.tell(RelayEvent::Dropped);
            }
        }
        _ => {}
    }
    match (client.take_post(), random.random_range(0..10)) {
        (Some(_), 0) => {
            client.tell(RelayEvent::Refused { post: client.posts, is_busy: random.random() })
        }
        (Some(text), 2..) => {
            client.inbox.push_back(text.clone());
            other.inbox.push_back(text.clone());
            cache.push(text);
        }
        _ => {}
    }
}

#[test]
fn both_sides_end_with_the_same_games_each_counted_once() {
    let mut finished = 0;
    for seed in 0..40 {
        let random = &mut seeded(seed);
        let (mut cache, mut host, mut guest) =
            (Cache::new(), Client::named("Red"), Client::named("Blue"));
        let board = pick(&["classic", "misere", "vanishing"], random).unwrap();
        host.tab
            .follow(&format!("#board={board}&vs=live&you={}", pick(&["x", "o"], random).unwrap()));
        guest.tab.follow(&host.tab.link());
        for _ in 0..500 {
            let pair =
                if random.random() { [&mut host, &mut guest] } else { [&mut guest, &mut host] };
            disturb(&mut cache, pair, random);
        }
        // A line that has lost messages is found to be dead in the end.
        host.tell(RelayEvent::Resumed);
        guest.tell(RelayEvent::Resumed);
        settle(&mut cache, &mut [&mut host, &mut guest]);

        let games = |client: &Client| -> Vec<_> {
            client
                .tab
                .state
                .records()
                .games()
                .map(|it| (it.id, it.moves.clone(), it.outcome))
                .collect()
        };
        assert_eq!(games(&host), games(&guest), "seed {seed}");
        let round = &host.tab.state.friends.room(host.tab.state.records()).unwrap().series.round;
        assert_eq!(
            round,
            &guest.tab.state.friends.room(guest.tab.state.records()).unwrap().series.round,
            "seed {seed}"
        );
        let [wins, draws, losses] = host.tab.score();
        assert_eq!(guest.tab.score(), [losses, draws, wins], "seed {seed}");
        assert_eq!(
            wins + draws + losses,
            round.number + u32::from(round.outcome().is_some()),
            "seed {seed}"
        );
        finished += round.number;
    }
    assert!(finished > 40, "{finished}");
}
