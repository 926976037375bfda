//! How good a square looks at a glance, on any square grid. It shares no code with the engines.

use noughts_and_crosses::rules::Mark;

/// A grid of `width` by `width`, on which `run` in a row make a line.
#[derive(Clone, Copy)]
pub struct Grid {
    pub width: usize,
    pub run: usize,
}

impl Grid {
    pub const THREE: Self = Self { width: 3, run: 3 };

    /// Adds up the lines through a square that either side could still fill. Each mark on a line
    /// makes it worth four times as much. Squares are numbered from 1, in reading order.
    pub fn worth(self, number: usize, mark_at: impl Fn(usize) -> Option<Mark>) -> i64 {
        let mut total = 0;
        for line in self.lines_through(number) {
            let marks: Vec<Mark> = line.into_iter().filter_map(&mark_at).collect();
            let open_to = [Mark::X, Mark::O].map(|side| marks.iter().all(|&mark| mark == side));
            total += open_to.map(i64::from).iter().sum::<i64>() * 4_i64.pow(marks.len() as u32);
        }
        total
    }

    fn lines_through(self, number: usize) -> impl Iterator<Item = Vec<usize>> {
        let (width, run) = (self.width as isize, self.run as isize);
        let (row, column) = ((number as isize - 1) / width, (number as isize - 1) % width);
        let square = move |row, column| {
            let is_on_grid = (0..width).contains(&row) && (0..width).contains(&column);
            is_on_grid.then(|| (row * width + column + 1) as usize)
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().flat_map(move |(down, right)| {
            (1 - run..=0).filter_map(move |first| {
                (first..first + run).map(|n| square(row + n * down, column + n * right)).collect()
            })
        })
    }
}
