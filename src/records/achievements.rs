//! Trophies and totals, which are derived from the games that counted.

use std::collections::HashMap;

use strum::Display;

use super::{Pairing, Records, Tally};
use crate::engine::Level;
use crate::games::Kind;
use crate::records::Opponent;

/// How a level was beaten. `Clean` is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Trophy {
    /// With hints, values or Undo.
    Helped,
    Clean,
}

/// A reset of the score takes nothing from these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Achievements {
    trophies: HashMap<(Kind, Level), Trophy>,
    /// These three count the games against the computer or a remote friend.
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    /// Games between two people at this device, where a win may be either player's.
    pub shared_games: usize,
}

/// The least that earns a trophy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrophyGoal {
    Win,
    /// A win, which is within reach only for the side that starts.
    WinAsX,
    /// A draw, as a win is impossible or close to it.
    Draw,
}

impl TrophyGoal {
    pub const fn of(kind: Kind, level: Level) -> Self {
        match (kind, level) {
            // In `examples/levels`, not even Perfect beats Hard on 4×4, and nobody beats the
            // Champion of Ultimate. Both can be held to a draw.
            (Kind::Four, Level::Hard) | (Kind::Ultimate, Level::Perfect) => Self::Draw,
            (_, Level::Perfect) if kind.spec().is_drawn => Self::Draw,
            // The other boards are proved wins for X. On five in a row a draw would be no easier,
            // as it takes a full board.
            (_, Level::Perfect) => Self::WinAsX,
            _ => Self::Win,
        }
    }
}

impl Achievements {
    pub fn trophy(&self, kind: Kind, level: Level) -> Option<Trophy> {
        self.trophies.get(&(kind, level)).copied()
    }

    pub fn trophy_count(&self) -> usize {
        self.trophies.len()
    }

    /// The highest level whose trophy has been earned on a board.
    pub fn best_level(&self, kind: Kind) -> Option<Level> {
        Level::ALL.iter().copied().rfind(|&level| self.trophy(kind, level).is_some())
    }

    pub fn add(&mut self, (kind, opponent): Pairing, tally: Tally, is_helped: bool) {
        if opponent == Opponent::Friend {
            self.shared_games = self.shared_games.saturating_add(tally.games());
            return;
        }
        let [wins, draws, _] = tally.counts.map(|count| count as usize);
        self.games = self.games.saturating_add(tally.games());
        self.wins = self.wins.saturating_add(wins);
        self.draws = self.draws.saturating_add(draws);
        if let Opponent::Computer(level) = opponent
            && (wins > 0 || (draws > 0 && TrophyGoal::of(kind, level) == TrophyGoal::Draw))
        {
            let earned = if is_helped { Trophy::Helped } else { Trophy::Clean };
            let best = self.trophies.entry((kind, level)).or_insert(earned);
            *best = earned.max(*best);
        }
    }
}

impl Records {
    /// Imported totals do not say whether the player had help, so they count as clean.
    pub fn achievements(&self) -> Achievements {
        let mut achievements = Achievements::default();
        for score in self.imported_totals().flat_map(|totals| &totals.scores) {
            achievements.add(score.pairing, score.tally, false);
        }
        for game in self.counted_games() {
            let tally = game.result().map(|finish| Tally::run_of(finish, 1)).unwrap_or_default();
            achievements.add(game.setup.pairing(), tally, game.is_helped);
        }
        achievements
    }
}
