//! The lines that each side could still fill in time, kept for every level of the search.

use crate::rules::{Rules, Squares};

/// A line that holds none of the other side's marks.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub whole: Squares,
    /// Its free squares.
    pub gaps: Squares,
    /// How many there are.
    pub need: usize,
}

impl Line {
    /// 2^-need in fixed point, where [`Line::FULL`] is 1. Tiny weights are rounded up, which keeps
    /// the draw proofs sound.
    pub fn weight(&self) -> u32 {
        Self::FULL >> self.need.min(16)
    }

    pub const FULL: u32 = 1 << 16;
}

/// The lines that one side can still fill, as a range in the [`Stack`], with the sets of squares
/// that the search needs most often.
#[derive(Clone, Copy, Default)]
pub struct Side {
    start: usize,
    end: usize,
    /// Squares that complete a line.
    pub wins: Squares,
    /// Squares that make a threat: a line with one gap.
    pub threats: Squares,
    /// Squares that make two threats with different gaps.
    pub forks: Squares,
}

impl Side {
    pub const fn is_empty(&self) -> bool {
        self.start == self.end
    }

    /// The index in the stack just past this side's lines.
    pub const fn top(&self) -> usize {
        self.end
    }
}

/// Lists of lines, each filtered from one below it. The bottom list is the empty board's.
pub struct Stack {
    lines: Vec<Line>,
    pub empty_board: Side,
}

impl Stack {
    pub fn new(rules: Rules) -> Self {
        // Sort the lines so that those which overlap along a row, column or diagonal are
        // neighbours. `narrow` relies on it.
        let place = |line: Squares| {
            let mut indices = line.iter().map(|square| square.index());
            let start = indices.next().unwrap_or(0);
            let step = indices.next().map_or(1, |second| second - start);
            (step, start % step, start)
        };
        let mut lines: Vec<Line> = Vec::new();
        for whole in rules.lines() {
            let at = lines.partition_point(|line| place(line.whole) < place(whole));
            lines.insert(at, Line { whole, gaps: whole, need: rules.run() });
        }
        let count = lines.len();
        lines.resize(count * (2 * rules.area() + 3), Line::default());
        Self { lines, empty_board: Side { end: count, ..Side::default() } }
    }

    pub fn of(&self, side: &Side) -> &[Line] {
        &self.lines[side.start..side.end]
    }

    /// Writes a filtered copy of `side`'s lines at index `top`, after that side takes the squares
    /// `own` and its opponent takes `other`. It drops lines that are blocked or need more than
    /// `moves` moves. It also drops a line whose gaps include all of its neighbour's gaps, since
    /// the neighbour would be filled no later.
    #[inline]
    pub fn narrow(
        &mut self,
        side: &Side,
        top: usize,
        own: Squares,
        other: Squares,
        moves: usize,
    ) -> Side {
        let (below, above) = self.lines.split_at_mut(top);
        let mut count = 0;
        for &(mut line) in &below[side.start..side.end] {
            if line.gaps.intersects(own) {
                line.gaps = line.gaps - own;
                line.need = line.gaps.len();
            }
            if line.gaps.intersects(other) || line.need > moves {
                continue;
            }
            while count > 0 && (line.gaps - above[count - 1].gaps).is_empty() {
                count -= 1;
            }
            if count == 0 || !(above[count - 1].gaps - line.gaps).is_empty() {
                above[count] = line;
                count += 1;
            }
        }

        let mut next = Side { start: top, end: top + count, ..Side::default() };
        for line in &above[..count] {
            if line.need == 1 {
                next.wins |= line.gaps;
            } else if line.need == 2 {
                next.forks |= next.threats & line.gaps;
                next.threats |= line.gaps;
            }
        }
        next
    }
}
