//! What the player has thrown away on this visit to History, and can still bring back.

use std::rc::Rc;

use super::Play;
use super::records::{GameRecord, Key, Record};

#[derive(Clone)]
enum Item {
    /// A deleted game. If it was on the board, this is also how it stood there.
    Game(GameRecord, Option<Play>),
    /// The records as they were before the score was reset.
    Score(Rc<Vec<Record>>),
}

/// The latest item comes last.
#[derive(Clone, Default)]
pub struct Trash(Vec<Item>);

impl Trash {
    pub fn add_game(&mut self, record: GameRecord, play: Option<Play>) {
        self.0.push(Item::Game(record, play));
    }

    pub fn add_score(&mut self, before: Vec<Record>) {
        self.0.push(Item::Score(Rc::new(before)));
    }

    pub fn has_game(&self, game: &GameRecord) -> bool {
        self.0.iter().any(|item| matches!(item, Item::Game(old, _) if old.key() == game.key()))
    }

    pub fn has_score(&self) -> bool {
        self.0.iter().any(|item| matches!(item, Item::Score(_)))
    }

    /// The key of the last thing to go, if that was a game.
    pub fn last_game(&self) -> Option<Key> {
        match self.0.last()? {
            Item::Game(record, _) => Some(record.key()),
            Item::Score(_) => None,
        }
    }

    pub fn take_game(&mut self, key: &str) -> Option<(GameRecord, Option<Play>)> {
        let is_wanted = |item: &mut Item| matches!(item, Item::Game(old, _) if old.key() == key);
        match self.0.extract_if(.., is_wanted).next()? {
            Item::Game(record, play) => Some((record, play)),
            Item::Score(_) => None,
        }
    }

    pub fn take_score(&mut self) -> Option<Vec<Record>> {
        match self.0.extract_if(.., |item| matches!(item, Item::Score(_))).next()? {
            Item::Score(before) => Some(Rc::unwrap_or_clone(before)),
            Item::Game(..) => None,
        }
    }
}
