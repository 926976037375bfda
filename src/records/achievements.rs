//! Trophies and totals, which are derived from the games that counted.

use std::collections::HashMap;

use strum::Display;

use super::{GameResult, Pairing, Records, Tally};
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
    pub games: usize,
    /// Against the computer or a remote friend. At one device, a win may be either player's.
    pub wins: usize,
    pub draws: usize,
}

impl Achievements {
    /// The result that earns a trophy: a win, or a draw where no win is possible.
    pub const fn goal(kind: Kind, level: Level) -> GameResult {
        if matches!(level, Level::Perfect) && kind.spec().is_drawn {
            GameResult::Draw
        } else {
            GameResult::Win
        }
    }

    pub fn trophy(&self, kind: Kind, level: Level) -> Option<Trophy> {
        self.trophies.get(&(kind, level)).copied()
    }

    pub fn trophy_count(&self) -> usize {
        self.trophies.len()
    }

    /// The level above the highest that has been beaten on a board.
    pub fn next_level(&self, kind: Kind) -> Option<Level> {
        let best = Level::ALL.iter().rposition(|&level| self.trophy(kind, level).is_some());
        Level::ALL.get(best.map_or(0, |best| best + 1)).copied()
    }

    pub fn add(&mut self, (kind, opponent): Pairing, tally: Tally, is_helped: bool) {
        let [wins, draws, _] = tally.counts.map(|count| count as usize);
        self.games = self.games.saturating_add(tally.games());
        self.draws = self.draws.saturating_add(draws);
        if opponent != Opponent::Friend {
            self.wins = self.wins.saturating_add(wins);
        }
        if let Opponent::Computer(level) = opponent
            && (wins > 0 || (draws > 0 && Self::goal(kind, level) == GameResult::Draw))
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
