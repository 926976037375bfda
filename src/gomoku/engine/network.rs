//! The static evaluation, and the appeal of each move: a small neural network. It uses integer
//! arithmetic, so that results are the same on every device.
//!
//! Each side's pattern on each free square adds a row of weights to that side's sums. A move
//! changes few patterns, so the sums are updated incrementally, as in NNUE. Both sides' sums are
//! clamped and fed through one hidden layer.

use std::array::from_fn;
use std::sync::LazyLock;

use super::board::Board;
use super::features::{
    BIASES, HIDDEN, LAYER, MOODS, NEARNESS, NEARNESSES, Nearness, OUTPUTS, ROW, STARTS, SUMS, parts,
};
use super::geometry::near;
use super::shape::{TABLES, table_of};
use crate::gomoku::squares::Squares;
use crate::gomoku::{Position, Square};
use crate::rules::Mark;

/// Fixed-point scales: the integer that represents 1.0 in a sum, in any other weight, and in the
/// log-odds of a score or an appeal.
pub const SUM_UNIT: i32 = 1024;
pub const WEIGHT_UNIT: i32 = 64;
pub const SCORE_UNIT: i32 = 256;
/// Sums are clamped between 0 and this.
pub const SUM_LIMIT: i16 = 4 * SUM_UNIT as i16;
/// No static score is further from 0.
const SCORE_LIMIT: i32 = 4000;

/// A power of two above the number of patterns, so that an index needs only a mask.
const SLOTS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
struct Sums([i16; SUMS]);

/// A board with its sums, and the moves that led to it.
#[derive(Clone)]
pub struct Node {
    pub board: Board,
    /// The squares that are near a mark, free or not.
    pub near: Squares,
    /// The mover's last move and the other side's, if the search made them.
    pub last: [Option<Square>; 2],
    sums: [Sums; 2],
}

pub struct Network {
    /// By pattern.
    rows: Box<[Sums; SLOTS]>,
    starts: Sums,
    layer: [[i16; 2 * SUMS]; HIDDEN],
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
    policies: [Policy; MOODS],
}

/// The appeal of moves in one mood. Each table has the mover's part, and then the other side's.
pub struct Policy {
    patterns: Box<[[i16; 2]; SLOTS]>,
    nearness: [[i16; NEARNESSES]; 2],
}

impl Network {
    /// The network that `tuning` made.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("weights.bin")));
        &TUNED
    }

    pub fn new(weights: &[u8]) -> Self {
        let weight = |index: usize| i16::from(weights[index] as i8);
        let scaled = |index, unit: i32| weight(index) * (unit / WEIGHT_UNIT) as i16;
        let mut rows = table_of(Sums([0; SUMS]));
        let mut policies: [Policy; MOODS] = from_fn(|mood| Policy {
            patterns: table_of([0; 2]),
            nearness: from_fn(|side| {
                from_fn(|i| scaled(NEARNESS + (2 * mood + side) * NEARNESSES + i, SCORE_UNIT))
            }),
        });
        for (number, &shapes) in TABLES.patterns.iter().enumerate() {
            let mut row = [0; ROW];
            for (part, factor) in parts(shapes) {
                (0..ROW).for_each(|i| row[i] += factor * weight(part + i));
            }
            rows[number] = Sums(from_fn(|i| row[i]));
            for (mood, policy) in policies.iter_mut().enumerate() {
                policy.patterns[number] = from_fn(|side| row[SUMS + 2 * mood + side]);
            }
        }
        Self {
            rows,
            starts: Sums(from_fn(|i| scaled(STARTS + i, SUM_UNIT))),
            layer: from_fn(|unit| from_fn(|i| weight(LAYER + unit * 2 * SUMS + i))),
            biases: from_fn(|unit| i32::from(weight(BIASES + unit)) * SUM_UNIT),
            outputs: from_fn(|unit| weight(OUTPUTS + unit).into()),
            policies,
        }
    }

    pub fn node(&self, position: &Position) -> Node {
        let (board, empty) = (Board::new(position), Board::new(&Position::new()));
        let sums = [Mark::X, Mark::O].map(|mark| {
            let mut sums = self.starts;
            for square in Squares::ALL {
                let is_free = board.free.contains(square);
                let number = if is_free { board.pattern(mark, square).number } else { 0 };
                self.replace(&mut sums, empty.pattern(mark, square).number, number);
            }
            sums
        });
        let marks = (Squares::ALL - board.free).into_iter();
        let near = marks.map(near).reduce(|all, set| all | set).unwrap_or(near(Square::CENTRE));
        Node { board, near, last: [None; 2], sums }
    }

    /// Makes the mover's move on a free square.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn play(&self, node: &mut Node, square: Square) {
        let mut sums = node.sums;
        node.board.play(square, |side, old, new| self.replace(&mut sums[side], old, new));
        (node.sums, node.near) = (sums, node.near | near(square));
        node.last = [node.last[1], Some(square)];
    }

    #[inline(always)]
    pub fn after(&self, node: &Node, square: Square) -> Node {
        let mut next = node.clone();
        self.play(&mut next, square);
        next
    }

    #[inline(always)]
    fn replace(&self, sums: &mut Sums, old: u16, new: u16) {
        let [old, new] = [old, new].map(|number| &self.rows[usize::from(number) % SLOTS].0);
        sums.0 = from_fn(|i| sums.0[i].wrapping_add(new[i]).wrapping_sub(old[i]));
    }

    /// The log-odds of the mover's expected points, in [`SCORE_UNIT`]s.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn score(&self, node: &Node) -> i32 {
        let mover = node.board.mover as usize;
        let mut inputs = [0; 2 * SUMS];
        for i in 0..SUMS {
            inputs[i] = node.sums[mover].0[i].clamp(0, SUM_LIMIT);
            inputs[SUMS + i] = node.sums[1 - mover].0[i].clamp(0, SUM_LIMIT);
        }
        let mut total = 0;
        for unit in 0..HIDDEN {
            let sum = self.biases[unit] + dot(&inputs, &self.layer[unit]);
            total += sum.max(0) / WEIGHT_UNIT * self.outputs[unit];
        }
        (total / (SUM_UNIT * WEIGHT_UNIT / SCORE_UNIT)).clamp(-SCORE_LIMIT, SCORE_LIMIT)
    }

    pub fn policy(&self, mood: usize) -> &Policy {
        &self.policies[mood]
    }
}

impl Policy {
    /// Gives each move the logarithm of its chance of being the best, plus a constant, in
    /// [`SCORE_UNIT`]s.
    #[inline(always)]
    pub fn appeals(&self, node: &Node) -> impl Fn(Square) -> i32 {
        let (tables, board, nearness) = (&*TABLES, &node.board, node.last.map(Nearness::to));
        let (patterns, marks) = (&*self.patterns, [board.mover, board.mover.other()]);
        move |square| {
            let part = |side: usize| {
                let pattern = tables.pattern(board.crossing(marks[side], square));
                i32::from(patterns[usize::from(pattern.number) % SLOTS][side])
                    + i32::from(self.nearness[side][nearness[side].of(square, pattern.threat)])
            };
            part(0) + part(1)
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[inline(never)]
fn dot(inputs: &[i16; 2 * SUMS], weights: &[i16; 2 * SUMS]) -> i32 {
    inputs.iter().zip(weights).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}

/// The same with explicit SIMD, as the compiler does not emit wasm's dot product by itself.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
#[inline]
fn dot(inputs: &[i16; 2 * SUMS], weights: &[i16; 2 * SUMS]) -> i32 {
    use std::arch::wasm32::{i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat};
    let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut total = i32x4_splat(0);
    for (inputs, weights) in inputs.as_chunks().0.iter().zip(weights.as_chunks().0) {
        total = i32x4_add(total, i32x4_dot_i16x8(vector(inputs), vector(weights)));
    }
    i32x4_extract_lane::<0>(total)
        + i32x4_extract_lane::<1>(total)
        + i32x4_extract_lane::<2>(total)
        + i32x4_extract_lane::<3>(total)
}
