//! The score and the streaks, which are derived from the records.

use std::collections::HashMap;

use strum::{Display, EnumString, VariantArray};

use super::{GameRecord, Record, Records, Standing};
use crate::games::{Kind, Mark, Outcome};
use crate::store::setup::Opponent;

/// How a game ended for the player, or for the first of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

impl Records {
    pub fn carried(&self) -> impl Iterator<Item = &Carried> {
        self.with_prefix("carried ").filter_map(|record| match record {
            Record::Carried(carried) => Some(carried),
            _ => None,
        })
    }

    /// Adds up the score of every pairing.
    pub(super) fn count_tallies(&self) -> HashMap<Pairing, Tally> {
        let mut games: Vec<&GameRecord> = self.games().collect();
        games.sort_by_key(|game| game.stamp);
        let carried = self.carried().flat_map(|carried| carried.tallies.iter().copied());
        let played = games
            .into_iter()
            .filter_map(|game| Some((game.setup.pairing(), Tally::run_of(game.finish()?, 1))));

        let mut tallies: HashMap<Pairing, Tally> = HashMap::new();
        for (pairing, tally) in carried.chain(played) {
            tallies.entry(pairing).or_default().extend(tally);
        }
        tallies
    }

    /// Takes every result out of the score, and gives the records as they were.
    pub fn reset_score(&mut self) -> Vec<Record> {
        let before: Vec<Record> = self.all().filter(|record| record.is_scored()).cloned().collect();
        for mut record in before.iter().cloned() {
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
