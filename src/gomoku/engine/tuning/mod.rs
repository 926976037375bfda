//! Makes the network's weights by self-play, starting from random ones.
//!
//! Each round plays games with the current network, and then trains it to predict the scores and
//! the moves of those games' searches.

mod learner;
mod sample;
#[cfg(test)]
mod tests;

use learner::Learner;
use rand::RngExt;
use rand::seq::IndexedRandom;
use sample::Sample;

use super::network::{Network, Node, SCORE_UNIT};
use super::root::MAX_DEPTH;
use super::search::{DECISIVE, Search};
use super::tactics::Situation;
use crate::engine::{Budget, Random, seeded};
use crate::gomoku::{Position, Square};

const SAMPLES_A_ROUND: usize = 20_000;
/// How many samples are trained on for each new one.
const REPEATS: usize = 20;
/// The λ of TD(λ): how much of a sample's target comes from later in its game, rather than from its
/// own search.
const HINDSIGHT: f32 = 0.7;
/// Most games that last this long are drawn, and there is little to learn from the rest of them.
const LONGEST_GAME: u8 = 160;

/// The bytes of `weights.bin` after some rounds. `report` gets each round's number and error.
pub fn tune(rounds: usize, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
    let mut random = seeded(0);
    let mut learner = Learner::new(&mut random);
    let mut samples = Vec::new();
    for round in 0..rounds {
        // Search more as the network improves, and lower the learning rate towards the end.
        let progress = round as f32 / rounds as f32;
        let positions = 300 + (3000.0 * progress) as u64;
        let network = Network::new(&learner.bytes());
        let mut search = Search::new(&network, 15);
        while samples.len() < (round + 1) * SAMPLES_A_ROUND {
            samples.extend(play(&mut search, positions, &mut random));
        }
        let recent = &samples[round * SAMPLES_A_ROUND / 2..];
        let [error, _] =
            learner.train(recent, REPEATS * SAMPLES_A_ROUND, 0.7 - progress / 2.0, &mut random);
        report(round + 1, error);
    }
    learner.bytes()
}

/// Plays one game and returns its samples. Some moves are careless, because a search also has to
/// evaluate bad positions.
fn play(search: &mut Search, positions: u64, random: &mut Random) -> Vec<Sample> {
    let network = search.network;
    let (mut node, mut turns) = (opening(network, random), Vec::new());
    let mut later = loop {
        let (square, turn) = match node.board.situation() {
            Situation::Wins(..) => break Some(1.0),
            Situation::Loses(_) => break Some(0.0),
            _ if node.board.moves_played == LONGEST_GAME => break None,
            Situation::MustBlock(square) => (square, None),
            Situation::Open => {
                let mut candidates = search.candidates(&node, 1);
                search.rank(&node, &mut candidates, 1, MAX_DEPTH, &mut Budget::new(positions));
                let (best, likely) = (candidates[0], &candidates[..candidates.len().min(12)]);
                let explores = random.random_ratio(1, 12);
                let played = likely.choose(random).filter(|_| explores).unwrap_or(&best).square;
                let lesson = (best.score > -DECISIVE).then_some(best.square);
                let sample = Sample::new(network, &node, share_of_points(best.score), lesson);
                (played, Some((sample, played == best.square && best.score.abs() < DECISIVE)))
            }
        };
        turns.push(turn);
        network.play(&mut node, square);
    };

    let mut samples = Vec::new();
    for turn in turns.into_iter().rev() {
        later = later.map(|share| 1.0 - share);
        if let Some((mut sample, led_on)) = turn {
            if let Some(later) = later.filter(|_| led_on) {
                sample.share += HINDSIGHT * (later - sample.share);
            }
            later = Some(sample.share);
            samples.push(sample);
        }
    }
    samples
}

/// A few marks at random around some point, which is more often near the middle.
fn opening(network: &Network, random: &mut Random) -> Node {
    let mut node = network.node(&Position::new());
    let mut step = |from: Square, most: i32| {
        let [rows, columns] = [(); 2].map(|()| random.random_range(-most..=most) as isize);
        from.offset(rows, columns).unwrap_or(from)
    };
    let middle = step(Square::CENTRE, 3);
    let middle = step(middle, 3);
    let squares = [1, 2, 2, 3, 3, 3].map(|spread| step(middle, spread));
    for square in squares.into_iter().take(random.random_range(1..=6)) {
        if node.board.free.contains(square) {
            network.play(&mut node, square);
        }
    }
    node
}

/// Converts a score to the mover's expected points, from 0 for a loss to 1 for a win.
fn share_of_points(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT as f32).exp())
}
