//! The opening book: stored results for the few 6×6 openings that take too long to prove while a
//! player waits.
//!
//! `examples/book.rs` writes `book.txt`. Each line is one position, and also covers its rotations
//! and reflections. It has a character for each square: `X` or `O` if it is taken, and otherwise
//! `+`, `=` or `-` for a move that wins, draws or loses.

use std::collections::HashSet;

use super::{Analysis, Bounds, Extent, Score, Solver, Verdict, initial_bounds};
use crate::rules::{Mark, Position, Square, Variant};

const BOOK: &str = include_str!("book.txt");

/// An opening is in the book if its proof visits more positions than this.
pub const TOO_SLOW: u64 = 1_500_000;

/// The result of every move, if the position is in the book.
pub(super) fn look_up(position: &Position) -> Option<Analysis> {
    let rules = position.rules();
    if rules != Variant::Six.rules() {
        return None;
    }
    let mut readings = BOOK
        .lines()
        .flat_map(|line| rules.symmetries().map(move |symmetry| (line.as_bytes(), symmetry)));
    let (line, symmetry) = readings.find(|(line, symmetry)| {
        rules.squares().iter().all(|square| {
            position.mark_at(square)
                == match line[symmetry.of_square(square).index()] {
                    b'X' => Some(Mark::X),
                    b'O' => Some(Mark::O),
                    _ => None,
                }
        })
    })?;

    // The mover makes a line on an odd ply, and the other side on an even one.
    let left = position.free().len();
    let (slowest_win, slowest_loss) = (Score::win((left - 1) | 1), -Score::win(left & !1));
    let mut analysis = initial_bounds(position);
    for (square, bounds) in &mut analysis.moves {
        match line[symmetry.of_square(*square).index()] {
            b'+' => bounds.worst = slowest_win,
            b'-' => bounds.best = slowest_loss,
            _ => *bounds = Bounds::exactly(Score::DRAW),
        }
    }
    Some(analysis)
}

/// The moves of each 6×6 position of up to three moves, without rotations and reflections.
pub fn openings() -> Vec<Vec<Square>> {
    let rules = Variant::Six.rules();
    let mut all = vec![Vec::new()];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(moves) = all.get(next).filter(|moves| moves.len() < 3).cloned() {
        next += 1;
        let position = position_after(&moves);
        for square in position.free().iter() {
            let marks = [Mark::X, Mark::O].map(|mark| position.after(square).marks(mark));
            let images =
                rules.symmetries().map(|symmetry| marks.map(|marks| symmetry.of_squares(marks).0));
            if seen.insert(images.min()) {
                all.push([&moves[..], &[square]].concat());
            }
        }
    }
    all
}

/// Proves an opening without the book. Returns its line for `book.txt`, and how many positions the
/// proof visited.
pub fn work_out(moves: &[Square]) -> (String, u64) {
    let (position, mut solver) = (position_after(moves), Solver::new());
    let analysis = solver.prove_by_search(&position, Extent::EveryMove, &mut |_| ());
    let letter = |square| match (position.mark_at(square), analysis.verdict_of(square)) {
        (Some(Mark::X), _) => 'X',
        (Some(Mark::O), _) => 'O',
        (None, Verdict::Win(_)) => '+',
        (None, Verdict::Loss(_)) => '-',
        (None, _) => '=',
    };
    (position.rules().squares().iter().map(letter).collect(), solver.visited())
}

fn position_after(moves: &[Square]) -> Position {
    let empty = Position::new(Variant::Six.rules());
    moves.iter().fold(empty, |position, &square| position.after(square))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The moves that reach a line's position.
    fn moves_of(line: &str) -> Vec<Square> {
        let mut marks = ['X', 'O'].map(|mark| line.match_indices(mark).map(|at| Square::at(at.0)));
        (0..).map_while(|turn: usize| marks[turn % 2].next()).collect()
    }

    #[test]
    fn every_turn_and_flip_of_an_entry_agrees_with_a_short_search() {
        let mut solver = Solver::new();
        let mut compared = 0;
        let symmetries: Vec<_> = Variant::Six.rules().symmetries().collect();
        for (line, symmetry) in BOOK.lines().zip(symmetries.iter().cycle()) {
            let moves: Vec<Square> =
                moves_of(line).iter().map(|&s| symmetry.of_square(s)).collect();
            let position = position_after(&moves);
            let entry = look_up(&position).expect("it is in the book");
            for (square, found) in solver.analyse(&position, 20_000).moves {
                let listed = entry.bounds_of(square).unwrap();
                assert!(listed.worst <= found.best && found.worst <= listed.best, "{line}");
                compared += usize::from(found.verdict() != Verdict::Unknown);
            }
        }
        assert!(compared > BOOK.lines().count(), "only {compared} squares were compared");
    }

    #[test]
    #[ignore = "slow"]
    fn every_entry_is_what_the_solver_proves_and_is_slow_enough_to_belong() {
        for line in BOOK.lines() {
            let (proved, visited) = work_out(&moves_of(line));
            assert_eq!(proved, line);
            assert!(visited > TOO_SLOW, "{line}");
        }
    }
}
