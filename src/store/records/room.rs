//! The player's places at live games.

use super::{Record, Records};
use crate::store::live::{Room, Topic};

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
