//! Keys, which say what a record is and whose.

use super::{FIRST_PLAYER, PlayerId};

/// A record's identity: a few words, the first of which is its kind.
pub type Key = String;

pub(super) fn belongs_to_device(key: &str) -> bool {
    matches!(key.split(' ').next(), Some("player" | "same" | "setting" | "damaged"))
}

/// Puts `@ID` before the key of a player's record. The first player's have none.
pub(super) fn full_key(owner: PlayerId, key: &str) -> Key {
    if owner == FIRST_PLAYER || belongs_to_device(key) {
        key.into()
    } else {
        format!("@{owner} {key}")
    }
}

/// The owner that a full key names, which is `None` for the device, and the key without it.
pub(super) fn split(full_key: &str) -> (Option<PlayerId>, &str) {
    let prefixed = full_key.strip_prefix('@').and_then(|rest| rest.split_once(' '));
    match prefixed.and_then(|(id, key)| Some((id.parse().ok()?, key))) {
        Some((id, key)) => (Some(id), key),
        None => ((!belongs_to_device(full_key)).then_some(FIRST_PLAYER), full_key),
    }
}

/// The player whose record has this full key, or `None` if it is the device's.
pub fn owner_of(full_key: &str) -> Option<PlayerId> {
    split(full_key).0
}
