//! Choosing a move at a glance, with no search, and overlooking what a person would.

use rand::RngExt;

use super::board::{Board, scramble};
use super::geometry::line_through;
use super::shape::{Shape, Threat};
use crate::engine::Random;
use crate::gomoku::Square;
use crate::gomoku::square::DIRECTIONS;
use crate::rules::Mark;

/// What a player tends to miss, in percent.
///
/// The chances for fours and threes apply to the plainest kind: unbroken, across or down, and close
/// to the square that the player has in mind. Each way in which a line differs adds as much again.
#[derive(Clone, Copy)]
pub struct Sight {
    pub misses_fours: u64,
    pub misses_threes: u64,
    pub misses_forks: u32,
    /// The size of the random noise that is added to each square's worth.
    pub noise: i32,
}

/// What a fork adds to a square's worth: more than any plain four, and less than an open one.
const FORK: i32 = 120;
/// A line is far from the square in mind if it would be blocked more than this many squares away.
const FOCUS: usize = 3;

/// One turn's look at the board.
struct Glance<'a> {
    board: &'a Board,
    sight: Sight,
    sees_forks: bool,
    /// Decides which lines are noticed, so that both ends of a three are seen or missed together.
    luck: u64,
    /// The best square for the player's own plans.
    in_mind: Square,
}

/// The square that looks best. It is within two squares of a mark, if any such square is free.
pub fn choose(board: &Board, sight: Sight, random: &mut Random) -> Option<Square> {
    let in_mind = board.free.into_iter().max_by_key(|&it| board.pattern(board.mover, it).worth)?;
    let sees_forks = !random.random_ratio(sight.misses_forks, 100);
    let glance = Glance { board, sight, sees_forks, luck: random.random::<u32>().into(), in_mind };
    board.free.into_iter().max_by_key(|&square| {
        let [attack, defence] =
            [board.mover, board.mover.other()].map(|it| glance.worth(it, square));
        let beside = marks_within(board, square, 1).min(3) as i32;
        let noise = random.random_range(0..=sight.noise);
        (marks_within(board, square, 2) > 0, attack + defence * 3 / 4 + 2 * beside + noise)
    })
}

impl Glance<'_> {
    /// What `mark` seems to gain on a square.
    fn worth(&self, mark: Mark, square: Square) -> i32 {
        let crossing = self.board.crossing(mark, square);
        let mut shapes = [0, 1, 2, 3].map(|direction| match crossing.shape(direction) {
            shape if self.misses(mark, square, direction, shape) => Shape::Dead,
            shape => shape,
        });
        shapes.sort_unstable();
        let is_fork = shapes[2] >= Shape::OpenThree;
        let fork = match Threat::new(shapes[3], shapes[2]) {
            _ if !is_fork || !self.sees_forks => 0,
            Threat::DoubleThree => FORK / 2,
            _ => FORK,
        };
        // Nothing outweighs a five of its own.
        let wins = mark == self.board.mover && shapes[3] == Shape::Five;
        shapes.map(Shape::worth).iter().sum::<i32>() * if wins { 4 } else { 1 } + fork
    }

    /// Whether it overlooks the marks along one line that would make `shape` on `square`.
    fn misses(&self, mark: Mark, square: Square, direction: usize, shape: Shape) -> bool {
        let is_own = mark == self.board.mover;
        let (chance, marks) = match shape {
            Shape::Five if !is_own => (self.sight.misses_fours, 4),
            Shape::OpenFour | Shape::Four if !is_own => (self.sight.misses_threes, 3),
            _ => return false,
        };
        let (rows, columns) = DIRECTIONS[direction];
        let is_unbroken = self.board.stretch(square, direction).has_run_beside(mark, marks);
        let is_far = distance(square, self.in_mind) > FOCUS;
        let hardness = [true, !is_unbroken, rows != 0 && columns != 0, is_far];
        let (line, _) = line_through(square, direction);
        scramble(self.luck << 8 | line as u64) % 100
            < chance * hardness.map(u64::from).iter().sum::<u64>()
    }
}

fn distance(from: Square, to: Square) -> usize {
    let ((row, column), (to_row, to_column)) = (from.locate(), to.locate());
    row.abs_diff(to_row).max(column.abs_diff(to_column))
}

fn marks_within(board: &Board, square: Square, reach: isize) -> usize {
    let row = |rows| (-reach..=reach).filter_map(move |columns| square.offset(rows, columns));
    (-reach..=reach).flat_map(row).filter(|&it| !board.free.contains(it)).count()
}
