//! Links, records, copies and old saves, as pure functions. `docs/formats.md` describes them all.

pub mod copy;
mod desk;
mod fields;
mod keeper;
pub mod link;
mod record;
mod save1;

pub use fields::list;
pub use keeper::{BATCH, Keeper, Storage};
