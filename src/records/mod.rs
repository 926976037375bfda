//! What a device keeps: one record for each game, puzzle, lesson, line of a study, player and
//! setting.
//!
//! Tabs share one storage and cannot lock it. So no record sums up others, and a game's key names
//! its moves as well as its id: two tabs that play the same moves write the same record, and two
//! that play different ones write two. The score and History are derived. `merge.rs` has the rule
//! for two records with one key.

mod achievements;
mod avatar;
mod clearing;
mod collection;
mod flag;
pub mod friend;
mod game;
mod join;
mod key;
mod lesson;
mod matches;
mod merge;
mod name;
mod pair;
mod player;
mod pupil;
mod puzzle;
mod rating;
mod restore;
mod score;
mod setting;
mod setup;
mod study;

pub use achievements::{Achievements, Trophy, TrophyGoal};
pub use avatar::{Avatar, Shape};
pub use clearing::Clearing;
pub use collection::{Changes, Records, SaveStatus, Stored};
pub use flag::Flag;
pub use game::{GameRecord, Scoring};
pub use join::Join;
pub use key::{Key, owner_of};
pub use lesson::Bookmark;
pub use matches::Match;
pub use merge::MergeSource;
pub use name::Name;
pub use pair::{Names, Pair};
pub use player::{FIRST_PLAYER, Identity, Player, PlayerId, PlayerRecord};
pub use pupil::{Member, Pupil, PupilNews, Pupils, Sender};
pub use puzzle::{HintLevel, PuzzleRecord, Source};
pub use rating::{Estimate, Rating};
pub use restore::{Arrivals, BackupScope, HistoryFull, RestoreFor, Restored};
pub use score::{GameResult, ImportedScore, Pairing, Tally, Totals};
pub use setting::Setting;
pub use setup::{Opponent, Setup, Turns};
pub use study::StudyLine;

use crate::coach::ladder::PuzzleLevel;
use crate::games::{Arrangement, Square};
use crate::protocol::Lesson;
use friend::Friend;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    // Each player has their own of these.
    Game(GameRecord),
    Puzzle(PuzzleRecord),
    /// The player's place on the ladder of puzzles.
    Level {
        level: PuzzleLevel,
        timestamp: u32,
    },
    /// A lesson was finished with this many stars.
    Stars(Lesson, u32),
    Bookmark(Bookmark),
    StudyLine(StudyLine),
    /// The marks that the player left in the editor.
    Position {
        arrangement: Arrangement,
        timestamp: u32,
    },
    Totals(Totals),
    Friend(Box<Friend>),

    // These belong to the device.
    Player(PlayerRecord),
    Join(Join),
    Setting(Setting, String),
    /// The player has been told that the stored text with this hash cannot be read.
    Damaged(u32),
}

impl Record {
    pub fn key(&self) -> Key {
        match self {
            Self::Game(game) => game.key(),
            Self::Puzzle(puzzle) => PuzzleRecord::key_of(puzzle.id),
            Self::Level { .. } => puzzle::LEVEL_KEY.into(),
            Self::Stars(lesson, stars) => format!("stars {lesson} {stars}"),
            Self::Bookmark(bookmark) => Bookmark::key_of(bookmark.lesson),
            Self::StudyLine(line) => StudyLine::key_of(line.study, &line.game),
            Self::Position { .. } => study::POSITION_KEY.into(),
            Self::Totals(totals) => format!("carried {}", totals.origin),
            Self::Friend(friend) => Friend::key_of(friend.topic()),
            Self::Player(player) => PlayerRecord::key_of(player.id),
            Self::Join(join) => join.key(),
            Self::Setting(setting, _) => setting.key(),
            Self::Damaged(hash) => format!("damaged {hash}"),
        }
    }

    /// Its key among the records of every player.
    pub fn full_key(&self, owner: PlayerId) -> Key {
        key::full_key(owner, &self.key())
    }

    /// Whether it would let someone else act as its player, and so must stay out of a class's file.
    pub const fn has_secret(&self) -> bool {
        matches!(self, Self::Friend(_))
    }

    /// Whether it is a game in History.
    const fn is_listed(&self) -> bool {
        matches!(self, Self::Game(game) if !game.is_deleted())
    }

    /// Whether it may add to a score.
    const fn has_results(&self) -> bool {
        matches!(self, Self::Game(GameRecord { outcome: Some(_), .. }) | Self::Totals(_))
    }

    fn timestamp(&self) -> u32 {
        match self {
            Self::Game(GameRecord { timestamp, .. })
            | Self::Puzzle(PuzzleRecord { timestamp, .. })
            | Self::Level { timestamp, .. }
            | Self::Bookmark(Bookmark { timestamp, .. })
            | Self::StudyLine(StudyLine { timestamp, .. })
            | Self::Position { timestamp, .. } => *timestamp,
            Self::Player(player) => player.timestamp.max(player.since),
            Self::Friend(friend) => friend.timestamp,
            Self::Stars(..)
            | Self::Totals(_)
            | Self::Join(_)
            | Self::Setting(..)
            | Self::Damaged(_) => 0,
        }
    }
}

/// The 32-bit FNV-1a hash of `bytes`. It is part of stored keys, so it must never change.
pub fn hash(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The [`hash`] of a list of moves, by their numbers.
pub fn hash_moves(moves: &[Square]) -> u32 {
    hash(&moves.iter().map(|square| square.number() as u8).collect::<Vec<u8>>())
}
