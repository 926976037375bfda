//! The record of a game, and the rules that keep one game one record.

use std::cmp::Reverse;

use strum::{Display, EnumString};

use super::{Key, Record, Records};
use crate::games::{Game, Outcome, Square};
use crate::protocol::Day;
use crate::store::setup::Setup;

/// Whether a game's result is in the score, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    Counts,
    /// It began with moves from a link.
    Linked,
    /// It goes back over a game that had already ended.
    Replay,
    /// The worker was missing, so a weaker player made some of the computer's moves.
    StandIn,
    /// Its result is in a score carried over from save format 1.
    Carried,
    /// The score was reset after it.
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: u32,
    /// A hash of its moves, from [`fingerprint_of_moves`](super::fingerprint_of_moves).
    pub fingerprint: u32,
    pub setup: Setup,
    /// `None` once it has left History. What remains holds its place in the score.
    ///
    /// They are replayed only when needed, so that a long History is quick to open.
    pub moves: Option<Vec<Square>>,
    /// How many of them were on the board. The rest can be redone.
    pub shown: usize,
    pub outcome: Option<Outcome>,
    pub standing: Standing,
    /// Orders records by their last move.
    pub stamp: u32,
    pub day: Day,
}

impl GameRecord {
    pub fn key(&self) -> Key {
        format!("game {} {}", self.id, self.fingerprint)
    }

    pub fn game(&self) -> Option<Game> {
        Game::replay(self.setup.kind, self.moves.as_ref()?).ok()
    }

    /// Whether it is the same game as `earlier`, further on.
    fn supersedes(&self, earlier: &Self) -> bool {
        let (Some(new), Some(old)) = (&self.moves, &earlier.moves) else { return false };
        self.id == earlier.id && new.len() > old.len() && new.starts_with(old)
    }
}

impl Records {
    /// How many games History holds. Past that, the oldest finished ones keep only their results.
    pub const MOST_GAMES: usize = 20_000;

    /// Every game whose key starts with `prefix`.
    fn games_under(&self, prefix: &str) -> impl Iterator<Item = &GameRecord> + use<'_> {
        self.with_prefix(prefix).filter_map(|record| match record {
            Record::Game(game) => Some(game),
            _ => None,
        })
    }

    pub fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.games_under("game ")
    }

    /// The ways that one game has gone.
    pub fn versions(&self, id: u32) -> impl Iterator<Item = &GameRecord> {
        self.games_under(&format!("game {id} "))
    }

    /// Whether the game with this id has left History.
    pub fn is_deleted(&self, id: u32) -> bool {
        self.versions(id).any(|game| game.moves.is_none())
    }

    pub fn game(&self, key: &str) -> Option<&GameRecord> {
        match self.get(key)? {
            Record::Game(game) => Some(game),
            _ => None,
        }
    }

    /// The record of the same game that has got furthest beyond `game`, if any has.
    pub fn sequel(&self, game: &GameRecord) -> Option<&GameRecord> {
        let sequels = self.versions(game.id).filter(|other| other.supersedes(game));
        sequels.max_by_key(|other| other.moves.as_ref().map(Vec::len))
    }

    /// Stores a game in place of the unfinished version under the key `replaces`.
    pub fn keep_game(&mut self, game: GameRecord, replaces: Option<&str>) {
        let is_open = |old: &GameRecord| old.outcome.is_none() && old.moves.is_some();
        if let Some(key) = replaces.filter(|key| self.game(key).is_some_and(is_open)) {
            self.remove(key);
        }
        // A result, once stored, stands: this is how one reached in two tabs counts once.
        if self.game(&game.key()).is_some_and(|old| old.outcome.is_some()) {
            self.add(Record::Game(game));
        // A move is stored even if another tab is further on, as that tab may have turned back.
        } else if replaces.is_some() || self.sequel(&game).is_none() {
            self.store_game(game);
        }
    }

    /// Stores a game, and drops the earlier versions of it.
    pub fn store_game(&mut self, game: GameRecord) {
        self.drop_earlier_versions(&game);
        self.put(Record::Game(game));
    }

    /// Takes a game out of History. Its result stays in the score.
    pub fn clear_game(&mut self, game: &GameRecord) {
        self.drop_earlier_versions(game);
        self.put(Record::Game(GameRecord { moves: None, shown: 0, ..game.clone() }));
    }

    fn drop_earlier_versions(&mut self, game: &GameRecord) {
        let earlier = self.versions(game.id).filter(|old| game.supersedes(old));
        for key in earlier.map(GameRecord::key).collect::<Vec<Key>>() {
            self.remove(&key);
        }
    }

    /// Clears the oldest finished games while History is over its limit, and says if it did.
    pub fn trim(&mut self) -> bool {
        let excess = self.history_len().saturating_sub(Self::MOST_GAMES);
        if excess == 0 {
            return false;
        }
        let mut finished: Vec<&GameRecord> =
            self.games().filter(|game| game.outcome.is_some() && game.moves.is_some()).collect();
        finished.sort_by_key(|game| game.stamp);
        let oldest: Vec<GameRecord> = finished.into_iter().take(excess).cloned().collect();
        oldest.iter().for_each(|game| self.clear_game(game));
        true
    }

    /// Every game, the latest first. An unfinished one gives way to a version that got further.
    pub fn latest_games(&self) -> Vec<&GameRecord> {
        let is_latest = |game: &&GameRecord| game.outcome.is_some() || self.sequel(game).is_none();
        let mut games: Vec<&GameRecord> = self.games().filter(is_latest).collect();
        games.sort_by_key(|game| Reverse(game.stamp));
        games
    }
}
