//! The one rule for two records with the same key, which saving, other tabs and Restore all use.
//!
//! Merging keeps whatever either record has earned, and the later of two deliberate changes. The
//! result is the same in either order, and however often it is repeated. There are three
//! exceptions:
//!
//! - A setting takes the new value from a tab, but never from a backup.
//! - Of two half-made positions from the same second, the one that is here already is kept.
//! - Of the two seats in one game with a friend, a tab never replaces one with the other.
//!
//! | of two | between tabs | from a copy |
//! | --- | --- | --- |
//! | solutions, stars, tries and hints | the better solution; all the rest | the same |
//! | deletions, resets and removals | the later | it stands only if both have it |
//! | a friend | the later, with whatever the other has done or heard since | the same, but a seat before a watcher's place |
//! | puzzle levels | the later | the higher |
//! | names, pictures, joins, positions, and places in a lesson or a study | the later | the same |
//! | the names in a game | the more often corrected | the same |
//! | settings | the later | the device's, unless nobody has used it |
//!
//! A game counts once. A second ending is a `replay`, and where neither tab or device had heard of
//! the other, the better ending counts.

use std::cmp::{Reverse, max_by_key, min_by_key};

use super::{Flag, GameRecord, Join, PlayerRecord, PuzzleRecord, Record, StudyLine, Totals};
use crate::games::Outcome;
use crate::protocol::Progress;
use crate::records::friend::Friend;

/// Where the new record comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeSource {
    Tab,
    /// A backup is restored to get things back. So a deletion, a reset, a removal or a fall in
    /// level is kept only if both records have it.
    Backup,
}

impl MergeSource {
    fn merge_flags(self, one: Flag, other: Flag) -> Flag {
        match self {
            Self::Tab => one.max(other),
            Self::Backup => one.max(other).turned(one.is_on() && other.is_on()),
        }
    }
}

impl Record {
    #[must_use]
    pub fn merge(self, old: Option<&Self>, source: MergeSource) -> Self {
        let Some(old) = old else { return self };
        match (self, old) {
            (Self::Game(new), Self::Game(old)) => Self::Game(games(&new, old, source)),
            (Self::Puzzle(new), Self::Puzzle(old)) => Self::Puzzle(puzzles(&new, old)),
            (Self::Totals(new), Self::Totals(old)) => Self::Totals(totals(new, old, source)),
            (Self::Player(new), Self::Player(old)) => Self::Player(players(&new, old, source)),
            (Self::Join(new), Self::Join(old)) => {
                Self::Join(Join { is_joined: new.is_joined.max(old.is_joined), ..new })
            }
            (Self::StudyLine(new), Self::StudyLine(old)) => {
                Self::StudyLine(lines(&new, old, source))
            }
            (new @ Self::Position { .. }, Self::Position { .. }) => {
                max_by_key(new, old.clone(), Self::timestamp)
            }
            (Self::Bookmark(new), &Self::Bookmark(old)) => {
                Self::Bookmark(max_by_key(new, old, |it| (it.timestamp, it.step, it.slips)))
            }
            (Self::Level { level, timestamp }, &Self::Level { level: old, timestamp: then }) => {
                let (timestamp, level) = match source {
                    MergeSource::Backup if level != old => {
                        (timestamp.max(then).saturating_add(1), level.max(old))
                    }
                    _ => (timestamp, level).max((then, old)),
                };
                Self::Level { level, timestamp }
            }
            (Self::Friend(new), Self::Friend(old)) => {
                Self::Friend(Box::new(Friend::merge(&new, old, source)))
            }
            (Self::Setting(..), _) if source == MergeSource::Backup => old.clone(),
            (new, _) => new,
        }
    }
}

/// Both have the same moves. A finished game stays as it was first finished, and an unfinished one
/// is as it was last left.
fn games<'a>(one: &'a GameRecord, other: &'a GameRecord, source: MergeSource) -> GameRecord {
    let base = max_by_key(one, other, |&game| {
        let time = if game.outcome.is_some() { u32::MAX - game.timestamp } else { game.timestamp };
        let details = (game.shown, game.setup.you as u8, game.setup.turns, &game.pair, game.day);
        // With the same moves, only resigning changes a result, and if both resign it is a draw.
        let ending = game.outcome.map(|outcome| outcome == Outcome::Draw);
        (game.moves.is_some(), ending, time, details)
    });
    let corrected = (&one.pair).max(&other.pair);
    let mut merged = GameRecord {
        pair: if corrected.corrections > 0 { corrected } else { &base.pair }.clone(),
        scoring: one.scoring.max(other.scoring),
        is_helped: match base.outcome {
            Some(_) => one.is_helped && other.is_helped,
            None => one.is_helped || other.is_helped,
        },
        deletions: source.merge_flags(one.deletions, other.deletions),
        resets: source.merge_flags(one.resets, other.resets),
        ..base.clone()
    };
    // Moves that were cleared to make room come back from a backup, and not from another tab.
    let latest = max_by_key(one, other, |game| (game.deletions, game.moves.is_none()));
    if latest.moves.is_none() && merged.moves.is_some() {
        match source {
            MergeSource::Tab => return merged.cleared(),
            MergeSource::Backup if merged.is_deleted() => {
                merged.deletions = merged.deletions.turned_on_again();
            }
            MergeSource::Backup => {}
        }
    }
    merged
}

/// The best solution is kept. Until there is one, tries and hints only add up.
fn puzzles(one: &PuzzleRecord, other: &PuzzleRecord) -> PuzzleRecord {
    let result = if one.is_solved() || other.is_solved() {
        let cost = |it: &&PuzzleRecord| {
            (!it.is_solved(), it.is_late, it.misses, it.hints_read(), it.hints, it.timestamp)
        };
        min_by_key(one, other, cost).clone()
    } else {
        PuzzleRecord {
            progress: max_by_key(one.progress, other.progress, |&it| it == Progress::Failed),
            misses: one.misses.max(other.misses),
            hints: one.hints | other.hints,
            is_late: one.is_late && other.is_late,
            timestamp: one.timestamp.max(other.timestamp),
            ..one.clone()
        }
    };
    // An imported daily may have no moves, so take the position from the record that has them.
    let PuzzleRecord { source, kind, moves, set_up, aim, theme, .. } =
        max_by_key(one, other, |it| (it.moves.len(), it.set_up, Reverse(it.source as u8))).clone();
    PuzzleRecord { source, kind, moves, set_up, aim, theme, ..result }
}

/// Both have the same origin, whose totals may have grown between the two imports.
fn totals(mut merged: Totals, other: &Totals, source: MergeSource) -> Totals {
    merged.puzzles_solved = merged.puzzles_solved.max(other.puzzles_solved);
    merged.names = merged.names.max(other.names.clone());
    for score in &other.scores {
        match merged.scores.iter_mut().find(|known| known.pairing == score.pairing) {
            Some(known) => {
                known.tally = max_by_key(known.tally, score.tally, |it| (it.games(), *it));
                known.resets = source.merge_flags(known.resets, score.resets);
            }
            None => merged.scores.push(*score),
        }
    }
    merged.sorted()
}

fn players(one: &PlayerRecord, other: &PlayerRecord, source: MergeSource) -> PlayerRecord {
    let later =
        max_by_key(one, other, |it| (it.timestamp, it.name.clone(), it.avatar, it.identity));
    PlayerRecord {
        removals: source.merge_flags(one.removals, other.removals),
        since: one.since.min(other.since),
        ..later.clone()
    }
}

/// Both have the same moves.
fn lines(one: &StudyLine, other: &StudyLine, source: MergeSource) -> StudyLine {
    let later = max_by_key(one, other, |it| (it.timestamp, it.rank, it.shown, it.shows_values));
    StudyLine { deletions: source.merge_flags(one.deletions, other.deletions), ..later.clone() }
}
