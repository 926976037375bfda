//! Live games, over a model of the relay.

mod faults;
mod model;

use std::collections::VecDeque;

use super::tab::{DEVICE, Tab, english};
use crate::formats::live::{parse_message, write_message};
use crate::records::live::{PublicKey, Topic};
use crate::records::{BackupScope, Name};
use crate::store::common::{Device, TimerKind};
use crate::store::friends::{Connection, FriendsIntent, RelayEvent};
use crate::store::players::PlayersIntent;
use crate::store::study::StudyIntent;
use crate::store::{Dialog, Event, Intent, Page};

/// What the relay has taken since it last started.
type Cache = Vec<String>;

/// A tab, and what `use_relay` does for it.
struct Client {
    tab: Tab,
    subscription: Option<(Topic, PublicKey, u32)>,
    posts: u32,
    /// Messages on their way to it.
    inbox: VecDeque<String>,
}

impl Client {
    fn named(name: &str) -> Self {
        DEVICE.set(Device { relay: Some("https://relay.example".into()), ..Device::default() });
        let mut client = Self::of(Tab::new());
        client.tab.intend(Intent::Players(PlayersIntent::Rename(name.into())));
        client
    }

    fn of(tab: Tab) -> Self {
        Self { tab, subscription: None, posts: 0, inbox: VecDeque::new() }
    }

    fn reload(&mut self) {
        self.tab.reload();
        (self.subscription, self.posts, self.inbox) = (None, 0, VecDeque::new());
    }

    fn tell(&mut self, event: RelayEvent) {
        self.tab.send(Event::Relay(event));
    }

    fn hear(&mut self, text: &str) {
        self.tell(RelayEvent::Received(parse_message(text).map(Box::new)));
    }

    /// Opens the subscription that the state wants, and says if that was a new one.
    fn subscribe(&mut self, cache: &Cache) -> bool {
        let wanted = self.tab.state.friends.connection().and_then(Connection::subscription);
        let is_new =
            std::mem::replace(&mut self.subscription, wanted) != wanted && wanted.is_some();
        if is_new {
            self.inbox = cache.iter().cloned().collect();
            self.tell(RelayEvent::Opened);
        }
        is_new
    }

    fn take_post(&mut self) -> Option<String> {
        let post = self.tab.state.friends.connection()?.post();
        let is_new = std::mem::replace(&mut self.posts, post.number()) != post.number();
        write_message(post.value().filter(|_| is_new)?)
    }

    fn title(&self) -> String {
        english(&Vec::from_iter(self.tab.state.live_game().map(|live| live.summary())))
    }
}

/// Lets a relay that works carry everything, until all is quiet.
fn settle(cache: &mut Cache, clients: &mut [&mut Client]) {
    for _ in 0..4 {
        for index in 0..clients.len() {
            let client = &mut *clients[index];
            if client.tab.state.friends.connection().is_some_and(|it| it.subscription().is_none()) {
                client.tab.fire(TimerKind::Subscription);
            }
            let has_opened = client.subscribe(cache);
            while let Some(text) = client.inbox.pop_front() {
                client.hear(&text);
            }
            if has_opened {
                client.tab.fire(TimerKind::Subscription);
            }
            match client.take_post() {
                Some(text) => {
                    clients.iter_mut().for_each(|it| it.inbox.push_back(text.clone()));
                    cache.push(text);
                }
                None => drop(client.tab.fire(TimerKind::Post)),
            }
        }
    }
}

/// A host and a guest who have met.
fn friends(board: &str) -> (Cache, Client, Client) {
    let (mut cache, mut host, mut guest) =
        (Cache::new(), Client::named("Red"), Client::named("Blue"));
    host.tab.follow(&format!("#board={board}&vs=live"));
    guest.tab.follow(&host.tab.link());
    settle(&mut cache, &mut [&mut host, &mut guest]);
    (cache, host, guest)
}

/// Each plays in turn, from the one whose turn it is.
fn play(cache: &mut Cache, one: &mut Client, other: &mut Client, squares: &[usize]) {
    for &square in squares {
        let mover = if one.title() == "Your turn." { &mut *one } else { &mut *other };
        mover.tab.play(&[square]);
        settle(cache, &mut [one, other]);
    }
}

#[test]
fn a_game_and_a_rematch_take_one_message_for_each_act() {
    let (mut cache, mut host, mut guest) = friends("classic");
    host.tab.says("Blue has joined. Your turn. Moves go through relay.example.");
    assert_eq!(guest.title(), "Red’s turn.");
    let before = cache.len();
    play(&mut cache, &mut host, &mut guest, &[1, 4, 2, 5, 3]);
    assert_eq!(
        (cache.len() - before, host.tab.score(), guest.tab.score()),
        (5, [1, 0, 0], [0, 0, 1])
    );
    guest.tab.says("Red wins!");

    guest.tab.press("Play again");
    settle(&mut cache, &mut [&mut host, &mut guest]);
    assert_eq!(host.title(), "Blue wants to play again.");
    host.tab.press("Play again");
    settle(&mut cache, &mut [&mut host, &mut guest]);
    assert_eq!(
        (guest.title().as_str(), guest.tab.picture().as_str()),
        ("Your turn.", ".../.../...")
    );
    host.tab.intend(Intent::Friends(FriendsIntent::Resign));
    settle(&mut cache, &mut [&mut host, &mut guest]);
    guest.reload();
    guest.tab.says("Red resigned. You win!");
    assert_eq!(
        (host.tab.score(), guest.tab.score(), guest.tab.listed().len()),
        ([1, 0, 1], [1, 0, 1], 2)
    );
}

#[test]
fn help_waits_until_the_game_is_over() {
    let (mut cache, mut host, mut guest) = friends("classic");
    play(&mut cache, &mut host, &mut guest, &[1, 4]);
    for intent in
        [Intent::Hint, Intent::Undo, Intent::Study(StudyIntent::Open), Intent::ToggleValues]
    {
        host.tab.intend(intent);
        host.tab.says("wait until a live game is over");
        assert!(host.tab.picture() == "X../O../..." && !host.tab.has_values());
    }
    play(&mut cache, &mut host, &mut guest, &[2, 5, 3]);
    guest.tab.intend(Intent::Undo);
    assert_eq!(guest.tab.picture(), "XX./OO./...");
    guest.tab.intend(Intent::go(Page::Play));
    assert_eq!(guest.tab.score(), [0, 0, 1]);
}

#[test]
fn a_name_stays_text_in_an_invitation() {
    let (mut host, mut guest) = (Client::named("É&moves=5#<b>?%"), Client::named("Blue"));
    host.tab.follow("#vs=live&you=o");
    guest.tab.follow(&format!("{}).", host.tab.link().replace('&', "&amp;")));
    guest.tab.says("É&moves=5#<b>?% invited you. Your turn.");
    assert_eq!(guest.tab.picture(), ".../.../...");
}

#[test]
fn a_site_with_no_relay_has_no_live_games() {
    let invitation = friends("classic").1.tab.link();
    DEVICE.take();
    for link in ["#vs=live", &invitation] {
        let tab = Tab::at(link);
        tab.says("Live games are not available here.");
        assert!(tab.state.friends.connection().is_none());
    }
}

#[test]
fn an_old_copy_takes_no_move_from_a_game_that_went_on_by_link() {
    let mut host = Client::named("Red");
    host.tab.follow("#vs=live");
    host.tab.play(&[5]);
    let (copy, id) = (host.tab.backup(BackupScope::Player), host.tab.state.game.current().id);
    host.tab.follow(&format!("#vs=apart&game={id}&moves=5,1"));
    host.tab.play(&[9]);
    host.tab.restore(&copy);
    host.reload();
    assert_eq!(host.tab.history(), ["classic 5,1,9"]);
}

#[test]
fn a_watcher_who_restores_their_seat_can_move_again() {
    let (mut cache, mut host, mut guest) =
        (Cache::new(), Client::named("Red"), Client::named("Blue"));
    let before_game = guest.tab.backup(BackupScope::Player);
    host.tab.follow("#vs=live");
    guest.tab.follow(&host.tab.link());
    settle(&mut cache, &mut [&mut host, &mut guest]);
    let copy = guest.tab.backup(BackupScope::Player);
    play(&mut cache, &mut host, &mut guest, &[1]);
    let mut other_device = Client::of(Tab::new());
    other_device.tab.restore(&before_game);
    other_device.tab.follow(&host.tab.link());
    settle(&mut cache, &mut [&mut host, &mut other_device]);
    other_device.tab.says("watching");
    other_device.tab.restore(&copy);
    settle(&mut cache, &mut [&mut host, &mut other_device]);
    assert_eq!(other_device.title(), "Your turn.");
}

#[test]
fn a_guest_can_give_a_name_once_and_keeps_their_seat() {
    let (mut cache, mut host, mut guest) = (Cache::new(), Client::named("Red"), Client::named(""));
    host.tab.follow("#vs=live");
    guest.tab.follow(&host.tab.link());
    guest.tab.says("Waiting for Red to connect.");
    settle(&mut cache, &mut [&mut host, &mut guest]);
    play(&mut cache, &mut host, &mut guest, &[1]);
    assert_eq!(guest.tab.suggestions(), ["Add my name", "Resign"]);
    for name in ["Blue", "Green"] {
        guest.tab.intend(Intent::Friends(FriendsIntent::Invite(
            guest.tab.state.game.choice(guest.tab.state.records()).setup,
            Name::new(name),
        )));
        settle(&mut cache, &mut [&mut host, &mut guest]);
        assert_eq!((host.title().as_str(), guest.title().as_str()), ("Blue’s turn.", "Your turn."));
    }
    play(&mut cache, &mut host, &mut guest, &[4, 2, 5, 3]);
    assert_eq!(host.tab.score(), [1, 0, 0]);
    assert_eq!(host.tab.state.history.people(host.tab.state.records())[0].as_str(), "Blue");
}

#[test]
fn new_game_leaves_no_friend_waiting() {
    let mut alone = Client::named("Red");
    alone.tab.follow("#vs=live");
    let invitation = alone.tab.link();
    alone.tab.press("New game");
    alone.tab.intend(Intent::Friends(FriendsIntent::Invite(
        alone.tab.state.game.choice(alone.tab.state.records()).setup,
        Name::new("Red"),
    )));
    assert_eq!(alone.tab.link(), invitation);

    let (mut cache, mut host, mut guest) = friends("classic");
    host.tab.press("New game");
    assert_eq!(host.tab.state.navigation.dialog(), Some(Dialog::Resign));
    host.tab.intend(Intent::Friends(FriendsIntent::Resign));
    guest.tab.press("History");
    host.tab.press("New game");
    settle(&mut cache, &mut [&mut host, &mut guest]);
    guest.tab.says("Live game: Red wants to play again.");
}

#[test]
fn a_name_that_comes_after_a_result_does_not_change_the_score() {
    let (mut cache, mut host, mut guest) = (Cache::new(), Client::named("Red"), Client::named(""));
    host.tab.follow("#vs=live");
    guest.tab.follow(&host.tab.link());
    settle(&mut cache, &mut [&mut host, &mut guest]);
    play(&mut cache, &mut host, &mut guest, &[1, 4, 2, 5, 3]);
    guest.tab.intend(Intent::Players(PlayersIntent::Rename("Blue".into())));
    settle(&mut cache, &mut [&mut host, &mut guest]);
    assert!(host.tab.score() == [1, 0, 0] && !cache.concat().contains("Blue"));
}

#[test]
fn a_puzzle_and_the_live_game_under_it_leave_each_other_alone() {
    let (mut cache, mut host, mut guest) = friends("classic");
    host.tab.follow("#moves=1,4,2,5&puzzle=1");
    guest.tab.intend(Intent::Friends(FriendsIntent::Resign));
    settle(&mut cache, &mut [&mut host, &mut guest]);
    assert_eq!((host.tab.state.board.ending(), host.tab.score()), (None, [1, 0, 0]));
    host.tab.press("New game");
    settle(&mut cache, &mut [&mut host, &mut guest]);
    assert_eq!(guest.title(), "Game over.");
}
