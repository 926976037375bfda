//! Adding a backup's records to those that are here.

use std::collections::BTreeMap;

use super::{Changes, FIRST_PLAYER, Identity, MergeSource, Player, PlayerId, PlayerRecord};
use super::{Record, Records, Source, Stored};
use crate::protocol::Msg;

/// Whose records a backup holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupScope {
    Player,
    Everyone,
}

/// Why backups are being restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreFor {
    /// They may be the player's own.
    Oneself,
    /// They are other people's, whom a teacher is gathering.
    Class,
}

/// Backups that are now in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restored {
    pub changes: Changes,
    pub arrivals: Arrivals,
    /// Why any files or lines were left out.
    pub problems: Vec<Msg>,
}

/// What backups added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrivals {
    /// If they may be the player's own, and hold one player's records: that player.
    pub sole_owner: Option<PlayerId>,
    /// For each backup, the players who were not here before it.
    pub players: Vec<Vec<PlayerId>>,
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
    /// Each record comes with the identity of its player. After an error these records are half
    /// changed, and must be thrown away.
    pub fn restore(
        &mut self,
        backups: Vec<Vec<(Identity, Record)>>,
        purpose: RestoreFor,
    ) -> Result<Arrivals, HistoryFull> {
        let mut arrivals = Arrivals::default();
        let mut has_moved_in = false;
        if purpose == RestoreFor::Oneself {
            let people = people_in(&backups.concat());
            has_moved_in = self.become_one_of(&people);
            if let [person] = &people[..] {
                arrivals.sole_owner = Some(self.id_of(person.id));
            }
        }
        for backup in backups {
            self.restore_backup(backup, has_moved_in, &mut arrivals)?;
        }
        Ok(arrivals)
    }

    fn restore_backup(
        &mut self,
        backup: Vec<(Identity, Record)>,
        takes_settings: bool,
        arrivals: &mut Arrivals,
    ) -> Result<(), HistoryFull> {
        let (people, before) = (people_in(&backup), self.clone());
        let mut by_player: BTreeMap<Identity, Vec<Record>> = BTreeMap::new();
        for (identity, record) in backup {
            match record {
                // The settings of someone else's device must not change this one.
                Record::Setting(..) if !takes_settings => {}
                Record::Setting(..) | Record::Join(_) => {
                    self.merge(record, MergeSource::Backup);
                }
                record => by_player.entry(identity).or_default().push(record),
            }
        }
        for person in people.iter().filter(|person| before.is_empty_namesake(person)) {
            by_player.retain(|identity, _| !person.ids.contains(identity));
        }

        let current = self.owner();
        for (identity, records) in by_player {
            self.set_owner(self.id_of(identity));
            self.restore_player(records, &before, arrivals);
            if self.history_len() > Self::MOST_GAMES {
                return Err(HistoryFull);
            }
        }
        self.set_owner(current);

        let old_ids = Vec::from_iter(before.players().into_iter().flat_map(|player| player.ids));
        let is_new = |player: &Player| !player.ids.iter().any(|id| old_ids.contains(id));
        arrivals.players.push(self.players().into_iter().filter(is_new).map(|it| it.id).collect());
        Ok(())
    }

    /// On a device that nobody has used, the first player becomes the backup's one player, or else
    /// the one who has no name either. Returns true if they did.
    fn become_one_of(&mut self, people: &[Player]) -> bool {
        let nameless = Vec::from_iter(people.iter().filter(|it| it.name.given().is_none()));
        let person = match (people, &nameless[..]) {
            ([only], _) => only,
            (_, &[only_nameless]) => only_nameless,
            _ => return false,
        };
        let is_new = self.owner() == FIRST_PLAYER
            && self.all_players().iter().all(Player::is_unused)
            && !self.knows(person);
        if is_new {
            // The timestamp puts it after the identity that it replaces, and before any name.
            let first = self.player_record(FIRST_PLAYER);
            self.put(Record::Player(PlayerRecord { identity: person.id, timestamp: 1, ..first }));
        }
        is_new
    }

    /// Whether one of a backup's people is a player here.
    fn knows(&self, person: &Player) -> bool {
        person.ids.iter().any(|&identity| self.player(self.id_of(identity)).is_some())
    }

    /// Whether they would add nothing but a second player of a name that is here. That is common
    /// when one list of a class was pasted on every tablet.
    fn is_empty_namesake(&self, person: &Player) -> bool {
        !person.has_records && !self.knows(person) && !self.players_named(&person.name).is_empty()
    }

    /// `at_first` is how the records were before this backup.
    fn restore_player(&mut self, records: Vec<Record>, at_first: &Self, arrivals: &mut Arrivals) {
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
                    // A newcomer comes after any who are here, so nobody's number changes.
                    let since = match at_first.player(self.owner()) {
                        Some(_) => self.player_record(self.owner()).since,
                        None => at_first.next_timestamp(0).max(player.since),
                    };
                    let here = PlayerRecord { id: self.owner(), since, ..player };
                    self.merge(Record::Player(here), MergeSource::Backup);
                }
                record => drop(self.merge(record, MergeSource::Backup)),
            }
        }
        let level = alone.puzzle_level().max(before.puzzle_level());
        if self.puzzle_level() < level {
            let timestamp = self.next_timestamp(0);
            self.merge(Record::Level { level, timestamp }, MergeSource::Tab);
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

/// The players that a backup holds. Their ids are their identities.
fn people_in(backup: &[(Identity, Record)]) -> Vec<Player> {
    let mut records = Records::default();
    let stored = |(owner, record): &(Identity, Record)| {
        (record.full_key(*owner), Stored::Record(record.clone()))
    };
    records.load(backup.iter().map(stored).collect());
    records.players().into_iter().filter(|player| !player.is_unused()).collect()
}

impl Arrivals {
    fn add_difference(&mut self, before: &Records, after: &Records) {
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
        let step = after.puzzle_level().step();
        self.step = self.step.max((step > before.puzzle_level().step()).then_some(step));
    }
}
