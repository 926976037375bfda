//! The score and puzzle progress, which every open tab adds to.
//!
//! Tabs share one save and cannot lock it, so one may overwrite what another has just written.
//! The latest results are therefore kept one by one, each with an identity, and two records
//! [`merge`](Record::merge) to the same whole in either order and however often.

use super::{Keyword, Opponent};
use crate::rules::{Mark, Outcome, Variant};

/// How a game ended for the player, or for X between friends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Win,
    Draw,
    Loss,
}

impl Finish {
    pub fn of(outcome: Outcome, side: Mark) -> Self {
        match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Won(mark) if mark == side => Self::Win,
            Outcome::Won(_) => Self::Loss,
        }
    }
}

impl Keyword for Finish {
    const KEYWORDS: &[(Self, &str)] =
        &[(Self::Win, "win"), (Self::Draw, "draw"), (Self::Loss, "loss")];
}

/// A board and an opponent. Each pairing has its own score.
pub type Pairing = (Variant, Opponent);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Wins, draws and losses.
    pub counts: [u32; 3],
    /// How the latest games ended, and how many in a row did.
    pub streak: (Finish, u32),
}

impl Tally {
    const EMPTY: Self = Self { counts: [0; 3], streak: (Finish::Win, 0) };

    fn add(&mut self, finish: Finish) {
        let count = &mut self.counts[finish as usize];
        *count = count.saturating_add(1);
        let before = if self.streak.0 == finish { self.streak.1 } else { 0 };
        self.streak = (finish, before.saturating_add(1));
    }
}

/// One finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// One more than the highest serial that its tab knew of. Two tabs may pick the same.
    pub serial: u32,
    pub tab: u32,
    pub pairing: Pairing,
    pub finish: Finish,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The sum of the results with a serial up to `settled`.
    pub(super) tallies: Vec<(Pairing, Tally)>,
    pub(super) settled: u32,
    /// The later results, in order of serial and tab.
    pub(super) recent: Vec<Entry>,
    /// How many puzzles of the ladder are solved.
    pub puzzles_solved: u32,
    /// The date of the last daily puzzle solved, as YYYYMMDD, or 0.
    pub daily_solved: u32,
}

impl Record {
    const RECENT: u32 = 16;

    pub fn tally(&self, pairing: Pairing) -> Tally {
        let settled = self.tallies.iter().find(|row| row.0 == pairing);
        let mut tally = settled.map_or(Tally::EMPTY, |row| row.1);
        let recent = self.recent.iter().filter(|entry| entry.pairing == pairing);
        recent.for_each(|entry| tally.add(entry.finish));
        tally
    }

    pub(super) fn add(&mut self, tab: u32, pairing: Pairing, finish: Finish) {
        let serial = self.next_serial();
        self.insert(Entry { serial, tab, pairing, finish });
        self.settled = self.settled.max(serial.saturating_sub(Self::RECENT));
        while self.recent.first().is_some_and(|entry| entry.serial <= self.settled) {
            let Entry { pairing, finish, .. } = self.recent.remove(0);
            let at = self.tallies.iter().position(|row| row.0 == pairing).unwrap_or_else(|| {
                self.tallies.push((pairing, Tally::EMPTY));
                self.tallies.len() - 1
            });
            self.tallies[at].1.add(finish);
        }
    }

    /// Settles every known result as nothing, so that no other tab brings one back.
    pub(super) fn reset_score(&mut self) {
        self.settled = self.next_serial();
        self.tallies.clear();
        self.recent.clear();
    }

    pub fn merge(&mut self, other: &Self) {
        if other.settled > self.settled {
            self.settled = other.settled;
            self.tallies.clone_from(&other.tallies);
            self.recent.retain(|entry| entry.serial > other.settled);
        }
        other.recent.iter().for_each(|&entry| self.insert(entry));
        self.puzzles_solved = self.puzzles_solved.max(other.puzzles_solved);
        self.daily_solved = self.daily_solved.max(other.daily_solved);
    }

    /// Adds an entry unless it is already counted.
    pub(super) fn insert(&mut self, entry: Entry) {
        let identity = |entry: &Entry| (entry.serial, entry.tab);
        let place = self.recent.binary_search_by_key(&identity(&entry), identity);
        if let (Err(at), true) = (place, entry.serial > self.settled) {
            self.recent.insert(at, entry);
        }
    }

    fn next_serial(&self) -> u32 {
        self.recent.last().map_or(self.settled, |entry| entry.serial).saturating_add(1)
    }
}
