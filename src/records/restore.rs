//! Adding a backup's records to those that are here.

use std::collections::BTreeMap;

use super::{Changes, FIRST_PLAYER, MergeSource, Player, PlayerId, Record, Records, Source};

/// Whose records a backup holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupScope {
    Player,
    Everyone,
}

/// A backup that is now in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restored {
    pub changes: Changes,
    pub arrivals: Arrivals,
    /// The numbers of the lines that were left out.
    pub damaged_lines: Vec<usize>,
}

/// What a backup added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrivals {
    /// Everyone whose records the backup holds, whether or not they were here.
    pub owners: Vec<PlayerId>,
    pub players: Vec<PlayerId>,
    pub games: usize,
    /// Results that were added to a score without adding a game to History.
    pub results: usize,
    pub puzzles: usize,
    pub dailies: usize,
    pub stars: usize,
    /// The highest step of the ladder that anyone was raised to.
    pub step: Option<u8>,
}

/// The backup would take a player's History past [`Records::MOST_GAMES`].
pub struct HistoryFull;

impl Records {
    /// Each record comes with the identity of its player. It needs everyone's records to have been
    /// read. After an error these records are half changed, and must be thrown away.
    pub fn restore(&mut self, backup: Vec<(PlayerId, Record)>) -> Result<Arrivals, HistoryFull> {
        let mut by_player: BTreeMap<PlayerId, Vec<Record>> = BTreeMap::new();
        for (identity, record) in backup {
            by_player.entry(identity).or_default().push(record);
        }
        let (current, mut arrivals) = (self.owner(), Arrivals::default());
        for (identity, records) in by_player {
            let known = self.players().into_iter().find(|player| player.identity == identity);
            self.set_owner(known.map_or(identity, |player| player.id));
            // Every backup has the device's settings, under the first player.
            if records.iter().any(|record| !matches!(record, Record::Setting(..))) {
                arrivals.owners.push(self.owner());
            }
            self.restore_player(records, &mut arrivals);
            if self.history_len() > Self::MOST_GAMES {
                return Err(HistoryFull);
            }
        }
        self.set_owner(current);
        Ok(arrivals)
    }

    fn restore_player(&mut self, records: Vec<Record>, arrivals: &mut Arrivals) {
        let before = self.clone();
        // A level may follow from imported totals, and have no record.
        let mut alone = Self::default();
        for record in records {
            if matches!(record, Record::Level { .. } | Record::Totals(_)) {
                alone.put(record.clone());
            }
            match record {
                Record::Game(game) if game.outcome.is_none() && self.is_superseded(&game) => {}
                Record::Game(game) => {
                    if !game.is_deleted() {
                        self.drop_earlier_versions(&game);
                    }
                    self.merge(Record::Game(game), MergeSource::Backup);
                }
                Record::Player(player) => {
                    let here = Player { id: self.owner(), ..player };
                    self.merge(Record::Player(here), MergeSource::Backup);
                }
                record => drop(self.merge(record, MergeSource::Backup)),
            }
        }
        let rating = alone.rating().max(before.rating());
        if self.rating() < rating {
            self.set_rating(rating, 0);
        }
        // An unnamed first player has no `Player` in the backup, to undo their removal with.
        let has_news = self.is_blank() != before.is_blank() || self.counts() != before.counts();
        if self.owner() == FIRST_PLAYER && has_news {
            self.set_removed(FIRST_PLAYER, false);
        }
        arrivals.add_difference(&before, self);
    }

    /// Results in the score, puzzles solved, dailies solved and stars.
    fn counts(&self) -> [usize; 4] {
        let dailies =
            self.puzzles().filter(|it| it.source == Source::Daily && it.is_solved()).count();
        [self.results_scored(), self.puzzles_solved() - dailies, dailies, self.total_stars()]
    }
}

impl Arrivals {
    fn add_difference(&mut self, before: &Records, after: &Records) {
        let is_here =
            |records: &Records| records.player(after.owner()).is_some_and(|it| !it.is_removed());
        if is_here(after) && !is_here(before) {
            self.players.push(after.owner());
        }
        let was_listed = |key: &str| before.game(key).is_some_and(|game| !game.is_deleted());
        let added: Vec<_> =
            after.games().filter(|it| !it.is_deleted() && !was_listed(&it.key())).collect();
        let (old, new) = (before.counts(), after.counts());
        let [results, puzzles, dailies, stars] =
            std::array::from_fn(|at| new[at].saturating_sub(old[at]));

        self.games += added.len();
        self.results +=
            results.saturating_sub(added.iter().filter(|it| it.result().is_some()).count());
        self.puzzles += puzzles;
        self.dailies += dailies;
        self.stars += stars;
        let step = after.rating().step();
        self.step = self.step.max((step > before.rating().step()).then_some(step));
    }
}
