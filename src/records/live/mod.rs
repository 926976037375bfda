//! The records of live games, which are played through a relay that anyone may write to.
//!
//! Each message is the sender's whole [`Series`], signed, so any one message makes up for all that
//! were lost. A [`Room`] is one player's copy of the series, and decides what a message may change.

mod room;
mod round;
mod series;

pub use room::{Invitation, Message, Room};
pub use round::Round;
pub use series::{Person, PublicKey, Role, Series, Topic, Version};

use super::{Record, Records};

impl Records {
    pub fn room(&self, topic: Topic) -> Option<&Room> {
        match self.get(&Room::key_of(topic))? {
            Record::Room(room) => Some(room),
            _ => None,
        }
    }

    /// The room whose latest game has this id.
    pub fn room_of_game(&self, id: u32) -> Option<&Room> {
        self.with_prefix("room ").find_map(|record| match record {
            Record::Room(room) if room.game_id() == id => Some(&**room),
            _ => None,
        })
    }

    pub fn put_room(&mut self, room: Room) {
        self.put(Record::Room(Box::new(room)));
    }
}
