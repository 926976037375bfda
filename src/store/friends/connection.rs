//! The connection to the relay: what `use_relay` should be doing, and when to try again.

use crate::records::live::{Message, PublicKey, Room, Topic, Version};
use crate::store::common::{Effect, TimerKind, Timers};

/// How long the relay gets to open a subscription, or to show a message that was posted.
const TIMEOUT_MS: u32 = 6_000;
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
    /// `None` is a keep-alive, or a text that is not a valid message.
    Received(Option<Box<Message>>),
    Dropped,
    /// The post with this number failed. `is_busy` means that the status was 429.
    Refused {
        post: u32,
        is_busy: bool,
    },
    /// The device is back online, or the page is back in view after a while.
    Resumed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Connecting,
    CatchingUp,
    Open,
    /// It has failed, and waits before the next try.
    Waiting,
}

#[derive(Clone)]
pub struct Connection {
    pub topic: Topic,
    /// The public key of the player whose room it is for.
    pub key: PublicKey,
    /// The id of the room's game when it was last checked. A rematch changes the room's id first.
    pub game_id: u32,
    phase: Phase,
    subscriptions: u32,
    /// How many subscriptions in a row have failed.
    drops: u32,
    /// The newest of this player's own messages that the relay has sent back. It is cleared on
    /// reconnecting, as a relay that has restarted has lost its messages.
    echo: Option<Version>,
    post: Effect<Room>,
    is_posting: bool,
    refusals: u32,
}

/// The wait before the next try, which doubles with each failure in a row.
fn pause(first_ms: u32, failures: u32) -> u32 {
    (first_ms << (failures - 1).min(5)).min(LONGEST_PAUSE_MS)
}

impl Connection {
    pub(super) fn new(room: &Room, timers: &mut Timers) -> Self {
        timers.start(TimerKind::Subscription, TIMEOUT_MS);
        timers.cancel(TimerKind::Post);
        Self {
            topic: room.series.topic,
            key: room.public_key(),
            game_id: room.game_id(),
            phase: Phase::Connecting,
            subscriptions: 0,
            drops: 0,
            echo: None,
            post: Effect::default(),
            is_posting: false,
            refusals: 0,
        }
    }

    /// What to subscribe to. The number changes whenever the subscription must be opened again.
    pub fn subscription(&self) -> Option<(Topic, PublicKey, u32)> {
        (self.phase != Phase::Waiting).then_some((self.topic, self.key, self.subscriptions))
    }

    /// The room to sign and send.
    pub const fn post(&self) -> &Effect<Room> {
        &self.post
    }

    pub const fn has_echo(&self) -> bool {
        self.echo.is_some()
    }

    pub fn is_down(&self) -> bool {
        self.drops > 0 && matches!(self.phase, Phase::Connecting | Phase::Waiting)
    }

    pub fn is_in_trouble(&self) -> bool {
        self.is_down() || self.refusals > 0
    }

    pub(super) fn handle(&mut self, event: &RelayEvent, timers: &mut Timers) {
        match *event {
            RelayEvent::Opened => {
                (self.phase, self.echo) = (Phase::CatchingUp, None);
                timers.start(TimerKind::Subscription, BACKLOG_MS);
            }
            RelayEvent::Received(ref message) => {
                self.drops = 0;
                let own = message
                    .as_deref()
                    .filter(|it| it.series.person(it.sender).key == Some(self.key));
                self.echo = self.echo.max(own.map(|it| it.series.version(it.sender)));
                if self.phase == Phase::Open {
                    timers.start(TimerKind::Subscription, SILENCE_MS);
                }
            }
            RelayEvent::Dropped => self.wait_to_retry(timers),
            RelayEvent::Refused { post, is_busy }
                if post == self.post.number() && self.is_posting =>
            {
                (self.is_posting, self.refusals) = (false, self.refusals + 1);
                timers.start(
                    TimerKind::Post,
                    pause(if is_busy { BUSY_MS } else { 1_000 }, self.refusals),
                );
            }
            RelayEvent::Refused { .. } => {}
            // After a phone has slept, its connection may be dead without any error.
            RelayEvent::Resumed => self.connect(timers),
        }
    }

    pub(super) fn timer_fired(&mut self, kind: TimerKind, timers: &mut Timers) {
        match (kind, self.phase) {
            // No echo came, so it may be the subscription that is dead.
            (TimerKind::Post, _) if self.is_posting => {
                (self.is_posting, self.refusals) = (false, self.refusals + 1);
                timers.start(TimerKind::Post, pause(1_000, self.refusals));
                self.connect(timers);
            }
            (TimerKind::Post, _) => {}
            (_, Phase::Connecting) => self.wait_to_retry(timers),
            (_, Phase::CatchingUp) => {
                self.phase = Phase::Open;
                timers.start(TimerKind::Subscription, SILENCE_MS);
            }
            (_, Phase::Open | Phase::Waiting) => self.connect(timers),
        }
    }

    /// Posts the room, if the relay has not echoed this player's latest change and no wait is
    /// running.
    pub(super) fn post_if_needed(&mut self, room: &Room, timers: &mut Timers) {
        if self.echo >= room.version() {
            (self.is_posting, self.refusals) = (false, 0);
            return timers.cancel(TimerKind::Post);
        }
        let is_answered = self.is_posting && self.echo >= self.post.value().and_then(Room::version);
        if self.phase == Phase::Open && (is_answered || timers.get(TimerKind::Post).is_none()) {
            self.post.trigger(room.clone());
            self.is_posting = true;
            timers.start(TimerKind::Post, TIMEOUT_MS);
        }
    }

    fn connect(&mut self, timers: &mut Timers) {
        (self.phase, self.subscriptions) = (Phase::Connecting, self.subscriptions + 1);
        timers.start(TimerKind::Subscription, TIMEOUT_MS);
    }

    fn wait_to_retry(&mut self, timers: &mut Timers) {
        (self.phase, self.drops) = (Phase::Waiting, self.drops + 1);
        timers.start(TimerKind::Subscription, pause(1_000, self.drops));
    }
}
