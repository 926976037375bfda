//! A plain search that tests check claimed wins against. It shares no code with the engine.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::{Position, Square};
use crate::rules::{Mark, Outcome};

/// Every run of five squares, by their numbers less one.
static RUNS: LazyLock<Vec<[usize; 5]>> = LazyLock::new(|| {
    let mut runs = Vec::new();
    for (row, column) in (0..225).map(|cell| (cell / 15, cell % 15)) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            if row + 4 * down < 15 && (0..15).contains(&(column + 4 * right)) {
                let cell = |step: i32| (15 * (row + step * down) + column + step * right) as usize;
                runs.push([0, 1, 2, 3, 4].map(cell));
            }
        }
    }
    runs
});

/// For each square, the places in [`RUNS`] of the runs through it.
static RUNS_THROUGH: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let through = |cell| (0..RUNS.len()).filter(|&run| RUNS[run].contains(&cell)).collect();
    (0..225).map(through).collect()
});

/// Side 0 is the one that is trying to win.
#[derive(Clone)]
struct Grid {
    is_taken: [bool; 225],
    /// How many marks each side has in each run.
    counts: [[u8; 572]; 2],
}

impl Grid {
    fn with(&self, side: usize, cell: usize) -> Self {
        let mut next = self.clone();
        next.is_taken[cell] = true;
        RUNS_THROUGH[cell].iter().for_each(|&run| next.counts[side][run] += 1);
        next
    }

    /// Whether `side` could fill a run in so many moves, if it were left alone.
    fn could_fill(&self, side: usize, moves: u8) -> bool {
        let runs = self.counts[side].iter().zip(&self.counts[1 - side]);
        let missing = runs.map(|(&own, &other)| if other == 0 { 5 - own } else { u8::MAX });
        missing.fold(u8::MAX, u8::min) <= moves.min(5)
    }

    /// The free squares of every run that a side could fill in so many moves, the fullest runs
    /// first. No other square can affect the result, so one of them stands for them all.
    fn choices(&self, moves: u8) -> Vec<usize> {
        let mut weights = [0u32; 225];
        for (run, (&a, &b)) in RUNS.iter().zip(self.counts[0].iter().zip(&self.counts[1])) {
            if a.min(b) == 0 && 5 - a.max(b) <= moves {
                run.iter().for_each(|&cell| weights[cell] += 1 << (4 * a.max(b)));
            }
        }
        let free = (0..225).filter(|&cell| !self.is_taken[cell]);
        let mut cells: Vec<usize> = free.clone().filter(|&cell| weights[cell] > 0).collect();
        cells.sort_by_key(|&cell| Reverse(weights[cell]));
        cells.extend(free.filter(|&cell| weights[cell] == 0).take(1));
        cells
    }

    fn wins_moving_first(&self, moves: u8) -> bool {
        let wins = |cell| self.with(0, cell).wins_moving_second(moves - 1);
        self.could_fill(0, moves)
            && (self.could_fill(0, 1) || self.choices(moves).into_iter().any(wins))
    }

    fn wins_moving_second(&self, moves: u8) -> bool {
        let loses = |cell| self.with(1, cell).wins_moving_first(moves);
        self.could_fill(0, moves)
            && !self.could_fill(1, 1)
            && self.is_taken.contains(&false)
            && self.choices(moves).into_iter().all(loses)
    }
}

/// Whether `mark`, to move or not, can force five within so many of its own moves. It takes about
/// a millisecond for three moves, and a hundred times as long for four.
pub fn wins_within(position: &Position, mark: Mark, moves: u8) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Won(mark);
    }
    let mut grid = Grid { is_taken: [false; 225], counts: [[0; 572]; 2] };
    for cell in 0..225 {
        if let Some(owner) = position.mark_at(Square::new(cell + 1).unwrap()) {
            grid = grid.with(usize::from(owner != mark), cell);
        }
    }
    if position.turn() == mark {
        grid.wins_moving_first(moves)
    } else {
        grid.wins_moving_second(moves)
    }
}

/// Whether `line` is a win by fours for the side to move: it ends in five, and each reply on the
/// way is the only one that does not lose at once, if there is any.
pub fn is_chain(position: &Position, line: &[Square]) -> bool {
    let (mark, mut position) = (position.turn(), *position);
    for &square in line {
        if position.turn() != mark {
            let mut others = position.legal_moves().filter(|&other| other != square);
            if !others.all(|other| wins_within(&position.after(other), mark, 1)) {
                return false;
            }
        }
        let Ok(next) = position.play(square) else { return false };
        position = next;
    }
    position.outcome() == Some(Outcome::Won(mark))
}

/// Whether `mark` wins against every legal defence by playing what `strategy` says.
pub fn always_wins(
    position: &Position,
    mark: Mark,
    strategy: &mut dyn FnMut(&Position) -> Option<Square>,
) -> bool {
    if let Some(outcome) = position.outcome() {
        outcome == Outcome::Won(mark)
    } else if position.turn() != mark {
        position.legal_moves().all(|reply| always_wins(&position.after(reply), mark, strategy))
    } else {
        (1..=3).any(|moves| wins_within(position, mark, moves))
            || strategy(position)
                .and_then(|square| position.play(square).ok())
                .is_some_and(|next| always_wins(&next, mark, strategy))
    }
}
