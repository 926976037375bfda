//! History: the list of games, deleting them and resetting the score, backups, and Progress.

mod backup;
mod filter;
mod progress;
mod trash;

pub use backup::{offer_backup, report_restore, whole_device};
pub use filter::{Filter, OpponentFilter, ResultFilter};
pub use progress::{NextStep, next_step};

use self::trash::Trash;
use super::common::{Command, Common};
use super::game::{GameState, OpenGame};
use super::{Dialog, say};
use crate::protocol::Msg;
use crate::records::{BackupScope, Clearing, GameRecord, Key, Name, Record, Records, SaveStatus};

/// How many games History lists at first, and for each press of Show more.
pub const GAMES_AT_A_TIME: usize = 50;
/// A shorter list than this is quicker to read than to filter.
const GAMES_FOR_FILTERS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryIntent {
    Filter(Filter),
    ShowMore,
    /// Put the game with this key on the board.
    Open(Key),
    Delete(Key),
    Undelete(Key),
    /// Reset the score of the game in play, and no other.
    ResetScore,
    UnresetScore,
    /// Take back the last deletion or reset.
    Undo,
    /// Save a backup and then clear old records, as storage is full.
    MakeRoom,
    SaveBackup(BackupScope),
}

/// The player's place in the list. It lasts for as long as Back can return to History.
#[derive(Clone, Default)]
pub struct HistoryState {
    filter: Filter,
    /// How often Show more has been pressed.
    extensions: usize,
    /// The game that was last opened.
    opened: Option<Key>,
    trash: Trash,
    /// What to clear, once the backup that holds it has been saved.
    to_clear: Option<Clearing>,
}

// The reducer.
impl HistoryState {
    pub fn reduce(
        &mut self,
        intent: HistoryIntent,
        game: &GameState,
        common: &mut Common,
    ) -> Result<(), Msg> {
        let OpenGame { id, setup, pair, .. } = game.current();
        match intent {
            HistoryIntent::Filter(filter) => *self = Self { filter, ..Self::default() },
            HistoryIntent::ShowMore => self.extensions += 1,
            HistoryIntent::Open(key) => {
                if let Some(game) = common.records.game(&key).and_then(OpenGame::from_record) {
                    (self.opened, self.trash) = (Some(key), Trash::default());
                    common.emit(Command::ResumeGame(game));
                }
            }
            HistoryIntent::Delete(key) => self.delete(&key, game.current(), common),
            HistoryIntent::Undelete(key) => self.undelete(&key, common),
            HistoryIntent::ResetScore => {
                if common.records.friend_of_game(*id).is_some() {
                    return Err(say::score_is_shared());
                }
                if game.tally(&common.records).games() == 0 {
                    return Err(say::score_is_zero());
                }
                common.records.change_for_both(pair, |it| it.reset_score(setup.pairing(), pair));
                self.trash.add_score();
                common.notices.add(say::score_reset());
            }
            HistoryIntent::UnresetScore => {
                common.records.change_for_both(pair, |it| it.undo_reset(setup.pairing(), pair));
                self.trash.take_score();
                common.notices.add(say::score_back());
            }
            HistoryIntent::Undo => match self.trash.last_game() {
                Some(key) => self.undelete(&key, common),
                None if self.trash.is_empty() => return Err(say::nothing_to_undo()),
                None => self.reduce(HistoryIntent::UnresetScore, game, common)?,
            },
            HistoryIntent::MakeRoom => {
                self.to_clear = Some(common.records.clearing(*id));
                common.effects.download_backup.trigger(whole_device(&common.records));
            }
            HistoryIntent::SaveBackup(scope) => common.effects.download_backup.trigger(scope),
        }
        Ok(())
    }

    /// The browser has taken a backup with so many games, or has refused it.
    pub fn backup_offered(&mut self, games: Option<usize>, common: &mut Common) {
        backup::report_download(games, &mut common.notices);
        let to_clear = self.to_clear.take();
        if games.is_none() {
            return;
        }
        if let Some(clearing) = to_clear {
            common.records.clear(clearing);
            common.notices.add(say::room_made());
            common.emit(Command::CloseDialog(Dialog::MakeRoom));
        }
        if common.effects.download_backup.value() == Some(&whole_device(&common.records)) {
            backup::note_backup(common);
        }
    }

    fn delete(&mut self, key: &str, in_play: &OpenGame, common: &mut Common) {
        let records = &mut common.records;
        let Some(game) = records.game(key).filter(|game| !game.is_deleted()).cloned() else {
            return;
        };
        // If storage is full, keeping its moves would take the room that the player wants to free.
        let gone =
            if records.is_unsaved() { game.clone().cleared() } else { game.clone().deleted() };
        records.drop_earlier_versions(&game);
        records.put(Record::Game(gone));
        common.emit(Command::GameDeleted(game.id));
        self.trash.add_game(game, (in_play.key() == key).then(|| in_play.clone()));
        common.notices.add(say::deleted());
    }

    fn undelete(&mut self, key: &str, common: &mut Common) {
        let stored = common.records.game(key).filter(|game| game.moves.is_some());
        let stored = stored.map(|game| (game.clone(), None));
        let Some((record, in_play)) = self.trash.take_game(key).or(stored) else { return };
        common.records.undelete(record);
        if let Some(game) = in_play {
            common.emit(Command::GameUndeleted(game));
        }
        common.notices.add(say::undeleted());
    }
}

// Selectors.
impl HistoryState {
    pub const fn filter(&self) -> &Filter {
        &self.filter
    }

    pub const fn opened(&self) -> Option<&Key> {
        self.opened.as_ref()
    }

    /// How many games the list has room for.
    pub const fn limit(&self) -> usize {
        GAMES_AT_A_TIME * (self.extensions + 1)
    }

    /// The games that match the filter, the latest first. One that has just been deleted keeps its
    /// place.
    pub fn games<'a>(&self, records: &'a Records) -> Vec<&'a GameRecord> {
        let mut games = records.latest_games();
        games.retain(|game| self.is_listed(game) && self.filter.matches(game));
        games
    }

    /// The other games that match the filter and can be brought back, the latest first.
    pub fn deleted_games<'a>(&self, records: &'a Records) -> Vec<&'a GameRecord> {
        let mut games = records.latest_games();
        games.retain(|game| {
            !self.is_listed(game) && game.moves.is_some() && self.filter.matches(game)
        });
        games
    }

    /// Whether there are enough games to need the filters. They also stay while one is in use.
    pub fn shows_filters(&self, records: &Records) -> bool {
        let listed = records.games().filter(|game| self.is_listed(game)).count();
        listed >= GAMES_FOR_FILTERS || self.filter != Filter::default()
    }

    fn is_listed(&self, game: &GameRecord) -> bool {
        !game.is_deleted() || self.trash.has_game(game)
    }

    /// Everyone who is named in a game between two people, in order. Whoever the filter names stays
    /// in the list when their last game is deleted.
    pub fn people(&self, records: &Records) -> Vec<Name> {
        let filtered = match &self.filter.opponent {
            Some(OpponentFilter::Named(name)) => Some(name),
            _ => None,
        };
        let games = records.games().filter(|game| !game.is_deleted());
        let mut people: Vec<&Name> = Vec::new();
        for name in filtered.into_iter().chain(games.flat_map(|game| &game.pair.names)) {
            if name.given().is_some() && !people.iter().any(|known| known.matches(name)) {
                people.push(name);
            }
        }
        people.sort();
        people.into_iter().cloned().collect()
    }
}

/// Whether the score of `game` has a reset that can be taken back.
pub fn can_undo_reset(game: &OpenGame, records: &Records) -> bool {
    records.last_reset(game.setup.pairing(), &game.pair).is_some()
}

/// Whether storage is full, and there is something besides the game in play to clear.
pub fn can_make_room(game: &OpenGame, records: &Records) -> bool {
    records.save_status() == SaveStatus::Full && !records.clearing(game.id).is_empty()
}
