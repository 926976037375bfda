//! The score and the streaks, which are derived from the records.

use strum::{Display, EnumString, VariantArray};

use super::{Flag, GameRecord, Record, Records, Scoring};
use crate::games::{Kind, Mark, Outcome};
use crate::records::{Names, Opponent, Pair};

/// How a game ended for the player, or for the first of two.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum GameResult {
    #[default]
    Win,
    Draw,
    Loss,
}

impl GameResult {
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
    pub streak: (GameResult, u32),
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

    pub const fn run_of(finish: GameResult, run: u32) -> Self {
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
            GameResult::Win => GameResult::Loss,
            GameResult::Draw => GameResult::Draw,
            GameResult::Loss => GameResult::Win,
        };
        Self { counts: [losses, draws, wins], streak: (finish, run) }
    }
}

/// Scores and a count of puzzles that were imported as sums, with no games behind them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Identifies the device that they were imported on.
    pub origin: u32,
    pub puzzles_solved: u32,
    pub scores: Vec<ImportedScore>,
    /// The people whom any two-player scores belong to.
    pub names: Names,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportedScore {
    pub pairing: Pairing,
    pub tally: Tally,
    pub resets: Flag,
}

impl Totals {
    /// With its scores in a fixed order, so that equal records compare as equal.
    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.scores.sort_by_key(|score| (score.pairing.0 as u8, score.pairing.1.to_string()));
        self
    }
}

impl GameRecord {
    /// Its result, if that is of a kind that counts.
    pub fn result(&self) -> Option<GameResult> {
        Some(GameResult::of(self.outcome.filter(|_| self.scoring.counts())?, self.setup.you))
    }
}

/// The games with a result that counts. If two tabs or devices finished one game in different ways,
/// the better result counts. The versions of a game must be next to each other.
pub(super) fn count_once<'a>(games: impl Iterator<Item = &'a GameRecord>) -> Vec<&'a GameRecord> {
    let mut games: Vec<&GameRecord> = games.filter(|it| it.result().is_some()).collect();
    games.dedup_by(|later, kept| {
        let is_same = later.id == kept.id && later.scoring == Scoring::Counts;
        if is_same && later.result() < kept.result() {
            *kept = *later;
        }
        is_same
    });
    games
}

/// What one record adds to one score.
struct Entry<'a> {
    source: EntrySource<'a>,
    tally: Tally,
    resets: Flag,
}

enum EntrySource<'a> {
    Game(&'a GameRecord),
    /// With the index of the score in it.
    Totals(&'a Totals, usize),
}

impl Records {
    pub fn imported_totals(&self) -> impl Iterator<Item = &Totals> {
        self.with_prefix("carried ").filter_map(|record| match record {
            Record::Totals(totals) => Some(totals),
            _ => None,
        })
    }

    /// The games that count, even if their score has been reset.
    pub fn counted_games(&self) -> Vec<&GameRecord> {
        count_once(self.games())
    }

    /// How many results are in all the scores together.
    pub(super) fn results_scored(&self) -> usize {
        let played = self.counted_games().iter().filter(|game| !game.resets.is_on()).count();
        let totals =
            self.imported_totals().flat_map(|it| &it.scores).filter(|it| !it.resets.is_on());
        totals.fold(played, |sum, score| sum.saturating_add(score.tally.games()))
    }

    /// The entries of one score, the oldest first, including those that were reset.
    fn entries(&self, pairing: Pairing, pair: &Pair) -> Vec<Entry<'_>> {
        let entry = |source, tally: Tally, resets: Flag, own: &Pair| {
            let is_swapped = pairing.1 == Opponent::Friend && own.is_swapped(pair)?;
            Some(Entry { source, tally: if is_swapped { tally.opposite() } else { tally }, resets })
        };
        let is_new_friend = pairing.1 == Opponent::Remote && pair.names[1].given().is_some();
        let totals = self.imported_totals().filter(|_| !is_new_friend).filter_map(|totals| {
            let place = totals.scores.iter().position(|score| score.pairing == pairing)?;
            let ImportedScore { tally, resets, .. } = totals.scores[place];
            entry(
                EntrySource::Totals(totals, place),
                tally,
                resets,
                &Pair::named(totals.names.clone()),
            )
        });
        let mut games = self.counted_games();
        // A `Friend` has a score of its own. This is for a remote game that has none.
        let is_same_friend = |game: &GameRecord| {
            pairing.1 != Opponent::Remote || game.pair.names[1].matches(&pair.names[1])
        };
        games.retain(|game| game.setup.pairing() == pairing && is_same_friend(game));
        games.sort_by_key(|game| game.timestamp);
        let played = games.into_iter().filter_map(|game| {
            let tally = Tally::run_of(game.result()?, 1);
            entry(EntrySource::Game(game), tally, game.resets, &game.pair)
        });
        totals.chain(played).collect()
    }

    pub(super) fn count_tally(&self, pairing: Pairing, pair: &Pair) -> Tally {
        let mut tally = Tally::default();
        for entry in self.entries(pairing, pair).iter().filter(|entry| !entry.resets.is_on()) {
            tally.extend(entry.tally);
        }
        tally
    }

    /// Takes every result out of one score. They all get the same flag, which is higher than any
    /// that an earlier reset gave.
    pub fn reset_score(&mut self, pairing: Pairing, pair: &Pair) {
        let latest = self.entries(pairing, pair).iter().map(|entry| entry.resets).max();
        let reset = latest.unwrap_or_default().turned_on_again();
        self.change_resets(pairing, pair, |resets| (!resets.is_on()).then_some(reset));
    }

    /// The flag of the latest reset of a score that has not been undone.
    pub fn last_reset(&self, pairing: Pairing, pair: &Pair) -> Option<Flag> {
        self.entries(pairing, pair).iter().map(|it| it.resets).filter(|it| it.is_on()).max()
    }

    pub fn undo_reset(&mut self, pairing: Pairing, pair: &Pair) {
        let last = self.last_reset(pairing, pair);
        self.change_resets(pairing, pair, |it| (Some(it) == last).then(|| it.turned(false)));
    }

    fn change_resets(
        &mut self,
        pairing: Pairing,
        pair: &Pair,
        change: impl Fn(Flag) -> Option<Flag>,
    ) {
        let changed = |entry: Entry| {
            let resets = change(entry.resets)?;
            Some(match entry.source {
                EntrySource::Game(game) => Record::Game(GameRecord { resets, ..game.clone() }),
                EntrySource::Totals(totals, place) => {
                    let mut totals = totals.clone();
                    totals.scores[place].resets = resets;
                    Record::Totals(totals)
                }
            })
        };
        let records: Vec<Record> =
            self.entries(pairing, pair).into_iter().filter_map(changed).collect();
        for record in records {
            self.put(record);
        }
    }
}
