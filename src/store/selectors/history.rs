//! What History lists.

use crate::records::GameRecord;
use crate::store::{Name, Rival, State};

impl State {
    /// The games that match the filter, the latest first. One that has just been deleted keeps its
    /// place.
    pub fn history(&self) -> Vec<&GameRecord> {
        let filter = &self.navigation.history().filter;
        let is_wanted = |game: &&GameRecord| match filter.wants_deleted() {
            true => game.is_deleted() && game.moves.is_some(),
            false => !game.is_deleted() || self.trash.has_game(game),
        };
        let games = self.records.latest_games().into_iter();
        games.filter(|game| filter.matches(game)).filter(is_wanted).collect()
    }

    /// Everyone who is named in a game between two people, in order. Whoever the filter names stays
    /// in the list when their last game is deleted.
    pub fn people_in_history(&self) -> Vec<Name> {
        let filtered = match &self.navigation.history().filter.rival {
            Some(Rival::Named(name)) => Some(name),
            _ => None,
        };
        let games = self.records.games().filter(|game| !game.is_deleted());
        let mut people: Vec<&Name> = Vec::new();
        for name in filtered.into_iter().chain(games.flat_map(|game| &game.pair.names)) {
            if name.given().is_some() && !people.iter().any(|known| known.matches(name)) {
                people.push(name);
            }
        }
        people.sort();
        people.into_iter().cloned().collect()
    }

    pub fn can_undo_reset(&self) -> bool {
        self.records
            .last_reset(self.current_game().setup.pairing(), &self.current_game().pair.names)
            .is_some()
    }

    /// Whether storage is full, and clearing old games could help.
    pub fn can_make_room(&self) -> bool {
        self.records.is_unsaved()
            && self.records.clearable_games().any(|it| it.id != self.current_game().id)
    }
}
