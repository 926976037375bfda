//! Something that a player can do on purpose and take back, any number of times.

/// How often it has been switched, so it is on when that is odd. Of two, the higher is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Toggle(pub u32);

impl Toggle {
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
