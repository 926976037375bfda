//! The simplest true reason for a move in Ultimate, and the simplest account of a line of play.

use super::from_ultimate;
use super::tactics::{
    big_lines, can_capture, can_finish, captures, finishers, finishes, small_lines,
};
use crate::games::{Gain, GameRules, Line, Pattern, Reason};
use crate::ultimate::{Position, Square};

/// The pattern can be drawn on the board either before or after the move.
pub fn explain(before: &Position, square: Square) -> (Reason, Pattern) {
    let (me, board, after) = (before.turn(), square.board(), before.after(square));
    let lines = |mark, count| Pattern::of_lines(small_lines(before, square, mark, count));
    if GameRules::is_dead(before) {
        return (Reason::DeadDraw, Pattern::default());
    }
    if finishes(before, square) {
        return (Reason::Wins, Pattern::of_lines(big_lines(&after, me)));
    }
    if captures(before, square) {
        return (Reason::Captures(board), lines(me, 2));
    }
    let (blocked, paired) = (lines(me.other(), 2), lines(me, 1));
    let mut fatal = if can_finish(&after) { Vec::new() } else { fatal_squares(before) };
    if fatal == [square] {
        return (Reason::Blocks, blocked);
    }
    fatal.retain(|&other| other != square);
    if !fatal.is_empty() {
        let squares = fatal.into_iter().map(from_ultimate).collect();
        return (Reason::Escapes, Pattern { squares, lines: Vec::new() });
    }
    if !blocked.lines.is_empty() {
        return (Reason::Defends(board), blocked);
    }
    let reason = match (after.forced_board(), board_at_risk(before, board)) {
        (Some(to), Some(danger)) if !can_capture(&after) => {
            Reason::SendsSafely { from: board, to, danger }
        }
        _ if !paired.lines.is_empty() => return (Reason::Pairs(board), paired),
        (Some(to), _) => {
            let marks = (before.cells(me)[to - 1] | before.cells(me.other())[to - 1]).count_ones();
            Reason::Sends { from: board, to, marks: marks as usize }
        }
        (None, _) => Reason::Frees(board),
    };
    (reason, Pattern::default())
}

/// What the side to move gets from `line`. A small board counts only if the other side does not win
/// as many in return.
pub fn gain(start: &Position, line: &[Square]) -> (Gain, Vec<Line>) {
    let (me, mut position) = (start.turn(), *start);
    let turns: Vec<(Position, Square)> = (line.iter())
        .map(|&square| {
            let next = position.after(square);
            (std::mem::replace(&mut position, next), square)
        })
        .collect();
    let boards_taken = |mark| (position.won(mark) & !start.won(mark)).count_ones();
    let own_turns = || turns.iter().step_by(2);
    let capture = own_turns()
        .find(|(before, square)| captures(before, *square))
        .filter(|_| boards_taken(me) > boards_taken(me.other()));

    let first = line[0];
    let (paired, blocked) =
        (small_lines(start, first, me, 1), small_lines(start, first, me.other(), 2));
    match capture {
        _ if captures(start, first) => (Gain::Board, small_lines(start, first, me, 2)),
        _ if start.forced_board().is_none() => (Gain::FreeChoice, Vec::new()),
        Some((_, square)) => (Gain::BoardSoon(square.board()), Vec::new()),
        None if own_turns().any(|(before, _)| before.forced_board().is_none()) => {
            (Gain::FreeChoiceSoon, Vec::new())
        }
        None if !blocked.is_empty() => (Gain::Block, blocked),
        None if !paired.is_empty() => (Gain::Pair, paired),
        None => (Gain::GoodMove, Vec::new()),
    }
}

/// The squares on which the other side would win the game, if a move let it play there.
fn fatal_squares(position: &Position) -> Vec<Square> {
    let mut squares: Vec<_> =
        position.legal_moves().flat_map(|square| finishers(&position.after(square))).collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}

/// A small board that some move in `board` would let the other side win at once.
fn board_at_risk(position: &Position, board: usize) -> Option<usize> {
    position.legal_moves().filter(|square| square.board() == board).find_map(|square| {
        let after = position.after(square);
        after.legal_moves().find(|&reply| captures(&after, reply)).map(Square::board)
    })
}
