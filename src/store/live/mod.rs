//! A live game: a game by link whose links deliver themselves, through a relay that anyone may
//! write to.
//!
//! Each player signs the whole [`Table`] as they know it, so any message makes up for all that were
//! lost. A [`Room`] is one player's copy, and decides what a message may change. The [`Connection`]
//! knows whether the relay has this player's latest.

mod connection;
mod room;
mod round;
mod table;

pub use connection::{Connection, RelayEvent};
pub use room::{Invitation, Message, Room};
pub use round::Round;
pub use table::{Acts, Person, PublicKey, Role, Table, Topic};
