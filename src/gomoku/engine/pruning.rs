//! How deeply each move is searched, and where the search stops early. The numbers were found by
//! playing versions with different ones against each other.

use super::shape::Threat;

/// Depths are in hundredths of a ply, as a move can be searched a little less deeply than another.
pub const PLY: i32 = 100;
/// A move is skipped, with all that follow it, if it would be searched to less than this depth.
pub const LEAST_DEPTH: i32 = -PLY;
/// The range of appeal among the moves that are likely to be tried.
pub const SPREAD: i32 = 700;

/// How far the static score must be below the target for only a chain of fours to be tried.
pub const fn hopeless_margin(depth: i32) -> i32 {
    175 + depth * 185 / PLY
}

/// How far the static score must be above the target to be trusted with no search.
pub const fn safe_margin(depth: i32, is_threatened: bool) -> i32 {
    25 + depth * 75 / PLY + if is_threatened { 160 } else { 0 }
}

/// What is known of a move that is not the first to be tried.
pub struct LateMove {
    /// How many were tried before it.
    pub place: i32,
    /// How much less appeal it has than the most appealing.
    pub gap: i32,
    /// How far the static score is below the target.
    pub deficit: i32,
    pub makes: Threat,
    pub is_answer: bool,
}

impl LateMove {
    /// How much less deeply to search it.
    #[inline]
    pub fn reduction(&self, depth: i32) -> i32 {
        let plain = self.gap * (38 + log(depth / PLY + 1) * 38 / 32) / 256
            + lateness(depth, self.place)
            + self.deficit.clamp(0, 600) / 3;
        match self.makes {
            Threat::None | Threat::Three => plain,
            Threat::OpenThree | Threat::DoubleThree => plain * 2 / 5,
            // A four in answer to a threat usually only puts it off.
            _ if self.is_answer => plain,
            _ => plain * 7 / 10,
        }
    }
}

/// How much less deeply to search a move, because so many were tried before it.
pub const fn lateness(depth: i32, place: i32) -> i32 {
    log(depth / PLY + 2) * log(place + 1) / 8
}

/// About 16 times the logarithm to base 2 of a positive number.
const fn log(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + ((16 * number) >> whole) - 16
}
