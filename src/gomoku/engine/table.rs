//! A transposition table, which is kept from one depth to the next and from one move to the next.

/// Each hash maps to one slot, and a new entry always replaces the old one. So the table never
/// needs clearing between games.
pub struct Table<T> {
    slots: Vec<Option<(u64, T)>>,
    shift: u32,
}

impl<T: Copy> Table<T> {
    /// A table of 2 to the power `bits` entries.
    pub fn new(bits: u32) -> Self {
        Self { slots: vec![None; 1 << bits], shift: u64::BITS - bits }
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        let (key, entry) = self.slots[(hash >> self.shift) as usize]?;
        (key == hash).then_some(entry)
    }

    /// Starts to bring a slot into the processor's cache, so that a later `get` need not wait.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        std::hint::black_box(self.slots[(hash >> self.shift) as usize].is_some());
    }

    pub fn put(&mut self, hash: u64, entry: T) {
        self.slots[(hash >> self.shift) as usize] = Some((hash, entry));
    }
}
