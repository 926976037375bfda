//! Whether two players are the same person.
//!
//! Joining two players moves no record. [`Records`] shows the records of both as one player's, so
//! undoing it gives each their own back.

use super::{Flag, Identity, Key, Player, PlayerId, Record, Records};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Join {
    /// The lower first.
    pub identities: [Identity; 2],
    /// Until it is first switched, the page has asked and nobody has answered.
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
    fn pairs_where(&self, is_wanted: impl Fn(Flag) -> bool) -> Vec<[PlayerId; 2]> {
        let ids = |record: &Record| match record {
            Record::Join(join) if is_wanted(join.is_joined) => {
                Some(join.identities.map(|identity| self.id_of(identity)))
            }
            _ => None,
        };
        self.with_prefix("same ").filter_map(ids).collect()
    }

    /// Each two ids that are joined.
    pub fn joins(&self) -> Vec<[PlayerId; 2]> {
        self.pairs_where(Flag::is_on)
    }

    pub(super) fn joined_ids(&self, id: PlayerId) -> Vec<PlayerId> {
        group_of(id, &self.joins())
    }

    /// Each two players who may be one person, and of whom nobody has yet said. The one who was
    /// here before comes first.
    pub fn open_questions(&self) -> Vec<[Player; 2]> {
        let asked = self.pairs_where(|flag| flag == Flag::default());
        if asked.is_empty() {
            return Vec::new();
        }
        let players = self.players();
        let places = |ids: [PlayerId; 2]| {
            let [a, b] = ids.map(|id| players.iter().position(|it| it.ids.contains(&id)));
            Some([a?.min(b?), a?.max(b?)]).filter(|[a, b]| a != b)
        };
        let answered = self.pairs_where(|flag| flag != Flag::default());
        let answered = Vec::from_iter(answered.into_iter().filter_map(places));
        let open = asked.into_iter().filter_map(places).filter(|pair| !answered.contains(pair));
        open.map(|pair| pair.map(|place| players[place].clone())).collect()
    }

    /// Notes that two players may be one person, unless someone has said already.
    pub fn ask_if_same(&mut self, ids: [PlayerId; 2]) {
        self.change_join(ids, |flag| flag);
    }

    pub fn set_joined(&mut self, ids: [PlayerId; 2], is_joined: bool) {
        self.change_join(ids, |flag| flag.turned(true).turned(is_joined));
    }

    fn change_join(&mut self, ids: [PlayerId; 2], change: impl FnOnce(Flag) -> Flag) {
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
        self.put(Record::Join(Join { is_joined: change(join.is_joined), ..join }));
    }
}
