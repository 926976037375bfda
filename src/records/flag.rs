//! A flag that two devices can switch on and off, and then merge.

/// It counts how often it has been switched, and is on when the count is odd. So of two copies, the
/// one with the higher count has the later change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flag(pub u32);

impl Flag {
    pub const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    #[must_use]
    pub const fn turned(self, is_on: bool) -> Self {
        if is_on == self.is_on() { self } else { Self(self.0.saturating_add(1)) }
    }

    /// On, and later than `self` even if that was on already.
    #[must_use]
    pub const fn turned_on_again(self) -> Self {
        self.turned(false).turned(true)
    }
}
