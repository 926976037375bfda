//! Firsts and round numbers, each of which is celebrated when it happens.

use super::say;
use crate::engine::Level;
use crate::protocol::Msg;
use crate::records::{Achievements, Opponent, Pairing, Trophy};

const WINS: [usize; 7] = [10, 25, 50, 100, 250, 500, 1_000];
const DAYS: [usize; 7] = [3, 7, 14, 30, 50, 100, 365];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    FirstWin(Trophy),
    Trophy(Level, Trophy),
    Wins(usize),
    /// So many dailies in a row.
    Streak(usize),
    Exam,
}

impl Milestone {
    /// The milestone that one game has earned, given the achievements before and after it.
    pub fn of_game(
        (kind, opponent): Pairing,
        before: &Achievements,
        after: &Achievements,
    ) -> Option<Self> {
        if let Opponent::Computer(level) = opponent
            && let Some(trophy) = after.trophy(kind, level)
            && before.trophy(kind, level) != Some(trophy)
        {
            let is_first = (before.wins, after.wins) == (0, 1);
            return Some(if is_first {
                Self::FirstWin(trophy)
            } else {
                Self::Trophy(level, trophy)
            });
        }
        (after.wins > before.wins && WINS.contains(&after.wins)).then_some(Self::Wins(after.wins))
    }

    pub fn of_streak(before: usize, after: usize) -> Option<Self> {
        (after > before && DAYS.contains(&after)).then_some(Self::Streak(after))
    }

    pub fn message(self) -> Msg {
        match self {
            Self::FirstWin(Trophy::Clean) => say::first_win(),
            Self::FirstWin(Trophy::Helped) => say::first_win_helped(),
            Self::Trophy(level, Trophy::Clean) => say::gold_trophy(say::character(level)),
            Self::Trophy(_, Trophy::Helped) => say::silver_trophy(),
            Self::Wins(count) => say::many_wins(count),
            Self::Streak(count) => say::long_streak(count),
            Self::Exam => say::exam_passed(),
        }
    }
}
