//! What the player has deleted or reset since History was opened, for Undo to bring back.

use crate::records::{GameRecord, Key};
use crate::store::game::OpenGame;

#[derive(Clone)]
enum Item {
    /// A deleted game. If it was on the board, this is also how it stood there.
    Game(GameRecord, Option<Box<OpenGame>>),
    /// The score was reset.
    Score,
}

/// The latest item comes last.
#[derive(Clone, Default)]
pub struct Trash(Vec<Item>);

impl Trash {
    pub fn add_game(&mut self, record: GameRecord, open_game: Option<OpenGame>) {
        self.0.push(Item::Game(record, open_game.map(Box::new)));
    }

    pub fn add_score(&mut self) {
        self.0.push(Item::Score);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_game(&self, game: &GameRecord) -> bool {
        let is_it = |old: &GameRecord| (old.id, old.hash) == (game.id, game.hash);
        self.0.iter().any(|item| matches!(item, Item::Game(old, _) if is_it(old)))
    }

    /// The key of the last thing to go, if that was a game.
    pub fn last_game(&self) -> Option<Key> {
        match self.0.last()? {
            Item::Game(record, _) => Some(record.key()),
            Item::Score => None,
        }
    }

    pub fn take_game(&mut self, key: &str) -> Option<(GameRecord, Option<OpenGame>)> {
        let is_wanted = |item: &mut Item| matches!(item, Item::Game(old, _) if old.key() == key);
        match self.0.extract_if(.., is_wanted).next()? {
            Item::Game(record, open_game) => Some((record, open_game.map(|open_game| *open_game))),
            Item::Score => None,
        }
    }

    pub fn take_score(&mut self) {
        if let Some(place) = self.0.iter().rposition(|item| matches!(item, Item::Score)) {
            self.0.remove(place);
        }
    }
}
