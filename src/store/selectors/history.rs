//! What History lists.

use crate::store::State;
use crate::store::records::GameRecord;

impl State {
    /// The latest games first. One that has just been deleted keeps its place, with no moves.
    pub fn history(&self) -> Vec<&GameRecord> {
        let games = self.records.latest_games().into_iter();
        let listed = games.filter(|game| game.moves.is_some() || self.trash.has_game(game));
        listed.take(self.navigation.games_listed()).collect()
    }

    pub const fn has_more_history(&self) -> bool {
        self.records.history_len() > self.navigation.games_listed()
    }

    pub fn can_undo_reset(&self) -> bool {
        self.trash.has_score()
    }
}
