//! Links, records, copies and old saves, as pure functions. `docs/formats.md` describes them all.

pub mod copy;
mod fields;
pub mod link;
mod persistence;
mod record;
mod save1;
mod session;
pub mod word;

pub use persistence::{Persistence, Storage};
