//! The connection to the relay: what `use_relay` should be doing, and when to try again. One
//! subscription serves every friend, and one message is posted at a time.
//!
//! | if | the page |
//! | --- | --- |
//! | a message is refused, or does not come back in 6 seconds | says so, and tries again after 1, 2, 4, … and at most 30 seconds |
//! | the answer is status 429 | does the same, from 5 seconds |
//! | that answer has ntfy's code 42908, for the day's quota | says so, offers the link, and posts no more until midnight in Greenwich or a reload |
//! | the connection drops, is silent for 100 seconds, or the device wakes | connects again, and hears what it missed |
//! | a friend's message shows that they lack something | sends it again, at most 8 times for one state of the game |
//! | a friend who is away has sent no receipt after 10 seconds | sends it once more |

use crate::records::friend::{Message, Outgoing, Topic};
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
const DAY_SECONDS: u32 = 86_400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayEvent {
    Opened,
    /// The relay took this message so many seconds ago.
    Received(Box<Message>, u32),
    /// A keep-alive, or a text that is not a valid message.
    Noise,
    Dropped,
    /// The post with this number failed.
    Refused(u32, Refusal),
    /// The device is back online, or the page is back in view after a while.
    Resumed,
    /// Whether the tab is out of view.
    Hidden(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Failed,
    /// There have been too many requests in a short time.
    Busy,
    /// The day's messages are used up. The public server bans an address that goes on posting.
    Quota,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    /// There is nobody to listen for.
    #[default]
    Closed,
    Connecting,
    CatchingUp,
    Open,
    /// It has failed, and waits before the next try.
    Waiting,
}

#[derive(Clone, Default)]
pub struct Connection {
    topics: Vec<Topic>,
    phase: Phase,
    subscriptions: u32,
    /// How many subscriptions in a row have failed.
    drops: u32,
    post: Effect<Outgoing>,
    is_posting: bool,
    /// How many posts in a row have failed.
    refusals: u32,
    /// The day, in Greenwich, whose quota is used up.
    spent_day: Option<u32>,
}

/// The wait before the next try, which doubles with each failure in a row.
fn pause(first_ms: u32, failures: u32) -> u32 {
    (first_ms << (failures - 1).min(5)).min(LONGEST_PAUSE_MS)
}

// Selectors.
impl Connection {
    /// What to subscribe to. The number changes whenever the subscription must be opened again.
    pub fn subscription(&self) -> Option<(Vec<Topic>, u32)> {
        let is_wanted = !matches!(self.phase, Phase::Closed | Phase::Waiting);
        is_wanted.then(|| (self.topics.clone(), self.subscriptions))
    }

    /// The message to sign and send.
    pub const fn post(&self) -> &Effect<Outgoing> {
        &self.post
    }

    /// Whether the relay's earlier messages have all come.
    pub(super) fn is_open(&self) -> bool {
        self.phase == Phase::Open
    }

    pub(super) fn is_down(&self) -> bool {
        self.drops > 0 && matches!(self.phase, Phase::Connecting | Phase::Waiting)
    }

    pub(super) const fn is_refused(&self) -> bool {
        self.refusals > 0
    }

    pub(super) fn is_out_of_quota(&self, now: u32) -> bool {
        self.spent_day == Some(now / DAY_SECONDS)
    }

    pub(super) fn can_post(&self, timers: &Timers, now: u32) -> bool {
        self.is_open() && timers.get(TimerKind::Post).is_none() && !self.is_out_of_quota(now)
    }

    /// Whether this is the echo of the post that is under way, which shows that it succeeded.
    pub(super) fn awaits(&self, message: &Message) -> bool {
        self.post.value().is_some_and(|post| self.is_posting && post.message == *message)
    }
}

// The reducer.
impl Connection {
    pub(super) fn subscribe(&mut self, topics: Vec<Topic>, timers: &mut Timers) {
        self.topics = topics;
        self.stop_posting(timers);
        self.connect(timers);
    }

    pub(super) fn send(&mut self, message: Outgoing, timers: &mut Timers) {
        self.post.trigger(message);
        self.is_posting = true;
        timers.start(TimerKind::Post, TIMEOUT_MS);
    }

    pub(super) fn stop_posting(&mut self, timers: &mut Timers) {
        (self.is_posting, self.refusals) = (false, 0);
        timers.cancel(TimerKind::Post);
    }

    pub(super) fn handle(&mut self, event: &RelayEvent, timers: &mut Timers, now: u32) {
        match *event {
            _ if self.phase == Phase::Closed => {}
            RelayEvent::Opened => {
                self.phase = Phase::CatchingUp;
                timers.start(TimerKind::Subscription, BACKLOG_MS);
            }
            RelayEvent::Received(..) | RelayEvent::Noise => {
                self.drops = 0;
                if self.is_open() {
                    timers.start(TimerKind::Subscription, SILENCE_MS);
                }
            }
            RelayEvent::Dropped => self.wait_to_retry(timers),
            RelayEvent::Refused(_, Refusal::Quota) => {
                self.spent_day = Some(now / DAY_SECONDS);
                self.stop_posting(timers);
            }
            RelayEvent::Refused(post, why) if post == self.post.number() && self.is_posting => {
                self.wait_to_post(if why == Refusal::Busy { BUSY_MS } else { 1_000 }, timers);
            }
            RelayEvent::Refused(..) | RelayEvent::Hidden(_) => {}
            // After a phone has slept, its connection may be dead without any error.
            RelayEvent::Resumed => self.connect(timers),
        }
    }

    pub(super) fn timer_fired(&mut self, kind: TimerKind, timers: &mut Timers) {
        match (kind, self.phase) {
            // No echo came, so it may be the subscription that is dead.
            (TimerKind::Post, _) if self.is_posting => {
                self.wait_to_post(1_000, timers);
                self.connect(timers);
            }
            (TimerKind::Post, _) | (_, Phase::Closed) => {}
            (_, Phase::Connecting) => self.wait_to_retry(timers),
            (_, Phase::CatchingUp) => {
                self.phase = Phase::Open;
                timers.start(TimerKind::Subscription, SILENCE_MS);
            }
            (_, Phase::Open | Phase::Waiting) => self.connect(timers),
        }
    }

    fn connect(&mut self, timers: &mut Timers) {
        if self.topics.is_empty() {
            (self.phase, self.drops) = (Phase::Closed, 0);
            return timers.cancel(TimerKind::Subscription);
        }
        (self.phase, self.subscriptions) = (Phase::Connecting, self.subscriptions + 1);
        timers.start(TimerKind::Subscription, TIMEOUT_MS);
    }

    fn wait_to_retry(&mut self, timers: &mut Timers) {
        (self.phase, self.drops) = (Phase::Waiting, self.drops + 1);
        timers.start(TimerKind::Subscription, pause(1_000, self.drops));
    }

    fn wait_to_post(&mut self, first_ms: u32, timers: &mut Timers) {
        (self.is_posting, self.refusals) = (false, self.refusals + 1);
        timers.start(TimerKind::Post, pause(first_ms, self.refusals));
    }
}
