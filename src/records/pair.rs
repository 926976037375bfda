//! Two people at one device: who they are, and any match between them.

use super::GameResult;
use super::Name;

/// The first player's and the second's. Either may be blank.
pub type Names = [Name; 2];

/// The people in a game. Against the computer or by link both names are blank. In a live game the
/// second is the friend's.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub names: Names,
    /// How their match stood before this game.
    pub match_score: Option<MatchScore>,
}

/// Whether two pairs of names are in opposite order, or `None` if they are different people.
pub fn are_swapped([one, two]: &Names, [first, second]: &Names) -> Option<bool> {
    if one.matches(first) && two.matches(second) {
        Some(false)
    } else {
        (one.matches(second) && two.matches(first)).then_some(true)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchScore {
    /// The first to this many wins takes the match.
    pub target: u8,
    pub wins: [u8; 2],
}

impl MatchScore {
    pub const TARGETS: [u8; 2] = [3, 5];

    pub const fn new(target: u8) -> Self {
        Self { target, wins: [0; 2] }
    }

    /// `finish` is the first player's.
    #[must_use]
    pub const fn after(mut self, finish: GameResult) -> Self {
        match finish {
            GameResult::Win => self.wins[0] += 1,
            GameResult::Loss => self.wins[1] += 1,
            GameResult::Draw => {}
        }
        self
    }

    /// The seat of whoever has taken the match.
    pub fn winner(self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.target)
    }
}
