//! The record of a game, and the rules that keep one game one record.

use super::{Key, Library, Record};
use crate::games::{Game, Keyword, Outcome, Square};
use crate::protocol::Day;
use crate::store::setup::Setup;

/// Whether a game's result is in the score, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Keyword for Standing {
    const ALL: &[Self] =
        &[Self::Counts, Self::Linked, Self::Replay, Self::StandIn, Self::Carried, Self::Reset];
    const WORDS: &str = "counts linked replay stand-in carried reset";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: u32,
    /// The [`line_of`](super::line_of) its moves.
    pub line: u32,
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
        format!("game {} {}", self.id, self.line)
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

impl Library {
    /// How many games History holds. Past that, the oldest finished ones keep only their results.
    pub const MOST_GAMES: usize = 20_000;

    /// Every game whose key starts with `prefix`.
    fn games_under(&self, prefix: &str) -> impl Iterator<Item = &GameRecord> + use<'_> {
        self.under(prefix).iter().filter_map(|(_, record)| match record {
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

    /// How many games are in History.
    pub fn history_len(&self) -> usize {
        self.games().filter(|game| game.moves.is_some()).count()
    }

    /// Clears the oldest finished games while History is over its limit, and says if it did.
    pub fn trim(&mut self) -> bool {
        let excess = self.history_len().saturating_sub(Self::MOST_GAMES);
        let finished = self.games().filter(|game| game.outcome.is_some() && game.moves.is_some());
        let oldest = first_by(&mut finished.map(|game| (game.stamp, game)), excess);
        for game in oldest.into_iter().cloned().collect::<Vec<GameRecord>>() {
            self.clear_game(&game);
        }
        excess > 0
    }

    /// The `count` latest games in History or among `deleted`, the latest first.
    pub fn latest_games(&self, count: usize, deleted: &[GameRecord]) -> Vec<&GameRecord> {
        let is_listed = |game: &&GameRecord| {
            game.moves.is_some()
                || deleted.iter().any(|gone| (gone.id, gone.line) == (game.id, game.line))
        };
        let is_latest = |game: &&GameRecord| game.outcome.is_some() || self.sequel(game).is_none();
        let listed = self.games().filter(is_listed).filter(is_latest);
        first_by(&mut listed.map(|game| (!game.stamp, game)), count)
    }
}

/// The `count` games of lowest rank, in order. It is quicker than sorting them all, and smaller.
fn first_by<'a>(
    ranked: &mut dyn Iterator<Item = (u32, &'a GameRecord)>,
    count: usize,
) -> Vec<&'a GameRecord> {
    let mut first: Vec<(u32, &GameRecord)> = Vec::new();
    for entry in ranked {
        first.insert(first.partition_point(|other| other.0 <= entry.0), entry);
        first.truncate(count);
    }
    first.into_iter().map(|entry| entry.1).collect()
}
