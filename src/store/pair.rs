//! Two people at one device: who they are, and any match between them.

use super::Name;
use super::records::Finish;

/// The first player's and the second's. Either may be blank.
pub type Names = [Name; 2];

/// Against the computer or by link it is empty, and in a live game it has the friend's name second.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub names: Names,
    /// How their match stood before this game.
    pub match_score: Option<MatchScore>,
}

/// Whether the same two people have changed seats, or `None` if they are other people.
pub fn have_swapped([one, two]: &Names, [first, second]: &Names) -> Option<bool> {
    if one.is_like(first) && two.is_like(second) {
        Some(false)
    } else {
        (one.is_like(second) && two.is_like(first)).then_some(true)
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
    pub const fn after(mut self, finish: Finish) -> Self {
        match finish {
            Finish::Win => self.wins[0] += 1,
            Finish::Loss => self.wins[1] += 1,
            Finish::Draw => {}
        }
        self
    }

    /// The seat of whoever has taken the match.
    pub fn winner(self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.target)
    }
}
