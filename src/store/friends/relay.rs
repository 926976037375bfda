//! Listening for every recent friend, and posting whatever is due.

use super::channel::Channel;
use super::{Connection, RelayEvent};
use crate::records::Records;
use crate::records::friend::{Message, Outgoing, Topic, Turn};
use crate::store::common::{Common, TimerKind};

#[derive(Clone, Default)]
pub(super) struct Relay {
    pub connection: Connection,
    channels: Vec<Channel>,
    /// The friend whose game is the game in play.
    on_board: Option<Topic>,
    /// Whether the subscription has been open before, since the friends last changed.
    was_open: bool,
    pub is_tab_hidden: bool,
    /// When the `Reminder` timer is set for, in seconds.
    reminder_at: Option<u32>,
}

// Selectors.
impl Relay {
    fn channel(&self, topic: Topic) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.topic == topic)
    }

    pub fn is_listening(&self, topic: Topic) -> bool {
        self.channel(topic).is_some()
    }

    pub fn is_friend_here(&self, topic: Topic, now: u32) -> bool {
        let channel = self.channel(topic).filter(|_| !self.connection.is_down());
        channel.is_some_and(|channel| now < channel.friend_here_until())
    }

    fn is_player_here(&self, topic: Topic) -> bool {
        self.on_board == Some(topic) && !self.is_tab_hidden
    }

    /// The message to send if the tab closes now, for a friend who thinks that the player is here.
    pub fn farewell(&self, records: &Records, now: u32) -> Option<Outgoing> {
        let topic = self.on_board.filter(|_| !self.connection.is_out_of_quota(now))?;
        let is_expected = now < self.channel(topic)?.own_here_until();
        records.friend(topic).filter(|_| is_expected)?.message(false)
    }
}

// The reducer.
impl Relay {
    /// A message must have been merged into its friend's record first.
    pub fn handle(&mut self, event: &RelayEvent, common: &mut Common) {
        self.connection.handle(event, &mut common.timers, common.now.seconds);
        match *event {
            RelayEvent::Opened => self.channels.iter_mut().for_each(Channel::forget_echo),
            RelayEvent::Received(ref message, age) => self.note(message, age, common),
            RelayEvent::Hidden(is_hidden) => {
                self.is_tab_hidden = is_hidden;
                self.check_presence(self.on_board.filter(|_| !is_hidden));
            }
            _ => {}
        }
    }

    fn note(&mut self, message: &Message, age: u32, common: &mut Common) {
        let (topic, now) = (message.snapshot.topic, common.now.seconds);
        let (Some(channel), Some(friend)) =
            (self.channels.iter_mut().find(|it| it.topic == topic), common.records.friend(topic))
        else {
            return;
        };
        if self.connection.awaits(message) {
            self.connection.stop_posting(&mut common.timers);
            channel.count_post(&message.snapshot, now);
        }
        channel.note(message, now.saturating_sub(age), friend);
        // A friend who has just arrived may have yet to hear that the player is here.
        let has_arrived = message.is_here && message.snapshot.role != friend.role();
        if has_arrived && self.is_player_here(topic) {
            self.check_presence(Some(topic));
        }
    }

    pub fn timer_fired(&mut self, kind: TimerKind, common: &mut Common) {
        if kind == TimerKind::Reminder {
            self.reminder_at = None;
            return;
        }
        let was_catching_up = !self.connection.is_open();
        self.connection.timer_fired(kind, &mut common.timers);
        if was_catching_up && self.connection.is_open() {
            self.greet(&common.records);
        }
    }

    /// The relay may have missed a move that was made while the subscription was opening.
    fn greet(&mut self, records: &Records) {
        let is_first = !std::mem::replace(&mut self.was_open, true);
        let Some(friend) = self.on_board.and_then(|topic| records.friend(topic)) else { return };
        if let Some(channel) = self.channel_mut(friend.topic())
            && (is_first || friend.turn() != Turn::Yours)
        {
            channel.greet();
        }
    }

    /// Tells a friend that the player has gone, just before the page stops listening for them.
    pub fn say_farewell(&mut self, topic: Option<Topic>, common: &mut Common) {
        let farewell = self.farewell(&common.records, common.now.seconds);
        if let Some(message) = farewell.filter(|_| topic == self.on_board) {
            self.connection.send(message, &mut common.timers);
        }
    }

    fn channel_mut(&mut self, topic: Topic) -> Option<&mut Channel> {
        self.channels.iter_mut().find(|channel| channel.topic == topic)
    }

    fn check_presence(&mut self, topic: Option<Topic>) {
        if let Some(channel) = topic.and_then(|topic| self.channel_mut(topic)) {
            channel.check_presence();
        }
    }

    /// Follows every action. `on_board` is the friend whose game is now the game in play.
    pub fn update(&mut self, on_board: Option<Topic>, common: &mut Common) {
        if common.device.relay.is_none() {
            return;
        }
        self.listen(common);
        if on_board != self.on_board {
            self.check_presence(self.on_board);
            self.check_presence(on_board);
            self.on_board = on_board;
        }
        let next_post = self.connection.is_open().then(|| self.post_if_due(common)).flatten();

        // The status line also changes when the friend stops counting as here.
        let now = common.now.seconds;
        let departure = on_board.and_then(|it| self.channel(it)).map(Channel::friend_here_until);
        let next = next_post.into_iter().chain(departure).filter(|&time| time > now).min();
        if next != self.reminder_at {
            self.reminder_at = next;
            match next {
                Some(time) => {
                    common.timers.start(TimerKind::Reminder, (time - now).min(600) * 1_000)
                }
                None => common.timers.cancel(TimerKind::Reminder),
            }
        }
    }

    /// Keeps a channel for each recent friend, and subscribes again if they have changed.
    fn listen(&mut self, common: &mut Common) {
        // Storing a message would bring back a player whom another tab has removed.
        let is_removed = common.records.is_removed(common.records.owner());
        let recent =
            common.records.friends().filter(|it| !is_removed && it.is_recent(common.now.seconds));
        let wanted: Vec<_> = recent.map(|it| (it.topic(), *it.keys.pk)).collect();
        if self.channels.iter().map(|it| (it.topic, it.key)).eq(wanted.iter().copied()) {
            return;
        }
        let old = std::mem::take(&mut self.channels);
        for (topic, key) in wanted {
            let known = old.iter().find(|channel| (channel.topic, channel.key) == (topic, key));
            self.channels.push(known.cloned().unwrap_or_else(|| Channel::new(topic, key)));
        }
        self.was_open = false;
        self.connection
            .subscribe(self.channels.iter().map(|it| it.topic).collect(), &mut common.timers);
    }

    /// Posts to the friend who is due soonest, if that time has come. Returns that time.
    fn post_if_due(&mut self, common: &mut Common) -> Option<u32> {
        let (now, here) = (common.now.seconds, self.on_board.filter(|_| !self.is_tab_hidden));
        let due = self.channels.iter_mut().filter_map(|channel| {
            let (friend, is_here) =
                (common.records.friend(channel.topic)?, here == Some(channel.topic));
            channel.settle_presence(is_here, now);
            Some((channel.due(friend, is_here)?, friend, is_here))
        });
        let next = due.min_by_key(|&(time, _, is_here)| (time, !is_here));
        match next.filter(|&(time, ..)| time <= now) {
            Some((_, friend, is_here)) if self.connection.can_post(&common.timers, now) => {
                self.connection.send(friend.message(is_here)?, &mut common.timers);
            }
            // Whatever was refused is no longer needed.
            None if self.connection.is_refused() => {
                self.connection.stop_posting(&mut common.timers)
            }
            _ => {}
        }
        next.map(|(time, ..)| time)
    }
}
