//! The boards that the page offers.

use serde::{Deserialize, Serialize};

use super::Rules;

/// A board that the page offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Variant {
    /// 3×3, three in a row.
    #[default]
    Classic,
    /// 3×3, where three in a row loses.
    Misere,
    /// 4×4, four in a row.
    Four,
    /// 5×5, four in a row.
    Five,
    /// 6×6, four in a row.
    Six,
}

impl Variant {
    /// Every board, from the smallest.
    pub const ALL: &[Self] = &[Self::Classic, Self::Misere, Self::Four, Self::Five, Self::Six];

    /// Its shape and winning rule.
    pub const fn rules(self) -> Rules {
        const fn square(side: u8, run: u8) -> Rules {
            Rules::new(side, side, run).unwrap()
        }
        match self {
            Self::Classic => const { square(3, 3) },
            Self::Misere => const { square(3, 3).misere() },
            Self::Four => const { square(4, 4) },
            Self::Five => const { square(5, 4) },
            Self::Six => const { square(6, 4) },
        }
    }

    /// What players call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Misere => "Misère",
            Self::Four => "4×4",
            Self::Five => "5×5",
            Self::Six => "6×6",
        }
    }
}
