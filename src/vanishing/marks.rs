//! The marks on the board, in order of age.

use crate::rules::{Square, Squares, Variant};

/// The last six moves, stored as the decimal digits of a number. Only their marks are on the board.
///
/// ```text
/// 152374    the side to move has 1, 2 and 7, and 1 is its oldest
///           the other side has 5, 3 and 4, and has just played 4
/// ```
///
/// It does not say whether X or O is to move, which makes no difference to what a move is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks(u32);

impl Marks {
    pub const NONE: Self = Self(0);
    /// One more than the highest [`index`](Self::index).
    pub const COUNT: usize = 1_000_000;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The squares of both sides, from the newest.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest / 10));
        rests.take_while(|&rest| rest > 0).map(|rest| Square::at(rest as usize % 10 - 1))
    }

    /// The mark that the next move takes away.
    pub fn fading(self) -> Option<Square> {
        self.squares().nth(5)
    }

    pub fn free(self) -> Squares {
        Variant::Classic.rules().squares() - self.squares().collect::<Squares>()
    }

    #[must_use]
    pub const fn after(self, square: Square) -> Self {
        Self((self.0 * 10 + square.number() as u32) % Self::COUNT as u32)
    }

    /// The line that the last move made, if any.
    pub fn line(self) -> Option<Squares> {
        let own: Squares = self.squares().step_by(2).collect();
        Variant::Classic.rules().lines().into_iter().find(|&line| line == own)
    }
}
