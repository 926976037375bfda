//! The network in floating point, and gradient descent on it.

use std::array::from_fn;

use rand::RngExt;

use super::sample::Sample;
use crate::engine::Random;
use crate::gomoku::engine::features::{
    BIASES, HIDDEN, LAYER, NEARNESS, NEARNESSES, OUTPUTS, ROW, STARTS, SUMS, WEIGHTS, parts,
};
use crate::gomoku::engine::network::{SCORE_UNIT, SUM_LIMIT, SUM_UNIT, WEIGHT_UNIT};
use crate::gomoku::engine::shape::{Shape, TABLES};

const BATCH: usize = 1024;
/// The share of each weight that a step at rate 1 takes away, which keeps rare ones near zero.
const DECAY: f32 = 0.0005;

/// The weights on the scale of their bytes, with Adam's running means of each gradient and its
/// square.
pub struct Learner {
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    /// By pattern.
    parts: Vec<Vec<(usize, i16)>>,
}

/// The real numbers that the weights stand for, or the gradient with respect to them.
pub struct Values {
    /// By pattern.
    rows: Vec<[f32; ROW]>,
    /// In the weights' order. Those of the parts are unused.
    rest: Vec<f32>,
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let start = |index| match index {
            _ if is_single(index) => random.random_range(-1.0..1.0),
            // Units that start above zero all get a gradient.
            STARTS..LAYER => 48.0,
            BIASES..OUTPUTS => 24.0,
            LAYER..BIASES | OUTPUTS..NEARNESS => random.random_range(-16.0..16.0),
            _ => 0.0,
        };
        Self {
            weights: (0..WEIGHTS).map(start).collect(),
            means: vec![0.0; WEIGHTS],
            squares: vec![0.0; WEIGHTS],
            parts: TABLES.patterns.iter().copied().map(parts).collect(),
        }
    }

    /// The weights as `network` reads them.
    pub fn bytes(&self) -> Vec<u8> {
        self.weights.iter().map(|weight| weight.round() as i8 as u8).collect()
    }

    /// Trains on `count` samples drawn at random, and returns the means of their [`Values::learn`].
    pub fn train(
        &mut self,
        samples: &[Sample],
        count: usize,
        rate: f32,
        random: &mut Random,
    ) -> [f32; 2] {
        let (batches, mut totals) = (count.div_ceil(BATCH), [0.0; 2]);
        for batch in 0..batches {
            let (values, mut gradient) = (self.values(), self.zeros());
            for _ in 0..BATCH {
                let sample = &samples[random.random_range(0..samples.len())];
                add(&mut totals, &values.learn(sample, &mut gradient), 1.0);
            }
            // The rate falls to nothing, so that the weights settle before they are used.
            self.step(&gradient, rate * (1.0 - batch as f32 / batches as f32));
        }
        totals.map(|total| total / (batches * BATCH) as f32)
    }

    pub fn zeros(&self) -> Values {
        Values { rows: vec![[0.0; ROW]; self.parts.len()], rest: vec![0.0; WEIGHTS] }
    }

    /// The weights are rounded first, so that what is trained is what will be played with.
    pub fn values(&self) -> Values {
        let rounded: Vec<f32> = self.bytes().into_iter().map(|byte| (byte as i8).into()).collect();
        let row = |parts: &Vec<(usize, i16)>| {
            let mut row = [0.0; ROW];
            parts.iter().for_each(|&(part, by)| add(&mut row, &rounded[part..][..ROW], by.into()));
            from_fn(|i| row[i] / if i < SUMS { SUM_UNIT } else { SCORE_UNIT } as f32)
        };
        let rest = rounded.iter().map(|weight| weight / WEIGHT_UNIT as f32).collect();
        Values { rows: self.parts.iter().map(row).collect(), rest }
    }

    /// One step of Adam, to which the scale of each gradient makes no difference.
    fn step(&mut self, gradient: &Values, rate: f32) {
        let mut slopes = gradient.rest.clone();
        for (parts, row) in self.parts.iter().zip(&gradient.rows) {
            parts.iter().for_each(|&(part, _)| add(&mut slopes[part..][..ROW], row, 1.0));
        }
        let moments = self.means.iter_mut().zip(&mut self.squares);
        let each = self.weights.iter_mut().zip(slopes).zip(moments).enumerate();
        for (index, ((weight, slope), (mean, square))) in each {
            // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-12;
            // The constant damps the steps of weights that few samples have touched.
            let step = *mean / (square.sqrt() + 0.5) + DECAY * *weight;
            // A single shape is on so many squares that a full step would overshoot.
            let rate = if is_single(index) { rate / 6.0 } else { rate };
            *weight = (*weight - rate * step).clamp(-127.0, 127.0);
        }
    }
}

impl Values {
    /// Adds the gradient of the cross-entropies for one sample. Returns the squared error of its
    /// share, and the cross-entropy of its best move.
    pub fn learn(&self, sample: &Sample, gradient: &mut Self) -> [f32; 2] {
        [self.learn_share(sample, gradient).powi(2), self.learn_move(sample, gradient)]
    }

    /// Returns the estimated share less the true one.
    pub fn learn_share(&self, sample: &Sample, gradient: &mut Self) -> f32 {
        let mut sums = [0.0; 2 * SUMS];
        for (sums, counts) in sums.chunks_exact_mut(SUMS).zip(&sample.counts) {
            add(sums, &self.rest[STARTS..LAYER], 1.0);
            for &(pattern, count) in counts {
                add(sums, &self.rows[usize::from(pattern)][..SUMS], count.into());
            }
        }
        let inputs = sums.map(|sum| sum.clamp(0.0, f32::from(SUM_LIMIT) / SUM_UNIT as f32));
        let layer = |unit: usize| LAYER + unit * 2 * SUMS..LAYER + (unit + 1) * 2 * SUMS;
        let hidden: [f32; HIDDEN] = from_fn(|unit| {
            (self.rest[BIASES + unit] + dot(&inputs, &self.rest[layer(unit)])).max(0.0)
        });
        let error =
            1.0 / (1.0 + (-dot(&hidden, &self.rest[OUTPUTS..NEARNESS])).exp()) - sample.share;

        add(&mut gradient.rest[OUTPUTS..NEARNESS], &hidden, error);
        let mut slopes = [0.0; 2 * SUMS];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            let slope = error * self.rest[OUTPUTS + unit];
            gradient.rest[BIASES + unit] += slope;
            add(&mut gradient.rest[layer(unit)], &inputs, slope);
            add(&mut slopes, &self.rest[layer(unit)], slope);
        }
        let slopes: [f32; 2 * SUMS] =
            from_fn(|i| if inputs[i] == sums[i] { slopes[i] } else { 0.0 });
        for (slopes, counts) in slopes.chunks_exact(SUMS).zip(&sample.counts) {
            add(&mut gradient.rest[STARTS..LAYER], slopes, 1.0);
            for &(pattern, count) in counts {
                add(&mut gradient.rows[usize::from(pattern)][..SUMS], slopes, count.into());
            }
        }
        error
    }

    fn learn_move(&self, sample: &Sample, gradient: &mut Self) -> f32 {
        // Where one side's part of a move has its two weights.
        let places = |side: usize, (pattern, nearness): (u16, u8)| {
            let column = 2 * sample.mood + side;
            (
                usize::from(pattern),
                SUMS + column,
                NEARNESS + column * NEARNESSES + usize::from(nearness),
            )
        };
        let odds = |parts: &[(u16, u8); 2]| {
            let both = [0, 1].map(|side| places(side, parts[side]));
            both.map(|(row, column, near)| self.rows[row][column] + self.rest[near])
                .iter()
                .sum::<f32>()
                .exp()
        };
        let odds: Vec<f32> = sample.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (place, (parts, odds)) in sample.moves.iter().zip(&odds).enumerate() {
            let error = odds / total - f32::from(place == 0);
            for (row, column, near) in [0, 1].map(|side| places(side, parts[side])) {
                gradient.rows[row][column] += error;
                gradient.rest[near] += error;
            }
        }
        odds.first().map_or(0.0, |best| (total / best).ln())
    }
}

/// Whether a weight is what one shape by itself adds to a sum.
const fn is_single(index: usize) -> bool {
    index / ROW < Shape::ALL.len() && index % ROW < SUMS
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
