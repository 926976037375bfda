//! Links, records, copies and old saves, as pure functions. `docs/formats.md` describes them all.

pub mod copy;
mod fields;
mod game_record;
pub mod link;
pub mod live;
pub mod paste;
mod persistence;
pub mod position;
mod record;
mod save1;
mod session;
mod stored;
pub mod word;

pub use persistence::Persistence;
pub use stored::Storage;
