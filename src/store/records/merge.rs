//! The one rule for two records with the same key, which saving, other tabs and Restore all use.
//!
//! What was earned is kept, and of two changes made on purpose the later stands. The order of the
//! two records makes no difference, and nor does merging one again. There are two exceptions. A
//! setting is the device's, so a change replaces the old value and a copy replaces none. A tab's
//! change to a live game stands unless the other record has got further.

use std::cmp::{Reverse, max_by_key, min_by_key};

use super::{Carried, GameRecord, Player, PuzzleRecord, Record, Toggle};
use crate::games::Outcome;
use crate::protocol::Progress;
use crate::store::live::Room;

/// Where the two records come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Between {
    Tabs,
    /// A copy is restored to get things back. So a deletion, a reset, a removal or a fall in level
    /// stands only if both records have it.
    CopyAndDevice,
}

impl Between {
    fn settle(self, one: Toggle, other: Toggle) -> Toggle {
        match self {
            Self::Tabs => one.max(other),
            Self::CopyAndDevice => one.max(other).turned(one.is_on() && other.is_on()),
        }
    }
}

impl Record {
    #[must_use]
    pub fn merge(self, old: Option<&Self>, between: Between) -> Self {
        let Some(old) = old else { return self };
        match (self, old) {
            (Self::Game(new), Self::Game(old)) => Self::Game(games(&new, old, between)),
            (Self::Puzzle(new), Self::Puzzle(old)) => Self::Puzzle(puzzles(&new, old)),
            (Self::Carried(new), Self::Carried(old)) => Self::Carried(carried(new, old, between)),
            (Self::Player(new), Self::Player(old)) => Self::Player(players(&new, old, between)),
            (Self::Bookmark(new), &Self::Bookmark(old)) => {
                Self::Bookmark(max_by_key(new, old, |it| (it.stamp, it.step, it.slips)))
            }
            (Self::Level { rating, stamp }, &Self::Level { rating: old, stamp: then }) => {
                let (stamp, rating) = match between {
                    Between::CopyAndDevice if rating != old => {
                        (stamp.max(then).saturating_add(1), rating.max(old))
                    }
                    _ => (stamp, rating).max((then, old)),
                };
                Self::Level { rating, stamp }
            }
            (Self::Room(new), Self::Room(old)) => {
                Self::Room(if keeps_old_room(&new, old, between) { old.clone() } else { new })
            }
            (Self::Setting(..), _) if between == Between::CopyAndDevice => old.clone(),
            (new, _) => new,
        }
    }
}

fn keeps_old_room(new: &Room, old: &Room, between: Between) -> bool {
    // Only its own key can use a seat, so a watcher's place never replaces one.
    if new.public_key() != old.public_key() && new.role().is_some() != old.role().is_some() {
        return old.role().is_some();
    }
    match between {
        // Until the seats are settled, the host's word can rightly take a guest's move away.
        Between::Tabs => old.is_settled && old.progress() > new.progress(),
        Between::CopyAndDevice => {
            let rank = |it: &Room| (it.progress(), it.is_delivered, it.public_key());
            rank(old) >= rank(new)
        }
    }
}

/// Both have the same moves. A finished game stays as it was first finished, and an unfinished one
/// is as it was last left.
fn games<'a>(one: &'a GameRecord, other: &'a GameRecord, between: Between) -> GameRecord {
    let base = max_by_key(one, other, |&game| {
        let time = if game.outcome.is_some() { u32::MAX - game.stamp } else { game.stamp };
        let details = (game.shown, game.setup.you as u8, game.setup.turns, &game.pair, game.day);
        // With the same moves, only resigning changes a result, and if both resign it is a draw.
        let ending = game.outcome.map(|outcome| outcome == Outcome::Draw);
        (game.moves.is_some(), ending, time, details)
    });
    let mut merged = GameRecord {
        standing: one.standing.max(other.standing),
        is_helped: match base.outcome {
            Some(_) => one.is_helped && other.is_helped,
            None => one.is_helped || other.is_helped,
        },
        deletions: between.settle(one.deletions, other.deletions),
        resets: between.settle(one.resets, other.resets),
        ..base.clone()
    };
    // Moves that were cleared to make room come back from a copy, and not from another tab.
    let latest = max_by_key(one, other, |game| (game.deletions, game.moves.is_none()));
    if latest.moves.is_none() && merged.moves.is_some() {
        match between {
            Between::Tabs => return merged.cleared(),
            Between::CopyAndDevice if merged.is_deleted() => {
                merged.deletions = merged.deletions.turned_on_again();
            }
            Between::CopyAndDevice => {}
        }
    }
    merged
}

/// The best solution stands. Until there is one, tries and hints only add up.
fn puzzles(one: &PuzzleRecord, other: &PuzzleRecord) -> PuzzleRecord {
    let result = if one.is_solved() || other.is_solved() {
        let cost = |it: &&PuzzleRecord| {
            (!it.is_solved(), it.is_late, it.misses, it.hints_read(), it.hints, it.stamp)
        };
        min_by_key(one, other, cost).clone()
    } else {
        PuzzleRecord {
            progress: max_by_key(one.progress, other.progress, |&it| it == Progress::Failed),
            misses: one.misses.max(other.misses),
            hints: one.hints | other.hints,
            is_late: one.is_late && other.is_late,
            stamp: one.stamp.max(other.stamp),
            ..one.clone()
        }
    };
    // Save format 1 knew a daily by its date alone.
    let PuzzleRecord { source, kind, moves, set_up, aim, theme, .. } =
        max_by_key(one, other, |it| (it.moves.len(), it.set_up, Reverse(it.source as u8))).clone();
    PuzzleRecord { source, kind, moves, set_up, aim, theme, ..result }
}

/// Both are from one save, which may have grown between them.
fn carried(mut merged: Carried, other: &Carried, between: Between) -> Carried {
    merged.puzzles_solved = merged.puzzles_solved.max(other.puzzles_solved);
    merged.names = merged.names.max(other.names.clone());
    for score in &other.scores {
        match merged.scores.iter_mut().find(|known| known.pairing == score.pairing) {
            Some(known) => {
                known.tally = max_by_key(known.tally, score.tally, |it| (it.games(), *it));
                known.resets = between.settle(known.resets, score.resets);
            }
            None => merged.scores.push(*score),
        }
    }
    merged.sorted()
}

fn players(one: &Player, other: &Player, between: Between) -> Player {
    let later = max_by_key(one, other, |it| (it.stamp, it.name.clone(), it.avatar));
    Player {
        identity: one.identity.max(other.identity),
        removals: between.settle(one.removals, other.removals),
        ..later.clone()
    }
}
