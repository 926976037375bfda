//! The network in floating point, and gradient descent on it.

use rand::RngExt;

use crate::engine::Random;
use crate::ultimate::engine::features::{self, PER_BOARD, PER_SIDE};
use crate::ultimate::engine::network::{
    BIASES, HALF, HEADS, HIDDEN_UNIT, OUTPUT_UNIT, OUTPUTS, WIDTH,
};
use crate::ultimate::engine::state::{ANYWHERE, State};

/// A training sample: a position, and its mover's expected points from 0 to 1.
pub type Sample = (State, f32);

pub const WEIGHTS: usize = OUTPUTS + HEADS * WIDTH;
const BATCH: usize = 512;

/// The weights in `network`'s order, with Adam's running means of each gradient and its square.
pub struct Learner {
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    /// For each of the eight symmetries, the index that each feature maps to.
    transformed: [Vec<usize>; 8],
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let mut start = |index| match index {
            // Units that start above zero all get a gradient.
            BIASES..OUTPUTS => 0.3,
            _ => random.random_range(-0.05..0.05),
        };
        Self {
            weights: (0..WEIGHTS).map(&mut start).collect(),
            means: vec![0.0; WEIGHTS],
            squares: vec![0.0; WEIGHTS],
            transformed: std::array::from_fn(|symmetry| {
                (0..features::COUNT).map(|feature| transform_feature(feature, symmetry)).collect()
            }),
        }
    }

    /// The weights as `network` reads them.
    pub fn bytes(&self) -> Vec<u8> {
        let byte = |(index, weight): (usize, &f32)| (weight * unit(index)).round() as i8 as u8;
        self.weights.iter().enumerate().map(byte).collect()
    }

    /// Trains on `count` samples drawn at random, and returns their mean squared error.
    pub fn train(
        &mut self,
        samples: &[Sample],
        count: usize,
        rate: f32,
        random: &mut Random,
    ) -> f32 {
        let mut total = 0.0;
        let mut gradient = vec![0.0; WEIGHTS];
        for _ in 0..count / BATCH {
            gradient.fill(0.0);
            let batch: Vec<Sample> =
                (0..BATCH).map(|_| samples[random.random_range(0..samples.len())]).collect();
            for (index, sample) in batch.iter().enumerate() {
                total += self.add_gradient(sample, index % 8, &mut gradient).powi(2);
            }
            self.step(&gradient, rate);
        }
        total / count as f32
    }

    /// Adds the gradient of the cross-entropy for one sample, and returns its error.
    pub(super) fn add_gradient(
        &self,
        sample: &Sample,
        symmetry: usize,
        gradient: &mut [f32],
    ) -> f32 {
        let (state, share) = sample;
        // Where each feature's weights start, in the mover's view and in the other side's.
        let mut rows = Vec::with_capacity(128);
        let facts = |board| features::numbers(board, features::of_board(state, board));
        (0..9).flat_map(facts).for_each(|feature| {
            let feature = self.transformed[symmetry][feature];
            let views = [feature * HALF, features::mirrored(feature) * HALF];
            rows.push([views[state.mover()], views[1 - state.mover()]]);
        });
        let head = WIDTH
            * match usize::from(state.target) {
                ANYWHERE => ANYWHERE,
                board => transform(board, symmetry),
            };

        let mut sums = [0.0; WIDTH];
        add(&mut sums, &self.weights[BIASES + head..][..WIDTH]);
        for (view, half) in sums.chunks_exact_mut(HALF).enumerate() {
            rows.iter().for_each(|row| add(half, &self.weights[row[view]..][..HALF]));
        }
        let outputs = &self.weights[OUTPUTS + head..][..WIDTH];
        let active = sums.map(|sum| sum.clamp(0.0, 1.0));
        let odds: f32 = active.iter().zip(outputs).map(|(a, weight)| a * a * weight).sum();
        let error = 1.0 / (1.0 + (-odds).exp()) - share;

        let slopes: [f32; WIDTH] = std::array::from_fn(|i| {
            if active[i] < 1.0 { error * outputs[i] * 2.0 * active[i] } else { 0.0 }
        });
        add(&mut gradient[OUTPUTS + head..][..WIDTH], &active.map(|a| error * a * a));
        add(&mut gradient[BIASES + head..][..WIDTH], &slopes);
        for (view, half) in slopes.chunks_exact(HALF).enumerate() {
            rows.iter().for_each(|row| add(&mut gradient[row[view]..][..HALF], half));
        }
        error
    }

    /// One step of Adam, keeping each weight within what a byte can hold.
    fn step(&mut self, gradient: &[f32], rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        let each = self.weights.iter_mut().zip(gradient).zip(moments).enumerate();
        for (index, ((weight, slope), (mean, square))) in each {
            // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-12;
            let limit = 127.0 / unit(index);
            *weight = (*weight - rate * *mean / square.sqrt()).max(-limit).min(limit);
        }
    }
}

fn unit(index: usize) -> f32 {
    if index < OUTPUTS { HIDDEN_UNIT.into() } else { OUTPUT_UNIT as f32 }
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

/// Where a place in a 3×3 grid goes under one of its eight symmetries.
pub(super) fn transform(place: usize, symmetry: usize) -> usize {
    let flip = |line: usize, bit: usize| if symmetry & bit == 0 { line } else { 2 - line };
    let (row, column) = (flip(place / 3, 1), flip(place % 3, 2));
    if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }
}

fn transform_feature(feature: usize, symmetry: usize) -> usize {
    let (board, side, fact) = (feature / PER_BOARD, feature / PER_SIDE % 2, feature % PER_SIDE);
    // Only the first two groups of nine features are about cells.
    let fact = if fact < 18 { fact / 9 * 9 + transform(fact % 9, symmetry) } else { fact };
    transform(board, symmetry) * PER_BOARD + side * PER_SIDE + fact
}
