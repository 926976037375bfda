//! Links, records, backups and sessions, as pure functions. `docs/formats.md` describes them all.

pub mod backup;
pub mod fields;
pub mod friend;
pub mod game_record;
pub mod link;
pub mod paste;
pub mod position;
pub mod pupils;
pub mod record;
pub mod session;
mod study_record;
pub mod word;
