//! Two players whom someone has said to be the same person.
//!
//! Joining moves no record. [`Records`] shows the records of both as one player's, so undoing it
//! gives each their own back.

use super::{Flag, Identity, Key, PlayerId, Record, Records};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Join {
    /// The lower first.
    pub identities: [Identity; 2],
    pub is_joined: Flag,
}

impl Join {
    pub fn key(self) -> Key {
        let [one, other] = self.identities;
        format!("same {one} {other}")
    }
}

/// An id and all that are joined to it, directly or through another, in order.
pub(super) fn group_of(id: PlayerId, joins: &[[PlayerId; 2]]) -> Vec<PlayerId> {
    let mut ids = vec![id];
    while let Some(pair) = joins.iter().find(|[a, b]| ids.contains(a) != ids.contains(b)) {
        ids.extend(pair);
    }
    ids.sort_unstable();
    ids.dedup();
    ids
}

impl Records {
    /// Each two ids that are joined.
    pub fn joins(&self) -> Vec<[PlayerId; 2]> {
        let ids = |record: &Record| match record {
            Record::Join(join) if join.is_joined.is_on() => {
                Some(join.identities.map(|identity| self.id_of(identity)))
            }
            _ => None,
        };
        self.with_prefix("same ").filter_map(ids).collect()
    }

    pub(super) fn joined_ids(&self, id: PlayerId) -> Vec<PlayerId> {
        group_of(id, &self.joins())
    }

    pub fn set_joined(&mut self, ids: [PlayerId; 2], is_joined: bool) {
        let mut identities = ids.map(|id| self.identity_of(id));
        identities.sort_unstable();
        // Two tabs can add one person under two ids, if neither has heard of the other yet.
        if identities[0] == identities[1] {
            return;
        }
        let mut join = Join { identities, is_joined: Flag::default() };
        if let Some(Record::Join(old)) = self.get(&join.key()) {
            join = *old;
        }
        self.put(Record::Join(Join { is_joined: join.is_joined.turned(is_joined), ..join }));
    }
}
