//! Makes the network's weights by self-play, starting from random ones.
//!
//! Each round plays games with the current network, and then trains it to predict the results of
//! those games' searches.

mod learner;
#[cfg(test)]
mod tests;

use learner::{Learner, Sample};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::network::{Network, share_of_points};
use super::search::{Search, is_settled};
use super::state::State;
use crate::engine::{Budget, Random, seeded};
use crate::ultimate::Position;

const GAMES_A_ROUND: usize = 1000;
/// How many samples are trained on for each new one. Symmetries make the repeats differ.
const REPEATS: usize = 12;
/// The λ of TD(λ): how much of a sample's target comes from later in its game, rather than from its
/// own search.
const HINDSIGHT: f32 = 0.6;

/// The bytes of `weights.bin` after some rounds. `report` gets each round's number and error.
pub fn tune(rounds: usize, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
    let mut random = seeded(0);
    let mut learner = Learner::new(&mut random);
    let mut samples = Vec::new();
    for round in 0..rounds {
        // Search more as the network improves, and lower the learning rate towards the end.
        let progress = round as f32 / rounds as f32;
        let positions = 200 + (3000.0 * progress) as u64;
        let rate = 0.002 * (1.02 - progress);

        let mut search = Search::new(Network::new(&learner.bytes()), 14);
        let before = samples.len();
        for _ in 0..GAMES_A_ROUND {
            samples.extend(play(&mut search, positions, &mut random));
        }
        let recent = &samples[before / 2..];
        report(
            round + 1,
            learner.train(recent, REPEATS * (samples.len() - before), rate, &mut random),
        );
    }
    learner.bytes()
}

/// Plays one game and returns its samples. Some moves are random, because a search also has to
/// evaluate bad positions.
fn play(search: &mut Search, positions: u64, random: &mut Random) -> Vec<Sample> {
    let mut state = State::new(&Position::new());
    let opening = random.random_range(1..8);
    let mut turns = Vec::new();
    while !is_settled(&state) {
        let mut candidates = search.candidates(state);
        search.find_best(&mut candidates, &mut Budget::new(positions));
        let best = candidates[0];
        let explores = turns.len() < opening || random.random_ratio(1, 12);
        let played = candidates.choose(random).filter(|_| explores).unwrap_or(&best).square;
        turns.push((state, share_of_points(best.score), played == best.square && !best.is_proved));
        state = state.after(played);
    }

    let mut later = if state.wins_at_once() { 1.0 } else { 0.5 };
    let sample = |(state, found, led_on): (State, f32, bool)| {
        later = if led_on { found + HINDSIGHT * (1.0 - later - found) } else { found };
        (state, later)
    };
    turns.into_iter().rev().map(sample).collect()
}
