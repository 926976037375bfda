//! Several tabs, a relay like ntfy, and a clock. It does for each tab what `use_relay` does.

use std::ops::{Index, IndexMut};

use super::Tab;
use crate::formats::friend::{parse_message, write_message};
use crate::records::friend::{Message, Outgoing, Topic};
use crate::store::Event;
use crate::store::common::{Device, Timer, TimerKind};
use crate::store::friends::{Refusal, RelayEvent};
use crate::tests::tab::{DEVICE, SECONDS};

pub const RED: usize = 0;
pub const BLUE: usize = 1;
/// A third person, or a second device.
pub const GREEN: usize = 2;

const TIMERS: [TimerKind; 3] = [TimerKind::Subscription, TimerKind::Post, TimerKind::Reminder];
const KEEPALIVE_MS: u64 = 45_000;

pub struct Client {
    pub tab: Tab,
    /// A closed tab hears nothing, and its timers stand still.
    pub is_open: bool,
    /// What the relay answers to its posts, if it refuses them.
    pub refusal: Option<Refusal>,
    /// How many requests of each kind it has made.
    pub posts: usize,
    pub subscriptions: usize,
    subscription: Option<(Vec<Topic>, u32)>,
    last_post: u32,
    /// When each running timer is due.
    timers: Vec<(Timer, u64)>,
}

impl Client {
    fn of(tab: Tab) -> Self {
        let (subscription, timers) = (None, Vec::new());
        Self {
            tab,
            is_open: true,
            refusal: None,
            posts: 0,
            subscriptions: 0,
            subscription,
            last_post: 0,
            timers,
        }
    }

    pub fn hear(&mut self, event: RelayEvent) {
        self.tab.send(Event::Relay(event));
    }
}

pub struct World {
    pub clients: Vec<Client>,
    /// What the relay holds, each with its time in milliseconds.
    pub cache: Vec<(Message, u64)>,
    pub is_down: bool,
    /// How long a message takes to reach the cache that new subscriptions read.
    pub batch_ms: u64,
    now_ms: u64,
}

impl Index<usize> for World {
    type Output = Tab;

    fn index(&self, index: usize) -> &Tab {
        &self.clients[index].tab
    }
}

impl IndexMut<usize> for World {
    fn index_mut(&mut self, index: usize) -> &mut Tab {
        &mut self.clients[index].tab
    }
}

impl World {
    /// Three new devices, on a site that has a relay.
    pub fn new() -> Self {
        DEVICE.set(Device { relay: Some("https://relay.example".into()), ..Device::default() });
        SECONDS.set(0);
        let clients = (0..3).map(|_| Client::of(Tab::new())).collect();
        Self { clients, cache: Vec::new(), is_down: false, batch_ms: 0, now_ms: 0 }
    }

    /// Red has invited Blue, who has joined. Returns the invitation too.
    pub fn of_friends() -> (Self, String) {
        let mut world = Self::new();
        let invitation = world[RED].invite("Red");
        world[BLUE].join(&invitation, "Blue");
        world.run(1);
        (world, invitation)
    }

    /// Puts another tab in a client's place.
    pub fn replace(&mut self, index: usize, tab: Tab) {
        self.clients[index] = Client::of(tab);
    }

    /// Red and Blue play these squares, each when it is their turn.
    pub fn play(&mut self, squares: &[usize]) {
        for &square in squares {
            let mover = if self[RED].title().starts_with("Your turn") { RED } else { BLUE };
            self[mover].play(&[square]);
            self.run(1);
        }
    }

    pub fn rematch(&mut self) {
        for index in [RED, BLUE] {
            self[index].press("Play again");
            self.run(1);
        }
    }

    /// Closes a tab as a person does, so that it can say goodbye.
    pub fn close(&mut self, index: usize) {
        let state = &self[index].state;
        let now = self[index].today.0 * 86_400 + SECONDS.get();
        let farewell = state.friends.farewell(state.records(), now);
        self.clients[index].is_open = false;
        if let Some(outgoing) = farewell.filter(|_| !self.is_down) {
            self.post(&outgoing);
        }
    }

    pub fn reopen(&mut self, index: usize) {
        let client = &mut self.clients[index];
        client.tab.reload();
        (client.is_open, client.subscription, client.last_post) = (true, None, 0);
        client.timers.clear();
    }

    pub fn set_down(&mut self, is_down: bool) {
        self.is_down = is_down;
        for client in self.clients.iter_mut().filter(|it| it.is_open && is_down) {
            client.hear(RelayEvent::Dropped);
        }
    }

    /// Lets days pass with every tab closed. The relay forgets all that it held.
    pub fn skip_days(&mut self, days: u32) {
        for index in 0..self.clients.len() {
            self.close(index);
            self[index].today.0 += days;
        }
        self.cache.clear();
    }

    pub fn post(&mut self, outgoing: &Outgoing) {
        self.publish(&write_message(outgoing));
    }

    /// Anyone may send any text.
    pub fn publish(&mut self, text: &str) {
        let Some(message) = parse_message(text) else { return };
        for client in self.clients.iter_mut().filter(|client| client.is_open) {
            if client.subscription.as_ref().is_some_and(|it| it.0.contains(&message.snapshot.topic))
            {
                client.hear(RelayEvent::Received(Box::new(message.clone()), 0));
            }
        }
        self.cache.push((message, self.now_ms));
    }

    /// Lets so many seconds pass.
    pub fn run(&mut self, seconds: u64) {
        let end = self.now_ms + seconds * 1_000;
        loop {
            for round in 0.. {
                assert!(round < 100, "the tabs never stop talking");
                if (0..self.clients.len()).filter(|&index| self.serve(index)).count() == 0 {
                    break;
                }
            }
            if self.now_ms == end {
                return;
            }
            let open = self.clients.iter().filter(|client| client.is_open);
            let timers = open.flat_map(|client| &client.timers).map(|&(_, due)| due);
            let keepalive = (self.now_ms / KEEPALIVE_MS + 1) * KEEPALIVE_MS;
            self.now_ms = timers.fold(end.min(keepalive), u64::min);
            SECONDS.set((self.now_ms / 1_000) as u32);
            for client in &mut self.clients {
                if self.now_ms == keepalive && client.is_open && client.subscription.is_some() {
                    client.hear(RelayEvent::Noise);
                }
            }
        }
    }

    /// Does one thing that a tab is waiting for. Returns true if there was one.
    fn serve(&mut self, index: usize) -> bool {
        let (client, now) = (&mut self.clients[index], self.now_ms);
        if !client.is_open {
            return false;
        }
        let running =
            TIMERS.into_iter().filter_map(|kind| client.tab.state.common.timers.get(kind));
        let due_of = |timer: Timer| {
            let known = client.timers.iter().copied().find(|&(known, _)| known == timer);
            known.unwrap_or((timer, now + u64::from(timer.milliseconds)))
        };
        client.timers = running.map(due_of).collect();

        let connection = client.tab.state.friends.connection();
        let (wanted, post) = (connection.subscription(), connection.post().clone());
        if wanted != client.subscription {
            client.subscription.clone_from(&wanted);
            if let Some((topics, _)) = wanted {
                self.subscribe(index, &topics);
            }
        } else if let Some(outgoing) = post.value().filter(|_| post.number() != client.last_post) {
            (client.last_post, client.posts) = (post.number(), client.posts + 1);
            match client.refusal.or(self.is_down.then_some(Refusal::Failed)) {
                Some(refusal) => client.hear(RelayEvent::Refused(post.number(), refusal)),
                None => self.post(outgoing),
            }
        } else if let Some(&(timer, _)) = client.timers.iter().find(|&&(_, due)| due <= now) {
            client.tab.send(Event::TimerFired(timer));
        } else {
            return false;
        }
        true
    }

    fn subscribe(&mut self, index: usize, topics: &[Topic]) {
        let client = &mut self.clients[index];
        client.subscriptions += 1;
        if self.is_down {
            return client.hear(RelayEvent::Dropped);
        }
        client.hear(RelayEvent::Opened);
        client.hear(RelayEvent::Noise);
        for (message, at) in &self.cache {
            let age_ms = self.now_ms - at;
            if age_ms >= self.batch_ms && topics.contains(&message.snapshot.topic) {
                client
                    .hear(RelayEvent::Received(Box::new(message.clone()), (age_ms / 1_000) as u32));
            }
        }
    }
}
