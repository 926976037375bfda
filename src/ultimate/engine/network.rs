//! The static evaluation: a neural network with one hidden layer. It uses integer arithmetic, so
//! that results are the same on every device.
//!
//! Each active feature adds a row of weights to the hidden sums, once from X's point of view and
//! once from O's. A move changes few features, so the sums are updated incrementally, as in NNUE.
//! The board to play in selects an output head, which adds a bias to each sum, clamps it, squares
//! it and multiplies it by an output weight.

use super::features;
use super::state::{ANYWHERE, State, completing};
use crate::ultimate::Square;
use crate::ultimate::grid::each;

/// Hidden units for each side's view.
pub const HALF: usize = 64;
pub const WIDTH: usize = 2 * HALF;
pub const HEADS: usize = ANYWHERE + 1;

/// Offsets in the weights, which are signed bytes: [`HALF`] for each feature, then [`WIDTH`] biases
/// for each head, then [`WIDTH`] output weights for each head. A head has the mover's view first.
pub const BIASES: usize = features::COUNT * HALF;
pub const OUTPUTS: usize = BIASES + HEADS * WIDTH;

/// Fixed-point scales: the integer that represents 1.0 in a hidden sum, in an output weight, and in
/// a score's log-odds.
pub const HIDDEN_UNIT: i16 = 128;
pub const OUTPUT_UNIT: i32 = 64;
pub const SCORE_UNIT: i32 = 256;

/// Converts a score to the mover's expected points, from 0 for a loss to 1 for a win.
pub fn share_of_points(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT as f32).exp())
}

/// X's view, then O's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Row([i16; WIDTH]);

/// A position with its hidden sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub state: State,
    sums: Row,
}

#[derive(Clone)]
pub struct Network {
    inputs: Vec<Row>,
    /// The biases and the output weights, for each board to play in and each mover.
    heads: Vec<[[Row; 2]; 2]>,
}

impl Network {
    /// The network that `tuning` made.
    pub fn tuned() -> Self {
        Self::new(include_bytes!("weights.bin"))
    }

    pub fn new(weights: &[u8]) -> Self {
        let row = |starts: [usize; 2]| {
            Row(std::array::from_fn(|i| (weights[starts[i / HALF] + i % HALF] as i8).into()))
        };
        let input = |feature| row([feature * HALF, features::mirrored(feature) * HALF]);
        let head = |target: usize| {
            [[0, HALF], [HALF, 0]].map(|views| {
                [BIASES, OUTPUTS].map(|part| row(views.map(|view| part + target * WIDTH + view)))
            })
        };
        Self {
            inputs: (0..features::COUNT).map(input).collect(),
            heads: (0..HEADS).map(head).collect(),
        }
    }

    pub fn node(&self, state: State) -> Node {
        let mut sums = Row([0; WIDTH]);
        for board in 0..9 {
            self.update(&mut sums, board, 0, features::of_board(&state, board));
        }
        Node { state, sums }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn after(&self, node: &Node, square: Square) -> Node {
        let (old, state, mut sums) = (&node.state, node.state.after(square), node.sums);
        // Winning one board can change which other boards would win the game, so update those too.
        let side = old.mover();
        let decisive = |state: &State| completing(state.won[side]) & state.open;
        for board in each(1 << square.indices().0 | decisive(old) ^ decisive(&state)) {
            let (old, new) = (features::of_board(old, board), features::of_board(&state, board));
            self.update(&mut sums, board, old, new);
        }
        Node { state, sums }
    }

    #[inline(always)]
    fn update(&self, sums: &mut Row, board: usize, old: u64, new: u64) {
        for feature in features::numbers(board, new & !old) {
            sums.0.iter_mut().zip(&self.inputs[feature].0).for_each(|(sum, weight)| *sum += weight);
        }
        for feature in features::numbers(board, old & !new) {
            sums.0.iter_mut().zip(&self.inputs[feature].0).for_each(|(sum, weight)| *sum -= weight);
        }
    }

    /// The log-odds of the mover's expected points, in [`SCORE_UNIT`]s.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn score(&self, node: &Node) -> i32 {
        let [biases, outputs] = &self.heads[usize::from(node.state.target)][node.state.mover()];
        let total = weigh(&node.sums, biases, outputs);
        total / (i32::from(HIDDEN_UNIT).pow(2) * OUTPUT_UNIT / SCORE_UNIT)
    }
}

/// The output layer: adds each sum's bias, clamps and squares it, and totals the weighted results.
#[cfg(not(target_arch = "wasm32"))]
#[inline(always)]
fn weigh(sums: &Row, biases: &Row, outputs: &Row) -> i32 {
    // Both factors fit in 16 bits. Computing them in a separate loop lets the compiler vectorise.
    let (mut active, mut weighed) = ([0; WIDTH], [0; WIDTH]);
    for i in 0..WIDTH {
        active[i] = (sums.0[i] + biases.0[i]).clamp(0, HIDDEN_UNIT);
        weighed[i] = active[i] * outputs.0[i];
    }
    (0..WIDTH).map(|i| i32::from(active[i]) * i32::from(weighed[i])).sum()
}

/// The same with explicit SIMD, as the compiler does not emit wasm's dot product by itself.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
#[inline]
fn weigh(sums: &Row, biases: &Row, outputs: &Row) -> i32 {
    use std::arch::wasm32::{i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat};
    let mut total = i32x4_splat(0);
    for start in (0..WIDTH / 8).map(|vector| 8 * vector) {
        let (mut active, mut weighed) = ([0; 8], [0; 8]);
        for i in 0..8 {
            active[i] = (sums.0[start + i] + biases.0[start + i]).clamp(0, HIDDEN_UNIT);
            weighed[i] = active[i] * outputs.0[start + i];
        }
        let vector = |[a, b, c, d, e, f, g, h]: [i16; 8]| i16x8(a, b, c, d, e, f, g, h);
        total = i32x4_add(total, i32x4_dot_i16x8(vector(active), vector(weighed)));
    }
    i32x4_extract_lane::<0>(total)
        + i32x4_extract_lane::<1>(total)
        + i32x4_extract_lane::<2>(total)
        + i32x4_extract_lane::<3>(total)
}
