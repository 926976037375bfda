//! The transposition table: a fixed-size cache of searched positions.

use crate::rules::Squares;

/// The whole position. A hash could collide, and a collision would produce a false proof.
pub type Key = [Squares; 2];

/// The key, then a word of `wins_within | fails_within << 8 | effort << 16`, where 0 means unknown.
/// With plain integers, the allocator can provide zeroed pages without writing to them.
type Slot = [u64; 3];

/// What is known of how soon the attacker wins a position.
#[derive(Clone, Copy, Default)]
struct Facts {
    wins_within: u8,
    fails_within: u8,
    /// The bit length of the number of positions that the search visited.
    effort: u8,
}

impl Facts {
    const fn of(slot: &Slot) -> Self {
        let [wins_within, fails_within, effort, ..] = slot[2].to_le_bytes();
        Self { wins_within, fails_within, effort }
    }

    const fn word(self) -> u64 {
        u64::from_le_bytes([self.wins_within, self.fails_within, self.effort, 0, 0, 0, 0, 0])
    }
}

/// Each bucket has two slots. A new position replaces the entry that was cheaper to compute.
pub struct Table {
    slots: Vec<Slot>,
}

impl Table {
    /// 2^19 slots of 24 bytes are 12.6 MB.
    const MAX_BITS: usize = 19;

    /// A table that suits a board of `area` squares.
    pub fn new(area: usize) -> Self {
        Self { slots: vec![[0; 3]; 1 << (area / 2 + 4).min(Self::MAX_BITS)] }
    }

    /// Whether the attacker wins within `limit`, if that is known.
    pub fn get(&self, key: Key, limit: usize) -> Option<bool> {
        let bucket = self.bucket(key);
        let slot = self.slots[bucket..bucket + 2].iter().find(|slot| holds(slot, key))?;
        let facts = Facts::of(slot);
        if limit <= facts.fails_within.into() {
            Some(false)
        } else {
            (1..=limit).contains(&facts.wins_within.into()).then_some(true)
        }
    }

    /// Records an answer that [`get`](Self::get) did not have, and that took `cost` positions.
    pub fn put(&mut self, key: Key, limit: usize, wins: bool, cost: u64) {
        let bucket = self.bucket(key);
        let [first, second] = [&self.slots[bucket], &self.slots[bucket + 1]];
        let second_is_cheaper = Facts::of(second).effort < Facts::of(first).effort;
        let use_second = holds(second, key) || !holds(first, key) && second_is_cheaper;
        let slot = &mut self.slots[bucket + usize::from(use_second)];

        let mut facts = if holds(slot, key) { Facts::of(slot) } else { Facts::default() };
        *(if wins { &mut facts.wins_within } else { &mut facts.fails_within }) = limit as u8;
        facts.effort = facts.effort.max((cost | 1).ilog2() as u8 + 1);
        *slot = [key[0].0, key[1].0, facts.word()];
    }

    fn bucket(&self, [a, b]: Key) -> usize {
        // Multiplying by large odd constants mixes every input bit into the high bits.
        let mixed = a.0.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ b.0;
        let hash = mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> (64 - Self::MAX_BITS);
        hash as usize & (self.slots.len() - 2)
    }
}

const fn holds(slot: &Slot, key: Key) -> bool {
    slot[0] == key[0].0 && slot[1] == key[1].0
}
