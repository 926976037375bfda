//! A player's rating on a board that is not solved.
//!
//! Nothing is stored for it. It is worked out afresh from the finished games against the computer
//! that counted and had no help. Deleting a game, resetting a score and making room all keep a
//! game's result, so they change no rating. Imported totals are left out, as they have no order and
//! do not say whether the player had help.

mod estimate;
#[cfg(test)]
mod tests;

pub use estimate::Estimate;

use super::{GameRecord, GameResult, Opponent, Records, Setup, Turns};
use crate::engine::Level;
use crate::games::{Kind, Mark};
use crate::protocol::Day;

/// The strength of each level, from Easy up, on the boards that have a rating.
///
/// `examples/levels` measures them. Easy is 500 on every board, and a player who is 400 stronger
/// than another takes ten points to their one.
const fn strengths(kind: Kind) -> Option<Strengths> {
    match kind {
        Kind::Classic | Kind::Misere | Kind::Vanishing | Kind::Four | Kind::Five | Kind::Six => {
            None
        }
        Kind::Ultimate => Some([500, 800, 1050, 1260]),
        Kind::Gomoku => Some([500, 880, 1240, 1470]),
    }
}

type Strengths = [usize; Level::ALL.len()];

/// A level is too easy for a player who is this much stronger, and so takes 70% of the points.
const TOO_EASY: usize = 150;

/// Wins against a level lift a rating no further than this above it, unless it is the top level.
/// So a rating cannot be raised by playing Easy again and again.
const MOST_ABOVE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub kind: Kind,
    strengths: Strengths,
    /// Before the first game, and then after each.
    history: Vec<Estimate>,
    /// The dates of the first game and the last, unless they were cleared to make room.
    pub dates: [Option<Day>; 2],
}

impl Records {
    /// Returns `None` if the board has no ratings, or the player has no rated game on it.
    pub fn rating(&self, kind: Kind) -> Option<Rating> {
        let mut rating = Rating::new(kind)?;
        let mut games = self.counted_games();
        games
            .retain(|it| it.setup.kind == kind && it.setup.opponent.is_computer() && !it.is_helped);
        // Two devices can give games one timestamp. The rest of the key keeps the order the same
        // however their records were merged.
        games.sort_by_key(|game| (game.timestamp, game.id, game.hash));

        let date = |game: &GameRecord| game.moves.is_some().then_some(game.day);
        rating.dates = [date(games.first()?), date(games.last()?)];
        for game in games {
            if let (Opponent::Computer(level), Some(result)) = (game.setup.opponent, game.result())
            {
                rating.add(level, result);
            }
        }
        Some(rating)
    }
}

impl Rating {
    fn new(kind: Kind) -> Option<Self> {
        let history = vec![Estimate::NEWCOMER];
        Some(Self { kind, strengths: strengths(kind)?, history, dates: [None; 2] })
    }

    fn add(&mut self, level: Level, result: GameResult) {
        let strength = self.strength_of(level);
        let ceiling = (level != Level::Perfect).then_some(strength + MOST_ABOVE);
        self.history.push(self.latest().after(strength, result, ceiling));
    }

    pub const fn strength_of(&self, level: Level) -> usize {
        self.strengths[level as usize]
    }

    /// How many games it is derived from.
    pub const fn games(&self) -> usize {
        self.history.len() - 1
    }

    pub fn latest(&self) -> Estimate {
        self.history[self.games()]
    }

    /// The rating at up to `steps` even steps through its games, each with the number of games
    /// played by then. The last is the latest.
    pub fn sample(&self, steps: usize) -> impl Iterator<Item = (usize, Estimate)> {
        let steps = steps.min(self.games());
        (1..=steps).map(move |step| step * self.games() / steps).map(|at| (at, self.history[at]))
    }

    /// The easiest level that is not too easy.
    pub fn suited_level(&self) -> Level {
        let suits = |&level: &Level| self.latest().points() < self.strength_of(level) + TOO_EASY;
        Level::ALL.iter().copied().find(suits).unwrap_or(Level::Perfect)
    }

    /// A game against that level. The sides take turns to start, as they did when the strengths
    /// were measured.
    pub fn suited_game(&self) -> Setup {
        let opponent = Opponent::Computer(self.suited_level());
        Setup {
            kind: self.kind,
            opponent,
            you: Mark::to_move_after(self.games()),
            turns: Turns::On,
        }
    }
}
