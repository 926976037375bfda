//! Links, records, copies and old saves, as pure functions. `docs/formats.md` describes them all.

pub mod backup;
mod fields;
mod game_record;
pub mod link;
pub mod live;
pub mod paste;
pub mod position;
pub mod record;
pub mod save1;
pub mod session;
pub mod word;
