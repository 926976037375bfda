//! How long a search may go on.

/// A limit on the positions to visit, with an optional callback that can stop the search sooner.
///
/// Counting positions makes results the same on every device. The callback lets the caller add a
/// deadline, as the library has no clock.
pub struct Budget<'a> {
    spent: u64,
    end: u64,
    should_stop: Option<&'a mut dyn FnMut() -> bool>,
}

/// The budget ran out before the question was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl<'a> Budget<'a> {
    /// How many positions pass between calls of the closure: under a millisecond's work.
    pub const POLL: u64 = 4096;

    pub const fn new(positions: u64) -> Self {
        Self { spent: 0, end: positions, should_stop: None }
    }

    /// Also stops when `should_stop` returns true. After that, it must keep returning true.
    pub fn or_until(self, should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    pub const fn spent(&self) -> u64 {
        self.spent
    }

    pub const fn left(&self) -> u64 {
        self.end - self.spent
    }

    /// Counts one visited position, or fails if the search must stop.
    #[inline]
    pub fn spend(&mut self) -> Result<(), OutOfBudget> {
        let is_due = self.spent % Self::POLL == Self::POLL - 1;
        if self.spent == self.end || is_due && self.should_stop.as_mut().is_some_and(|ask| ask()) {
            return Err(OutOfBudget);
        }
        self.spent += 1;
        Ok(())
    }

    /// Lets `work` spend at most `positions` of what is left.
    pub fn share<T>(&mut self, positions: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let end = self.end;
        self.end = self.spent + positions.min(self.left());
        let result = work(self);
        self.end = end;
        result
    }
}
