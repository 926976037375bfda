//! The transposition table, which is kept from one depth to the next and from one move to the next.

use crate::ultimate::Square;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub hash: u64,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    pub best: Square,
}

/// Each hash maps to one slot, and a new entry always replaces the old one. So the table never
/// needs clearing between games.
pub struct Table {
    slots: Vec<Option<Entry>>,
    shift: u32,
}

impl Table {
    /// A table of 2 to the power `bits` entries, of 16 bytes each.
    pub fn new(bits: u32) -> Self {
        Self { slots: vec![None; 1 << bits], shift: u64::BITS - bits }
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.slots[(hash >> self.shift) as usize].filter(|entry| entry.hash == hash)
    }

    pub fn put(&mut self, entry: Entry) {
        self.slots[(entry.hash >> self.shift) as usize] = Some(entry);
    }
}
