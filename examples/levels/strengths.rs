//! Fits one strength to each player, from all the matches on a board.
//!
//! The scale is Elo's: a player who is 400 stronger takes ten points to the other's one. Easy is
//! fixed at 500 on every board, so strengths on different boards cannot be compared.

use noughts_and_crosses::engine::Level;
use rand::SeedableRng;

use crate::matches::{Match, Z_95, standard_deviation};
use crate::{Player, Random};

const EASY_STRENGTH: f64 = 500.0;
const TENFOLD: f64 = 400.0;

/// The first is the anchor.
const PLAYERS: [Player; 6] = [
    Player::Computer(Level::Easy),
    Player::Computer(Level::Medium),
    Player::Computer(Level::Hard),
    Player::Computer(Level::Perfect),
    Player::Child,
    Player::Greedy,
];

/// Each player, its strength, and that strength's margin at 95%, which is found by bootstrapping.
pub fn with_margins(matches: &[Match]) -> [(Player, f64, f64); PLAYERS.len()] {
    let mut random = Random::seed_from_u64(0);
    let mut refit = || fit(&Vec::from_iter(matches.iter().map(|it| it.resampled(&mut random))));
    let (strengths, refits) = (fit(matches), Vec::from_iter((0..200).map(|_| refit())));
    std::array::from_fn(|index| {
        let sample: Vec<f64> = refits.iter().map(|strengths| strengths[index]).collect();
        (PLAYERS[index], strengths[index], Z_95 * standard_deviation(&sample))
    })
}

/// The strengths under which the results are most likely, by Zermelo's iteration.
///
/// Each match gets one extra draw, as a clean sweep would otherwise mean an infinite gap.
fn fit(matches: &[Match]) -> [f64; PLAYERS.len()] {
    let index = |player| PLAYERS.iter().position(|&it| it == player).expect("it is listed");
    let mut points = [0.0; PLAYERS.len()];
    let mut games = [[0.0; PLAYERS.len()]; PLAYERS.len()];
    for played in matches {
        let ([first, second], count) = (played.players.map(index), played.games() + 1.0);
        let first_points = played.points() + 0.5;
        points[first] += first_points;
        points[second] += count - first_points;
        games[first][second] += count;
        games[second][first] += count;
    }
    // Two players share the points in the ratio of their powers.
    let mut powers = [1.0_f64; PLAYERS.len()];
    for player in (0..PLAYERS.len()).cycle().take(30_000) {
        let opponents = games[player].iter().zip(powers);
        let weight: f64 = opponents.map(|(count, power)| count / (powers[player] + power)).sum();
        powers[player] = points[player] / weight;
    }
    powers.map(|power| EASY_STRENGTH + TENFOLD * (power / powers[0]).log10())
}
