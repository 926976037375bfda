//! What a player keeps: one record for each game, puzzle, lesson and setting.
//!
//! Tabs share one storage and cannot lock it. So no record sums up others, and a game's key names
//! its moves as well as its id: two tabs that play the same moves write the same record, and two
//! that play different ones write two. The score and History are derived.

mod collection;
mod game;
mod lesson;
mod puzzle;
mod score;
mod setting;

pub use collection::Records;
pub use game::{GameRecord, Standing};
pub use lesson::Bookmark;
pub use puzzle::{PuzzleRecord, Source};
pub use score::{Carried, Finish, Pairing, Tally};
pub use setting::Setting;

use crate::games::Square;
use crate::protocol::Lesson;

/// A record's identity: a few words, the first of which is its kind.
pub type Key = String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Game(GameRecord),
    Puzzle(PuzzleRecord),
    /// A lesson was finished with this many stars.
    Stars(Lesson, u32),
    Bookmark(Bookmark),
    Setting(Setting, String),
    Carried(Carried),
}

impl Record {
    pub fn key(&self) -> Key {
        match self {
            Self::Game(game) => game.key(),
            Self::Puzzle(puzzle) => PuzzleRecord::key_of(puzzle.id),
            Self::Stars(lesson, stars) => format!("stars {lesson} {stars}"),
            Self::Bookmark(bookmark) => Bookmark::key_of(bookmark.lesson),
            Self::Setting(setting, _) => setting.key(),
            Self::Carried(carried) => format!("carried {}", carried.origin),
        }
    }

    /// Whether it knows more than `old`, which has the same key.
    fn improves_on(&self, old: &Self) -> bool {
        match (self, old) {
            (Self::Game(new), Self::Game(old)) => new.moves.is_some() && old.moves.is_none(),
            (Self::Puzzle(new), Self::Puzzle(old)) => new.improves_on(old),
            _ => false,
        }
    }

    /// Whether it is a game in History.
    fn is_listed(&self) -> bool {
        matches!(self, Self::Game(game) if game.moves.is_some())
    }

    /// Whether it adds to a score.
    fn is_scored(&self) -> bool {
        match self {
            Self::Game(game) => game.finish().is_some(),
            Self::Carried(_) => true,
            _ => false,
        }
    }

    fn stamp(&self) -> u32 {
        match self {
            Self::Game(game) => game.stamp,
            Self::Puzzle(puzzle) => puzzle.stamp,
            _ => 0,
        }
    }
}

/// A number that stands for `bytes` in keys: their 32-bit FNV-1a hash, which must never change.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The [`fingerprint`] of a list of moves, by their numbers.
pub fn fingerprint_of_moves(moves: &[Square]) -> u32 {
    fingerprint(&moves.iter().map(|square| square.number() as u8).collect::<Vec<u8>>())
}
