//! What the relay has shown of one friend, and when to post to them. A public relay takes only 250
//! messages a day, so a reply serves as the receipt wherever it can.

use crate::records::friend::{Friend, Message, PublicKey, Seat, Snapshot, Topic, Turn};

/// Someone is "here" for this long after a message that says so. All times are in seconds.
const HERE: u32 = 120;
/// A player who is still here says so this long before that runs out, if they post at all.
const RENEWAL: u32 = 20;
/// A player who is thinking sends a receipt after this long,
const RECEIPT: u32 = 5;
/// but not more often than this.
const RECEIPT_GAP: u32 = 240;
/// Another tab may have the game in view, so one that does not lets it post first.
const OTHER_TAB: u32 = 2;
/// The relay can miss a friend who is just connecting, so it gets a second copy after this long.
const RESEND: u32 = 10;
/// The most posts for one state of a game, whatever arrives.
const MOST_POSTS: u8 = 8;

#[derive(Clone)]
pub(super) struct Channel {
    pub topic: Topic,
    /// The player's key, which tells their messages from the friend's.
    pub key: PublicKey,
    /// The player's latest message that the relay holds, and when it took it.
    echo: Option<(Message, u32)>,
    heard_at: u32,
    friend_here_until: u32,
    receipt_at: u32,
    /// Whether the friend needs a message, even if the relay has the same one already.
    is_owed: bool,
    /// Whether the player has come or gone since `settle_presence`, so the friend may need telling.
    is_presence_unchecked: bool,
    /// The version that was last posted, and how many times.
    posts: ([u32; 2], u8),
}

impl Channel {
    pub fn new(topic: Topic, key: PublicKey) -> Self {
        Self {
            topic,
            key,
            echo: None,
            heard_at: 0,
            friend_here_until: 0,
            receipt_at: 0,
            is_owed: false,
            is_presence_unchecked: false,
            posts: ([0; 2], 0),
        }
    }

    /// The time until which the friend counts as here.
    pub const fn friend_here_until(&self) -> u32 {
        self.friend_here_until
    }

    /// The time until which the friend thinks that the player is here.
    pub fn own_here_until(&self) -> u32 {
        self.echo.as_ref().map_or(0, |(message, at)| here_until(message, *at))
    }

    /// A new subscription starts with all that the relay holds, which may be nothing.
    pub fn forget_echo(&mut self) {
        self.echo = None;
    }

    /// The friend will answer this if the player has missed anything.
    pub const fn greet(&mut self) {
        self.is_owed = true;
    }

    /// Notes that the player has come to the game, or left it.
    pub const fn check_presence(&mut self) {
        self.is_presence_unchecked = true;
    }

    /// Notes a message that the relay took at the time `at`. `friend` has merged it in already.
    pub fn note(&mut self, message: &Message, at: u32, friend: &Friend) {
        let (snapshot, key) = (&message.snapshot, message.snapshot.author().key);
        if key == Some(self.key) {
            if self.echo.as_ref().is_none_or(|(it, _)| snapshot.version() >= it.snapshot.version())
            {
                self.echo = Some((message.clone(), at));
            }
            self.is_owed &= *snapshot != friend.own;
        } else if snapshot.role != friend.role() && key == friend.own.person(snapshot.role).key {
            (self.heard_at, self.friend_here_until) = (at, here_until(message, at));
            // If both answered a copy that differs, they would never stop.
            self.is_owed |= !friend.is_all_in(snapshot) && !friend.differs();
        } else {
            // Someone with no seat needs to see who has it.
            self.is_owed |= self.echo.is_none();
        }
    }

    /// Decides whether a change of presence is worth a message.
    pub fn settle_presence(&mut self, is_here: bool, now: u32) {
        if std::mem::take(&mut self.is_presence_unchecked) {
            let until = self.own_here_until();
            self.is_owed |= if is_here { now + RENEWAL >= until } else { now < until };
        }
    }

    /// When the next post is due, if one is. `is_here` is whether the game is open in a visible tab.
    pub fn due(&self, friend: &Friend, is_here: bool) -> Option<u32> {
        let posts = self.posts_of(&friend.own);
        let after = |time: u32| time + if is_here { 0 } else { OTHER_TAB };
        let Some((Message { snapshot: echo, .. }, at)) = &self.echo else {
            let is_settled = friend.series().round.is_over() && friend.is_delivered();
            return (friend.seat != Seat::Watching && (self.is_owed || !is_settled)).then_some(0);
        };
        if friend.seat == Seat::Watching {
            None
        } else if echo.author() != friend.own.author() {
            Some(0)
        } else if posts >= MOST_POSTS {
            None
        } else if self.is_owed {
            Some(0)
        } else if *echo != friend.own {
            // The player's own move will be the receipt, if it comes soon.
            let is_thinking = friend.turn() == Turn::Yours && !friend.series().round.is_over();
            let patient = (self.heard_at + RECEIPT).max(self.receipt_at + RECEIPT_GAP);
            let renewal = self.own_here_until().saturating_sub(RENEWAL);
            Some(after(if is_thinking { patient.min(renewal) } else { 0 }.max(self.heard_at)))
        } else {
            let is_missed = friend.has_joined() && !friend.is_delivered() && posts == 1;
            is_missed.then(|| (at + RESEND).max(self.friend_here_until))
        }
    }

    fn posts_of(&self, snapshot: &Snapshot) -> u8 {
        if self.posts.0 == snapshot.version() { self.posts.1 } else { 0 }
    }

    /// Notes a post that the relay has echoed. Call it before `note`.
    pub fn count_post(&mut self, snapshot: &Snapshot, now: u32) {
        self.posts = (snapshot.version(), self.posts_of(snapshot).saturating_add(1));
        let is_receipt = |(echo, _): &(Message, u32)| {
            echo.snapshot.author() == snapshot.author() && echo.snapshot.series != snapshot.series
        };
        if self.echo.as_ref().is_some_and(is_receipt) {
            self.receipt_at = now;
        }
    }
}

const fn here_until(message: &Message, at: u32) -> u32 {
    if message.is_here { at + HERE } else { 0 }
}
