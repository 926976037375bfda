//! Everything that knows of storage formats 1 to 3. The rest of the app sees only the current one.
//!
//! Nothing here rewrites or removes what an earlier release stored, so it opens even when storage
//! is full. A room is removed only when the friend that it became is written or removed.

mod format1;
mod format2;
mod format3;
mod import;
mod rooms;

pub use format3::{identify, import_studies};
pub use import::Import;

use self::rooms::WithoutRooms;
use super::Storage;
use crate::records::Names;

/// A storage whose records and sessions read as the current format, whichever wrote them.
pub struct Upgraded<S> {
    storage: WithoutRooms<S>,
    /// The two names that format 2 kept as settings, and not with each game.
    names: Names,
}

/// Wraps the storage that every tab shares, and this tab's own.
pub fn upgrade<S: Storage>(shared: S, own: S) -> [Upgraded<S>; 2] {
    let names = format2::stored_names(&shared);
    [shared, own].map(|storage| Upgraded { storage: WithoutRooms(storage), names: names.clone() })
}

/// A function that puts any line of this backup into the current format.
pub fn backup_upgrader(backup: &str) -> impl Fn(&str) -> String {
    let from_format2 = format2::backup_upgrader(backup);
    move |line| {
        let from_format3 =
            format3::upgrade_header(line).or_else(|| rooms::upgrade_line(line, backup));
        from_format3.unwrap_or_else(|| from_format2(line))
    }
}

impl<S: Storage> Upgraded<S> {
    /// Stores a key's text again just as it is, and returns whether it could.
    pub fn rewrite(&self, key: &str) -> bool {
        self.storage.rewrite(key)
    }
}

impl<S: Storage> Storage for Upgraded<S> {
    fn keys(&self) -> Vec<String> {
        format2::keys(&self.storage)
    }

    fn get(&self, key: &str) -> Option<String> {
        format2::get(&self.storage, key, &self.names)
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        self.storage.set(key, text)
    }
}
