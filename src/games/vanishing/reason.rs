//! Threats and reasons on Vanishing, where a side's oldest mark cannot be part of its next line.
//!
//! Only a side's two newest marks survive its next move, so it never has two threats and there are
//! no forks. A game is won by threatening the square of the other side's oldest mark, because that
//! side may not play there.

use crate::games::{GameRules, Line, Pattern, Reason, Value, value_of};
use crate::rules::{Mark, Square, Squares, Variant};
use crate::vanishing::Position;

/// The square on which `mark` would win with its next move, and its line.
pub fn threat(position: &Position, mark: Mark) -> Option<Pattern> {
    let (gap, line) = gap_of(position.squares_of(mark).take(2).collect())?;
    let waits = mark != position.turn();
    // The square also counts as open if the other side's mark on it vanishes before `mark` moves.
    let is_open = position.mark_at(gap).is_none() || waits && position.fading() == Some(gap);
    let is_in_time = position.moves_left() > usize::from(waits) && !position.is_over();
    (is_open && is_in_time).then(|| Pattern { squares: vec![gap], lines: vec![line] })
}

/// The third square of the line through two squares, if they are in one.
fn gap_of(pair: Squares) -> Option<(Square, Line)> {
    let lines = Variant::Classic.rules().lines();
    let line = lines.into_iter().find(|&line| pair.len() == 2 && (pair - line).is_empty())?;
    Some(((line - pair).first()?, Line::through(line)?))
}

/// A line of the other side's that looks like a threat but is not, because it includes that side's
/// oldest mark. A line whose gap is `square` is skipped, as the move would then look like a block.
fn false_threat(position: &Position, square: Square) -> Option<Pattern> {
    let marks: Vec<_> = position.squares_of(position.turn().other()).collect();
    let &[newest, middle, oldest] = &marks[..] else { return None };
    let pairs = [newest, middle].into_iter().filter_map(|it| gap_of(Squares::from(it) | oldest));
    let mut open = pairs.filter(|&(gap, _)| gap != square && position.mark_at(gap).is_none());
    open.next().map(|(_, line)| Pattern::of_lines(vec![line]))
}

/// The pattern is meant to be drawn on the board before the move.
pub fn explain(before: &Position, square: Square, values: &[(Square, Value)]) -> (Reason, Pattern) {
    let (me, after, value) = (before.turn(), before.after(square), value_of(square, values));
    let danger = threat(before, me.other());
    let block = danger.clone().filter(|danger| danger.squares == [square]);
    let only_draw = value == Value::Draw
        && before.legal_moves().all(|it| it == square || value_of(it, values).is_loss());
    let plain = |reason| (reason, Pattern::default());
    match (block, threat(&after, me)) {
        _ if after.completed_line().is_some() => {
            (Reason::Wins, Pattern::of_lines(after.completed_lines()))
        }
        (Some(block), _) if value.is_loss() => (Reason::Delays, Pattern::of_lines(block.lines)),
        (Some(block), _) => (Reason::Blocks, Pattern::of_lines(block.lines)),
        _ if value.is_loss() || danger.is_some() => plain(Reason::Lost),
        _ if before.is_dead() => plain(Reason::DeadDraw),
        (_, Some(made)) if made.squares.first().copied() == after.fading() => (Reason::Traps, made),
        _ if only_draw => plain(Reason::OnlyDraw),
        (_, Some(made)) => (Reason::Forces, made),
        _ => match false_threat(before, square) {
            Some(pattern) => (Reason::NeedsNoBlock, pattern),
            None => plain(if value.is_win() { Reason::Builds } else { Reason::Holds }),
        },
    }
}
