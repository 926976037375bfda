//! Making room: the only way in which something that a person made is erased.

use super::{GameRecord, Player, PlayerId, Record, Records};

/// Make room clears a tenth of the finished games, and at least this many.
const FEWEST_GAMES: usize = 20;

/// What Make room would clear, of all the players on the device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clearing {
    /// These two keep their results, and lose their moves.
    pub deleted_games: Vec<(PlayerId, GameRecord)>,
    pub oldest_games: Vec<(PlayerId, GameRecord)>,
    /// They lose all their records.
    pub removed_players: Vec<Player>,
}

impl GameRecord {
    fn can_be_cleared(&self, spared_id: u32) -> bool {
        let is_done_with = self.is_deleted() || self.outcome.is_some();
        is_done_with && self.moves.is_some() && self.id != spared_id
    }
}

impl Records {
    /// `spared_id` is that of the game in play.
    pub fn clearing(&self, spared_id: u32) -> Clearing {
        let mut removed_players = self.all_players();
        removed_players.retain(|it| it.is_removed && it.ids.iter().any(|&id| !self.is_erased(id)));

        let ids = self.players().into_iter().flat_map(|player| player.ids);
        let games = ids.flat_map(|id| self.stored(id).map(move |record| (id, record)));
        let games = games.filter_map(|(id, record)| match record {
            Record::Game(game) if game.can_be_cleared(spared_id) => Some((id, game)),
            _ => None,
        });
        let (deleted, mut oldest): (Vec<_>, Vec<_>) = games.partition(|it| it.1.is_deleted());
        oldest.sort_by_key(|(_, game)| game.timestamp);
        oldest.truncate(FEWEST_GAMES.max(oldest.len() / 10));
        let [deleted_games, oldest_games] = [deleted, oldest]
            .map(|games| games.into_iter().map(|(id, game)| (id, game.clone())).collect());
        Clearing { deleted_games, oldest_games, removed_players }
    }

    /// Whether this is a removed player who has nothing left to clear. A record with a secret is
    /// never cleared, as the backup that is made first does not hold it.
    pub fn is_erased(&self, id: PlayerId) -> bool {
        self.stored(id).all(Record::has_secret) && self.is_removed(id)
    }

    pub fn clear(&mut self, clearing: Clearing) {
        let mut games = [clearing.deleted_games, clearing.oldest_games].concat();
        games.sort_by_key(|&(id, _)| id);
        for games in games.chunk_by(|one, next| one.0 == next.0) {
            self.change_as(games[0].0, |records| {
                games.iter().for_each(|(_, game)| records.clear_game(game.clone()));
            });
        }
        for id in clearing.removed_players.into_iter().flat_map(|player| player.ids) {
            let keys = self.stored(id).filter(|record| !record.has_secret()).map(Record::key);
            let keys = Vec::from_iter(keys);
            self.change_as(id, |records| keys.iter().for_each(|key| records.remove(key)));
        }
    }

    /// Clears the moves of the player's oldest finished games, while History is over its limit.
    /// Returns true if it was.
    pub fn clear_excess(&mut self, spared_id: u32) -> bool {
        let excess = self.history_len().saturating_sub(Self::MOST_GAMES);
        if excess > 0 {
            let listed = self.games().filter(|it| !it.is_deleted() && it.can_be_cleared(spared_id));
            let mut games: Vec<GameRecord> = listed.cloned().collect();
            games.sort_by_key(|game| game.timestamp);
            games.into_iter().take(excess).for_each(|game| self.clear_game(game));
        }
        excess > 0
    }

    fn clear_game(&mut self, game: GameRecord) {
        self.drop_earlier_versions(&game);
        self.put(Record::Game(game.cleared()));
    }
}

impl Clearing {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
