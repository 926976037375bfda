//! The line to the relay: what `use_relay` should be doing, and when to try again.

use super::{Message, PublicKey, Room, Topic, Version};
use crate::store::timers::Timers;
use crate::store::{Alarm, Cue};

/// How long the relay gets to open a subscription, or to show a message that was posted.
const PATIENCE_MS: u32 = 6_000;
/// The earlier messages come just after a subscription opens, and nothing marks their end.
const BACKLOG_MS: u32 = 150;
/// ntfy shows that it is alive every 45 seconds.
const SILENCE_MS: u32 = 100_000;
const LONGEST_PAUSE_MS: u32 = 30_000;
/// Past its limit, ntfy allows one request in this long.
const BUSY_MS: u32 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayEvent {
    Opened,
    /// `None` is a sign of life, or a text that is no message of ours.
    Heard(Option<Box<Message>>),
    Dropped,
    /// The post with this number was not taken. It is busy if that was status 429.
    Refused {
        post: u32,
        is_busy: bool,
    },
    /// The device is back online, or the page is back in view after a while.
    Woke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Connecting,
    CatchingUp,
    Open,
    /// Until the next try.
    Resting,
}

#[derive(Clone)]
pub struct Connection {
    pub topic: Topic,
    /// Whose room it is for.
    pub key: PublicKey,
    /// The game on the board when the room was last looked at.
    pub game_id: u32,
    phase: Phase,
    subscriptions: u32,
    /// How many in a row have failed.
    drops: u32,
    /// The latest of this player's own acts that the relay has sent back. It is forgotten on
    /// connecting again, as a relay that has restarted has forgotten it too.
    echo: Option<Version>,
    post: Cue<Room>,
    is_posting: bool,
    refusals: u32,
}

/// It doubles with each failure in a row.
fn pause(first_ms: u32, failures: u32) -> u32 {
    (first_ms << (failures - 1).min(5)).min(LONGEST_PAUSE_MS)
}

impl Connection {
    pub(in crate::store) fn new(room: &Room, timers: &mut Timers) -> Self {
        timers.start(Alarm::Subscription, PATIENCE_MS);
        timers.cancel(Alarm::Post);
        Self {
            topic: room.series.topic,
            key: room.public_key(),
            game_id: room.game_id(),
            phase: Phase::Connecting,
            subscriptions: 0,
            drops: 0,
            echo: None,
            post: Cue::default(),
            is_posting: false,
            refusals: 0,
        }
    }

    /// What to listen to. It changes whenever that must begin again.
    pub fn subscription(&self) -> Option<(Topic, PublicKey, u32)> {
        (self.phase != Phase::Resting).then_some((self.topic, self.key, self.subscriptions))
    }

    /// The room to sign and send.
    pub const fn post(&self) -> &Cue<Room> {
        &self.post
    }

    pub const fn has_echo(&self) -> bool {
        self.echo.is_some()
    }

    pub fn is_down(&self) -> bool {
        self.drops > 0 && matches!(self.phase, Phase::Connecting | Phase::Resting)
    }

    pub fn is_in_trouble(&self) -> bool {
        self.is_down() || self.refusals > 0
    }

    pub(in crate::store) fn handle(&mut self, event: &RelayEvent, timers: &mut Timers) {
        match *event {
            RelayEvent::Opened => {
                (self.phase, self.echo) = (Phase::CatchingUp, None);
                timers.start(Alarm::Subscription, BACKLOG_MS);
            }
            RelayEvent::Heard(ref message) => {
                self.drops = 0;
                let own = message
                    .as_deref()
                    .filter(|it| it.series.person(it.sender).key == Some(self.key));
                self.echo = self.echo.max(own.map(|it| it.series.version(it.sender)));
                if self.phase == Phase::Open {
                    timers.start(Alarm::Subscription, SILENCE_MS);
                }
            }
            RelayEvent::Dropped => self.rest(timers),
            RelayEvent::Refused { post, is_busy }
                if post == self.post.number() && self.is_posting =>
            {
                (self.is_posting, self.refusals) = (false, self.refusals + 1);
                timers.start(
                    Alarm::Post,
                    pause(if is_busy { BUSY_MS } else { 1_000 }, self.refusals),
                );
            }
            RelayEvent::Refused { .. } => {}
            // A phone that has slept may hold a line that is dead, and not know it.
            RelayEvent::Woke => self.connect(timers),
        }
    }

    pub(in crate::store) fn ring(&mut self, alarm: Alarm, timers: &mut Timers) {
        match (alarm, self.phase) {
            // No echo came, so it may be the subscription that is dead.
            (Alarm::Post, _) if self.is_posting => {
                (self.is_posting, self.refusals) = (false, self.refusals + 1);
                timers.start(Alarm::Post, pause(1_000, self.refusals));
                self.connect(timers);
            }
            (Alarm::Post, _) => {}
            (_, Phase::Connecting) => self.rest(timers),
            (_, Phase::CatchingUp) => {
                self.phase = Phase::Open;
                timers.start(Alarm::Subscription, SILENCE_MS);
            }
            (_, Phase::Open | Phase::Resting) => self.connect(timers),
        }
    }

    /// Posts the room, if the relay lacks something of this player's and may be asked now.
    pub(in crate::store) fn offer(&mut self, room: &Room, timers: &mut Timers) {
        if self.echo >= room.version() {
            (self.is_posting, self.refusals) = (false, 0);
            return timers.cancel(Alarm::Post);
        }
        let is_answered = self.is_posting && self.echo >= self.post.value().and_then(Room::version);
        if self.phase == Phase::Open && (is_answered || timers.get(Alarm::Post).is_none()) {
            self.post.fire(room.clone());
            self.is_posting = true;
            timers.start(Alarm::Post, PATIENCE_MS);
        }
    }

    fn connect(&mut self, timers: &mut Timers) {
        (self.phase, self.subscriptions) = (Phase::Connecting, self.subscriptions + 1);
        timers.start(Alarm::Subscription, PATIENCE_MS);
    }

    fn rest(&mut self, timers: &mut Timers) {
        (self.phase, self.drops) = (Phase::Resting, self.drops + 1);
        timers.start(Alarm::Subscription, pause(1_000, self.drops));
    }
}
