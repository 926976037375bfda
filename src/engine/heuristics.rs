//! Heuristics that rate squares without any search. Nothing here is a proof.

use crate::rules::{Position, Square, Squares};

/// The winning moves, or else the blocks, or else every move. In misère, the moves that do not
/// complete a line, if there are any.
pub(super) fn obvious_moves(position: &Position) -> Squares {
    let own = position.completing(position.turn());
    let preferences = if position.rules().is_misere() {
        [position.free() - own, own]
    } else {
        [own, position.completing(position.turn().other())]
    };
    preferences.into_iter().find(|squares| !squares.is_empty()).unwrap_or(position.free())
}

/// The `count` squares with the highest heuristic score, and any that tie with the last of them.
pub(crate) fn most_promising(position: &Position, squares: Squares, count: usize) -> Squares {
    let lines = position.rules().lines();
    let scores: Vec<(Square, i32)> =
        squares.iter().map(|square| (square, heuristic_score(position, &lines, square))).collect();
    let better_than = |score: i32| scores.iter().filter(|other| other.1 > score).count();
    scores.iter().filter(|entry| better_than(entry.1) < count).map(|entry| entry.0).collect()
}

/// A square scores more for each open line through it, and much more for fuller lines. In misère
/// the score is negated, to favour squares that neither build the mover's lines nor block the other
/// side's.
fn heuristic_score(position: &Position, lines: &[Squares], square: Square) -> i32 {
    let (own, other) = (position.marks(position.turn()), position.marks(position.turn().other()));
    let worth = |line: Squares, marks: Squares, blockers: Squares| -> i32 {
        if line.intersects(blockers) { 0 } else { 1 << (2 * (line & marks).len()).min(20) }
    };
    let through = lines.iter().filter(|line| line.contains(square));
    let total: i32 = through.map(|&line| worth(line, own, other) + worth(line, other, own)).sum();
    if position.rules().is_misere() { -total } else { total }
}
