//! The score and the streaks, which are derived from the records.

use strum::{Display, EnumString, VariantArray};

use super::{GameRecord, Record, Records, Standing, Toggle};
use crate::games::{Kind, Mark, Outcome};
use crate::store::pair::have_swapped;
use crate::store::{Names, Opponent};

/// How a game ended for the player, or for the first of two.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray,
)]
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

/// A board and an opponent. Each has its own score, and one for each pair of people.
pub type Pairing = (Kind, Opponent);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn games(self) -> usize {
        self.counts.iter().fold(0, |sum, &count| sum.saturating_add(count as usize))
    }

    /// The same results, for the other side.
    const fn opposite(self) -> Self {
        let Self { counts: [wins, draws, losses], streak: (finish, run) } = self;
        let finish = match finish {
            Finish::Win => Finish::Loss,
            Finish::Draw => Finish::Draw,
            Finish::Loss => Finish::Win,
        };
        Self { counts: [losses, draws, wins], streak: (finish, run) }
    }
}

/// What one device's save in format 1 had summed up, with no games behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Carried {
    /// Tells one device's from another's, in a restored copy.
    pub origin: u32,
    pub puzzles_solved: u32,
    pub scores: Vec<CarriedScore>,
    /// Whose the scores between two people are.
    pub names: Names,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CarriedScore {
    pub pairing: Pairing,
    pub tally: Tally,
    pub resets: Toggle,
}

impl Carried {
    /// With its scores in a fixed order, so that equal records compare as equal.
    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.scores.sort_by_key(|score| (score.pairing.0 as u8, score.pairing.1.to_string()));
        self
    }
}

impl GameRecord {
    /// Its result, if that is of a kind that counts.
    pub fn finish(&self) -> Option<Finish> {
        Some(Finish::of(self.outcome.filter(|_| self.standing.counts())?, self.setup.you))
    }
}

/// What one record adds to one score.
struct Entry<'a> {
    source: EntrySource<'a>,
    tally: Tally,
    resets: Toggle,
}

enum EntrySource<'a> {
    Game(&'a GameRecord),
    /// With the place of the score in it.
    Carried(&'a Carried, usize),
}

impl Records {
    pub fn carried(&self) -> impl Iterator<Item = &Carried> {
        self.with_prefix("carried ").filter_map(|record| match record {
            Record::Carried(carried) => Some(carried),
            _ => None,
        })
    }

    /// The games that count, even if their score has been reset. Where tabs or devices that had
    /// not heard of each other finished one game in two ways, the better ending counts.
    pub fn counted_games(&self) -> Vec<&GameRecord> {
        let mut games: Vec<&GameRecord> = self.games().filter(|it| it.finish().is_some()).collect();
        games.dedup_by(|later, kept| {
            let is_same = later.id == kept.id && later.standing == Standing::Counts;
            if is_same && later.finish() < kept.finish() {
                *kept = *later;
            }
            is_same
        });
        games
    }

    /// How many results are in all the scores together.
    pub(super) fn results_scored(&self) -> usize {
        let played = self.counted_games().iter().filter(|game| !game.resets.is_on()).count();
        let carried = self.carried().flat_map(|it| &it.scores).filter(|it| !it.resets.is_on());
        carried.fold(played, |sum, score| sum.saturating_add(score.tally.games()))
    }

    /// All that one score is made of, or was before a reset, the oldest first.
    fn entries(&self, pairing: Pairing, names: &Names) -> Vec<Entry<'_>> {
        let entry = |source, tally: Tally, resets: Toggle, own_names: &Names| {
            let is_swapped = pairing.1 == Opponent::Friend && have_swapped(own_names, names)?;
            Some(Entry { source, tally: if is_swapped { tally.opposite() } else { tally }, resets })
        };
        let is_new_friend = pairing.1 == Opponent::Apart && names[1].given().is_some();
        let carried = self.carried().filter(|_| !is_new_friend).filter_map(|carried| {
            let place = carried.scores.iter().position(|score| score.pairing == pairing)?;
            let CarriedScore { tally, resets, .. } = carried.scores[place];
            entry(EntrySource::Carried(carried, place), tally, resets, &carried.names)
        });
        let mut games = self.counted_games();
        // A live game knows the friend's name, and a game by link has none.
        let is_same_friend = |game: &GameRecord| {
            pairing.1 != Opponent::Apart || game.pair.names[1].is_like(&names[1])
        };
        games.retain(|game| game.setup.pairing() == pairing && is_same_friend(game));
        games.sort_by_key(|game| game.stamp);
        let played = games.into_iter().filter_map(|game| {
            let tally = Tally::run_of(game.finish()?, 1);
            entry(EntrySource::Game(game), tally, game.resets, &game.pair.names)
        });
        carried.chain(played).collect()
    }

    pub(super) fn count_tally(&self, pairing: Pairing, names: &Names) -> Tally {
        let mut tally = Tally::default();
        for entry in self.entries(pairing, names).iter().filter(|entry| !entry.resets.is_on()) {
            tally.extend(entry.tally);
        }
        tally
    }

    /// Takes every result out of one score. They all get the same toggle, which is higher than any
    /// that an earlier reset gave.
    pub fn reset_score(&mut self, pairing: Pairing, names: &Names) {
        let latest = self.entries(pairing, names).iter().map(|entry| entry.resets).max();
        let reset = latest.unwrap_or_default().turned_on_again();
        self.change_resets(pairing, names, |resets| (!resets.is_on()).then_some(reset));
    }

    /// The toggle of the latest reset of a score that has not been undone.
    pub fn last_reset(&self, pairing: Pairing, names: &Names) -> Option<Toggle> {
        self.entries(pairing, names).iter().map(|it| it.resets).filter(|it| it.is_on()).max()
    }

    pub fn undo_reset(&mut self, pairing: Pairing, names: &Names) {
        let last = self.last_reset(pairing, names);
        self.change_resets(pairing, names, |it| (Some(it) == last).then(|| it.turned(false)));
    }

    fn change_resets(
        &mut self,
        pairing: Pairing,
        names: &Names,
        change: impl Fn(Toggle) -> Option<Toggle>,
    ) {
        let changed = |entry: Entry| {
            let resets = change(entry.resets)?;
            Some(match entry.source {
                EntrySource::Game(game) => Record::Game(GameRecord { resets, ..game.clone() }),
                EntrySource::Carried(carried, place) => {
                    let mut carried = carried.clone();
                    carried.scores[place].resets = resets;
                    Record::Carried(carried)
                }
            })
        };
        let records: Vec<Record> =
            self.entries(pairing, names).into_iter().filter_map(changed).collect();
        for record in records {
            self.put(record);
        }
    }
}
