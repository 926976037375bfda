//! Finds threats and forks from the lines on the board. None of this applies to misère.

use crate::games::{Line, Pattern};
use crate::rules::{Mark, Position, Squares};

/// The squares on which `mark` would make a threat: a line with one gap.
pub fn threat_makers(position: &Position, mark: Mark) -> Squares {
    position.lines_missing(mark, 2).into_iter().collect::<Squares>() & position.free()
}

/// The squares on which `mark` would make two new threats with different gaps.
pub fn forks(position: &Position, mark: Mark) -> Squares {
    let pairs = position.lines_missing(mark, 2);
    position.free().filter(|square| {
        let prongs: Squares = pairs.iter().copied().filter(|line| line.contains(square)).collect();
        ((prongs & position.free()) - square).has_many()
    })
}

/// The moves that leave the other side no fork, if it has one now.
pub fn fork_stoppers(position: &Position) -> Squares {
    let other = position.turn().other();
    if forks(position, other).is_empty() {
        return Squares::NONE;
    }
    threat_makers(position, other).filter(|square| forks(&position.after(square), other).is_empty())
}

/// The moves that start a win within `moves`, in which each move but the last makes a threat.
/// The side to move must have no win in one.
pub fn chains(position: &Position, moves: u8) -> Squares {
    let me = position.turn();
    if moves < 2 {
        return Squares::NONE;
    }
    threat_makers(position, me).filter(|square| {
        let after = position.after(square);
        let threats = after.completing(me);
        let goes_on = |block| !chains(&after.after(block), moves - 1).is_empty();
        after.completing(me.other()).is_empty()
            && (threats.has_many() || threats.iter().any(goes_on))
    })
}

/// The lines through any of `squares` that `mark` could fill with exactly `missing` more moves.
pub fn lines_through(position: &Position, mark: Mark, missing: usize, squares: Squares) -> Pattern {
    let lines = position.lines_missing(mark, missing).into_iter();
    Pattern::of_lines(
        lines.filter(|line| line.intersects(squares)).filter_map(Line::through).collect(),
    )
}

/// A pattern of `squares` and the [lines through](lines_through) them.
pub fn gaps(position: &Position, mark: Mark, missing: usize, squares: Squares) -> Pattern {
    Pattern { squares: squares.iter().collect(), ..lines_through(position, mark, missing, squares) }
}
