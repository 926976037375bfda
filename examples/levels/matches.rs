//! A series of games between two players, who take turns to be X.

use std::fmt;

use noughts_and_crosses::rules::{Mark, Outcome};
use rand::{RngExt, SeedableRng};

use crate::{Play, Player, Random};

/// 95% of a normal distribution lies within this many standard deviations.
pub const Z_95: f64 = 1.96;

pub struct Match {
    pub players: [Player; 2],
    /// The first player's points from each game as X, and then as O: 1, ½ or 0.
    points: [Vec<f64>; 2],
}

impl Match {
    pub fn play([first, second]: [Player; 2], games: usize, play: &Play) -> Self {
        let mut random = Random::seed_from_u64(0);
        let mut points = [Vec::new(), Vec::new()];
        let seats = [(Mark::X, [first, second]), (Mark::O, [second, first])];
        for (side, players) in seats.into_iter().cycle().take(games) {
            points[side as usize].push(match play(players, &mut random) {
                Outcome::Won(winner) => f64::from(winner == side),
                Outcome::Draw => 0.5,
            });
        }
        Self { players: [first, second], points }
    }

    pub fn games(&self) -> f64 {
        self.points.iter().map(Vec::len).sum::<usize>() as f64
    }

    /// The first player's total.
    pub fn points(&self) -> f64 {
        self.points.iter().flatten().sum()
    }

    /// How the match might have gone with other luck: as many games, drawn from those played.
    pub fn resampled(&self, random: &mut Random) -> Self {
        let points = self.points.each_ref().map(|games| {
            games.iter().map(|_| games[random.random_range(0..games.len())]).collect()
        });
        Self { players: self.players, points }
    }
}

/// A row of a Markdown table. It ends with the first player's share, and its margin at 95%.
impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "| {} v {} ", self.players[0].name(), self.players[1].name())?;
        for games in &self.points {
            let [won, drawn, lost] =
                [1.0, 0.5, 0.0].map(|points| games.iter().filter(|&&got| got == points).count());
            write!(f, "| {won}, {drawn}, {lost} ")?;
        }
        let margin = Z_95 * standard_deviation(&self.points.concat()) / self.games().sqrt();
        write!(
            f,
            "| {:.0} ± {:.0} |",
            100.0 * self.points() / self.games(),
            (100.0 * margin).ceil()
        )
    }
}

pub fn standard_deviation(sample: &[f64]) -> f64 {
    let count = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / count;
    (sample.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0)).sqrt()
}
