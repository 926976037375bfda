//! The record of a game, and the rules that keep one game one record.

use std::cmp::Reverse;

use strum::{Display, EnumString};

use super::{Flag, Key, Record, Records};
use crate::games::{Game, Kind, Outcome, Square};
use crate::protocol::Day;
use crate::records::{Pair, Setup, Turns};

/// Whether a game's result is in the score, and if not, why. When two records of one game differ,
/// the variant that comes later here is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Scoring {
    /// It began with moves from a link, or from a position that was set up.
    Linked,
    /// It goes back over a game that had already ended.
    Replay,
    /// The player let a weaker player make some of the computer's moves.
    StandIn,
    /// It counts. If it has been finished in several ways, only one of them does.
    #[strum(serialize = "once")]
    Counts,
    /// It counts, even if another finished game has the same id.
    #[strum(serialize = "counts")]
    CountsAlways,
    /// Its result is already part of some imported [`Totals`](super::Totals).
    #[strum(serialize = "carried")]
    InTotals,
}

impl Scoring {
    pub const fn counts(self) -> bool {
        matches!(self, Self::Counts | Self::CountsAlways)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: u32,
    /// A hash of its moves, from [`hash_moves`](super::hash_moves).
    pub hash: u32,
    pub setup: Setup,
    pub pair: Pair,
    /// `None` once they are cleared to make room. The result stays in the score.
    pub moves: Option<Vec<Square>>,
    /// How many of them only set a position up.
    pub set_up: usize,
    /// How many of them were on the board. The rest can be redone.
    pub shown: usize,
    pub outcome: Option<Outcome>,
    /// Whether that came from resigning, and not from the board.
    pub is_resigned: bool,
    pub scoring: Scoring,
    /// Whether the player used hints, values or Undo.
    pub is_helped: bool,
    /// While this is on, History does not list the game.
    pub deletions: Flag,
    /// While this is on, the score leaves the game out.
    pub resets: Flag,
    /// Orders records by their last move.
    pub timestamp: u32,
    pub day: Day,
}

impl GameRecord {
    pub fn key(&self) -> Key {
        Self::key_of(self.id, self.hash)
    }

    pub fn key_of(id: u32, hash: u32) -> Key {
        format!("game {id} {hash}")
    }

    pub fn game(&self) -> Option<Game> {
        Some(Game::replay(self.setup.kind, self.moves.as_ref()?).ok()?.with_set_up(self.set_up))
    }

    pub const fn is_deleted(&self) -> bool {
        self.deletions.is_on()
    }

    #[must_use]
    pub fn deleted(self) -> Self {
        Self { deletions: self.deletions.turned(true), ..self }
    }

    /// The record deleted, and reduced to what the score needs.
    #[must_use]
    pub fn cleared(self) -> Self {
        let setup = Setup { turns: Turns::Off, ..self.setup };
        Self { setup, moves: None, set_up: 0, shown: 0, day: Day(0), ..self.deleted() }
    }

    /// Whether its moves start with `moves`, and go on.
    fn goes_beyond(&self, kind: Kind, moves: &[Square]) -> bool {
        let is_longer = |own: &Vec<Square>| own.len() > moves.len() && own.starts_with(moves);
        self.setup.kind == kind && self.moves.as_ref().is_some_and(is_longer)
    }

    /// Whether it is further on than `earlier`, which is a version of the same game.
    fn supersedes(&self, earlier: &Self) -> bool {
        earlier.moves.as_ref().is_some_and(|moves| self.goes_beyond(earlier.setup.kind, moves))
    }
}

impl Records {
    /// How many games a player's History holds. Past that, the oldest keep only their results.
    pub const MOST_GAMES: usize = 20_000;

    /// Every game whose key starts with `prefix`.
    fn games_under(&self, prefix: &str) -> impl Iterator<Item = &GameRecord> + use<'_> {
        self.with_prefix(prefix).filter_map(|record| match record {
            Record::Game(game) => Some(game),
            _ => None,
        })
    }

    /// Every game. The versions of one game are next to each other.
    pub fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.games_under("game ")
    }

    /// The records of one game. There are several if tabs or devices played it differently.
    pub fn versions(&self, id: u32) -> impl Iterator<Item = &GameRecord> {
        self.games_under(&format!("game {id} "))
    }

    pub fn game(&self, key: &str) -> Option<&GameRecord> {
        match self.get(key)? {
            Record::Game(game) => Some(game),
            _ => None,
        }
    }

    /// Whether History has a version of the same game that is further on.
    pub fn is_superseded(&self, game: &GameRecord) -> bool {
        self.versions(game.id).any(|it| !it.is_deleted() && it.supersedes(game))
    }

    /// The longest version of the game with this id that starts with the moves of `game`.
    pub fn continuation(&self, id: u32, game: &Game) -> Option<&GameRecord> {
        let listed = self.versions(id).filter(|it| !it.is_deleted());
        let longer = listed.filter(|it| it.goes_beyond(game.kind(), game.moves()));
        longer.max_by_key(|other| (other.outcome.is_some(), other.moves.as_ref().map(Vec::len)))
    }

    /// Stores a game that is being played, in place of the unfinished version under `replaces`.
    pub fn save_game(&mut self, game: GameRecord, replaces: Option<&str>) {
        let is_open = |old: &GameRecord| old.outcome.is_none() && !old.is_deleted();
        if let Some(key) = replaces.filter(|key| self.game(key).is_some_and(is_open)) {
            self.remove(key);
        }
        // A move is stored even if another tab is further on, as that tab may undo its moves.
        if replaces.is_some() || !self.is_superseded(&game) {
            self.drop_earlier_versions(&game);
            self.undelete(game);
        }
    }

    /// Puts a game into History, even if it had been deleted.
    pub fn undelete(&mut self, game: GameRecord) {
        let deletions = self.game(&game.key()).map_or(game.deletions, |old| old.deletions);
        self.put(Record::Game(GameRecord { deletions: deletions.turned(false), ..game }));
    }

    pub fn drop_earlier_versions(&mut self, game: &GameRecord) {
        let earlier = self.versions(game.id).filter(|old| game.supersedes(old));
        for key in earlier.map(GameRecord::key).collect::<Vec<Key>>() {
            self.remove(&key);
        }
    }

    /// Every game, the latest first. An unfinished one is left out if a version got further.
    pub fn latest_games(&self) -> Vec<&GameRecord> {
        let is_latest = |game: &&GameRecord| game.outcome.is_some() || !self.is_superseded(game);
        let mut games: Vec<&GameRecord> = self.games().filter(is_latest).collect();
        games.sort_by_key(|game| Reverse(game.timestamp));
        games
    }
}
