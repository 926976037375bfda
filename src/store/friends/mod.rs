//! Games with friends on other devices.
//!
//! Every change is made to a `Friend`, which is a record. After each action the root reducer copies
//! that friend's game into the game in play, and `relay.rs` posts whatever is due.
//!
//! | file | job |
//! | --- | --- |
//! | `reducer.rs` | moves, offers and the other intents |
//! | `saving.rs` | stores a friend, and keeps their games in History and on the board |
//! | `links.rs` | inviting, joining, and moves that come in links |
//! | `relay.rs`, `channel.rs`, `connection.rs` | moves that come by themselves |
//! | `friend_game.rs`, `list.rs` | what the page says of one friend, and of them all |

mod channel;
mod connection;
mod friend_game;
mod links;
mod list;
mod reducer;
mod relay;
mod saving;

pub use connection::{Connection, Refusal, RelayEvent};
pub use friend_game::FriendGame;
pub use list::{FriendRow, rows, summary};

use self::relay::Relay;
use super::common::Common;
use super::game::GameState;
use super::say;
use crate::protocol::Msg;
use crate::records::friend::{Friend, Outgoing, Role, Snapshot, Topic};
use crate::records::{Name, Records, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FriendsIntent {
    /// Make a new invitation, under this name.
    Invite(Setup, Name),
    /// Accept the invitation that is open, under this name.
    Join(Name),
    /// Follow its games, and ask for no seat.
    Watch,

    /// Put this friend's game on the board.
    Open(Topic),
    /// Open the dialog about this friend.
    Edit(Topic),
    Rename {
        topic: Topic,
        theirs: Name,
        own: Name,
    },
    /// Stop showing that this friend is waiting, until they next do something.
    PutAway(Topic),
    Remove(Topic),

    // These are about the friend whose game is on the board.
    /// Accept their offer, or else offer the same board with the other side.
    PlayAgain,
    /// Offer this game, under this name.
    Offer(Setup, Name),
    /// End a game that has not begun, with no result. That also withdraws or declines an offer.
    Drop,
    Resign,
    /// Take back a move that has not been sent.
    TakeBack,
    /// Take their games in place of the player's, as the two differ.
    TakeTheirs,
    AskForSeat(Role),
    /// Whether their seat may move to the device that has asked for it.
    AnswerRequest(bool),
}

#[derive(Clone, Default)]
pub struct FriendsState {
    relay: Relay,
    /// The friend whose game is the game in play, and that game's id.
    on_board: Option<(Topic, u32)>,
    /// Whether the game in play is their latest, and so follows when another begins.
    is_following: bool,
    /// The link of someone who is not yet a friend. It is stored only if the player joins.
    invitation: Option<Snapshot>,
    /// The friend whom `Dialog::Friend` or `Dialog::RemoveFriend` is about.
    edited: Option<Topic>,
}

// Selectors.
impl FriendsState {
    pub const fn connection(&self) -> &Connection {
        &self.relay.connection
    }

    pub fn farewell(&self, records: &Records, now: u32) -> Option<Outgoing> {
        self.relay.farewell(records, now)
    }

    pub const fn invitation(&self) -> Option<&Snapshot> {
        self.invitation.as_ref()
    }

    pub fn invitation_title(&self) -> Msg {
        let sender = self.invitation.as_ref().and_then(|link| link.author().name.given());
        sender.map_or_else(say::invited_by_friend, |name| say::invited_by(say::verbatim(name)))
    }

    pub fn edited<'a>(&self, records: &'a Records) -> Option<&'a Friend> {
        records.friend(self.edited?)
    }

    pub fn on_board<'a>(&self, records: &'a Records) -> Option<&'a Friend> {
        records.friend(self.on_board?.0)
    }

    pub fn friend_game<'a>(
        &'a self,
        game: &'a GameState,
        common: &'a Common,
    ) -> Option<FriendGame<'a>> {
        let (friend, is_latest) = (self.on_board(&common.records)?, self.is_following);
        Some(FriendGame { friend, is_latest, relay: &self.relay, game, common })
    }
}
