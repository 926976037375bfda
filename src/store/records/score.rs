//! The score and the streaks, which are derived from the records.

use super::{GameRecord, Library, Record, Standing};
use crate::games::{Keyword, Kind, Mark, Outcome};
use crate::store::setup::Opponent;

/// How a game ended for the player, or for the first of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    #[default]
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
    const ALL: &[Self] = &[Self::Win, Self::Draw, Self::Loss];
    const WORDS: &str = "win draw loss";
}

/// A board and an opponent. Each pairing has its own score.
pub type Pairing = (Kind, Opponent);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Wins, draws and losses.
    pub counts: [u32; 3],
    /// How the latest games ended, and how many in a row did.
    pub streak: (Finish, u32),
}

impl Tally {
    /// Adds the results of `later`.
    pub fn extend(&mut self, later: Self) {
        for (count, more) in self.counts.iter_mut().zip(later.counts) {
            *count = count.saturating_add(more);
        }
        let (finish, run) = later.streak;
        let is_unbroken = later.counts == Self::run_of(finish, run).counts;
        if is_unbroken && (run == 0 || finish == self.streak.0) {
            self.streak.1 = self.streak.1.saturating_add(run);
        } else {
            self.streak = later.streak;
        }
    }

    pub const fn run_of(finish: Finish, run: u32) -> Self {
        let mut counts = [0; 3];
        counts[finish as usize] = run;
        Self { counts, streak: (finish, run) }
    }
}

/// What one device's save in format 1 had summed up, with no games behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Carried {
    /// Tells one device's from another's, in a restored copy.
    pub origin: u32,
    pub puzzles_solved: u32,
    pub tallies: Vec<(Pairing, Tally)>,
}

impl GameRecord {
    /// What it adds to the score.
    pub fn finish(&self) -> Option<Finish> {
        let outcome = self.outcome.filter(|_| self.standing == Standing::Counts)?;
        Some(Finish::of(outcome, self.setup.you))
    }
}

impl Library {
    pub fn carried(&self) -> impl Iterator<Item = &Carried> {
        self.under("carried ").iter().filter_map(|(_, record)| match record {
            Record::Carried(carried) => Some(carried),
            _ => None,
        })
    }

    pub fn tally(&self, pairing: Pairing) -> Tally {
        let mut tally = Tally::default();
        for carried in self.carried() {
            let rows = carried.tallies.iter().filter(|row| row.0 == pairing);
            rows.for_each(|row| tally.extend(row.1));
        }

        let results = || {
            let games = self.games().filter(|game| game.setup.pairing() == pairing);
            games.filter_map(|game| Some((game.finish()?, game.stamp)))
        };
        // The streak is of the kind of result that came last, back to the last of any other kind.
        let (mut played, mut last_stamps) = (Tally::default(), [None; 3]);
        for (finish, stamp) in results() {
            played.counts[finish as usize] += 1;
            last_stamps[finish as usize] = last_stamps[finish as usize].max(Some(stamp));
        }
        let last = Finish::ALL.iter().copied().max_by_key(|&finish| last_stamps[finish as usize]);
        let last = last.unwrap_or_default();
        last_stamps[last as usize] = None;
        let broken_at = last_stamps.into_iter().max().flatten();
        let run = results().filter(|&(finish, stamp)| finish == last && Some(stamp) >= broken_at);
        played.streak = (last, run.count() as u32);
        tally.extend(played);
        tally
    }

    /// Takes every result out of the score, and gives the records as they were.
    pub fn reset_score(&mut self) -> Vec<Record> {
        let mut before: Vec<Record> = Vec::new();
        for (_, record) in self.under("") {
            match record {
                Record::Game(game) if game.finish().is_some() => before.push(record.clone()),
                Record::Carried(_) => before.push(record.clone()),
                _ => {}
            }
        }
        for record in &before {
            let mut record = record.clone();
            match &mut record {
                Record::Game(game) => game.standing = Standing::Reset,
                Record::Carried(carried) => carried.tallies.clear(),
                _ => {}
            }
            self.put(record);
        }
        before
    }

    /// Puts back the results that [`reset_score`](Self::reset_score) took out.
    pub fn undo_reset(&mut self, before: Vec<Record>) {
        for mut record in before {
            // A game may have left History since.
            if let Record::Game(game) = &mut record
                && let Some(now) = self.game(&game.key())
            {
                *game = GameRecord { standing: game.standing, ..now.clone() };
            }
            self.put(record);
        }
    }
}
