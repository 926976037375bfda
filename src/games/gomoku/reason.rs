//! The simplest true reason for a move in five in a row, in the game's own ideas.

use super::shapes::{Grid, Run, Shape};
use super::to_gomoku;
use crate::engine::Budget;
use crate::games::{Gain, GameRules, Line, Mark, Pattern, Reason, Square, Threat, Value};
use crate::gomoku::{Position, Prover};

/// The limits on the search that tells a chain of fours from a win that needs threes too.
const LONGEST_CHAIN: u8 = 20;
const CHAIN_BUDGET: u64 = 20_000;

/// The squares on which `mark` would make five, and the lines that they would finish.
pub fn fives(grid: &Grid, mark: Mark) -> Pattern {
    let mut pattern = Pattern::default();
    for four in grid.runs(mark, Shape::Four) {
        let Line(first, last) = four.line();
        pattern.lines.extend(four.gaps.iter().map(|&gap| Line(first.min(gap), last.max(gap))));
        pattern.squares.extend(four.gaps);
    }
    pattern.squares.sort_unstable();
    pattern.squares.dedup();
    pattern
}

/// `value` is the move's. The pattern can be drawn on the board either before or after the move.
pub fn explain(before: &Position, square: Square, value: Value) -> (Reason, Pattern) {
    let (grid, me, other) = (Grid::of(before), before.turn(), before.turn().other());
    let lines_of = |runs: Vec<Run>| Vec::from_iter(runs.iter().map(Run::line));
    // What the other side would have made on this square is what the move has taken from it.
    let taken = |shape| lines_of(grid.runs_made(square, other, shape));
    let (won, blocked) = (lines_of(grid.runs_made(square, me, Shape::Five)), taken(Shape::Five));
    let stopped = stopped_threes(&grid, square, me);

    let (reason, lines) = match (grid.threat_made(square, me), grid.threat_made(square, other)) {
        _ if !won.is_empty() => (Reason::Wins, won),
        _ if GameRules::is_dead(before) => (Reason::DeadDraw, Vec::new()),
        _ if !blocked.is_empty() && value.is_loss() => (Reason::Delays, blocked),
        _ if !blocked.is_empty() => (Reason::Blocks, blocked),
        _ if !stopped.is_empty() && value.is_loss() => (Reason::Resists, stopped),
        _ if value.is_loss() => (Reason::Lost, Vec::new()),
        (Some((threat, lines)), _) if threat <= Threat::FourAndThree => {
            (Reason::Makes(threat), lines)
        }
        (Some((Threat::Four, lines)), _)
            if value.is_win() && starts_chain(before, &grid, square) =>
        {
            (Reason::Chains, lines)
        }
        _ if !stopped.is_empty() => (Reason::StopsThree, stopped),
        (Some((threat, lines)), _) => (Reason::Makes(threat), lines),
        (_, Some((threat, lines))) if threat.is_double() => (Reason::Prevents(threat), lines),
        _ => {
            let grown = lines_of(grid.runs_made(square, me, Shape::OpenTwo));
            let hindered = taken(Shape::OpenThree);
            match (grown.len(), hindered.len()) {
                (0, 0) => (Reason::Prepares, Vec::new()),
                (2.., _) | (_, 0) => (Reason::Grows, grown),
                _ => (Reason::Hinders, hindered),
            }
        }
    };
    (reason, Pattern::of_lines(lines))
}

/// What the side to move gets from playing `square`.
pub fn gain(position: &Position, square: Square) -> (Gain, Vec<Line>) {
    let (grid, me) = (Grid::of(position), position.turn());
    let spoiled = [Shape::Five, Shape::Four, Shape::OpenThree]
        .into_iter()
        .map(|shape| grid.runs_made(square, me.other(), shape))
        .find(|runs| !runs.is_empty());
    match (grid.threat_made(square, me), spoiled) {
        (Some((threat, lines)), _) => (Gain::Makes(threat), lines),
        (None, Some(runs)) => (Gain::Block, runs.iter().map(Run::line).collect()),
        (None, None) => (Gain::GoodMove, Vec::new()),
    }
}

/// The other side's open threes, if the move leaves it none. Otherwise nothing.
fn stopped_threes(grid: &Grid, square: Square, me: Mark) -> Vec<Line> {
    let threes = |grid: &Grid| grid.runs(me.other(), Shape::OpenThree);
    match threes(&grid.with(square, me)).is_empty() {
        true => threes(grid).iter().map(Run::line).collect(),
        false => Vec::new(),
    }
}

/// Whether fours alone go on to win, once the four that `square` makes has been blocked.
fn starts_chain(before: &Position, grid: &Grid, square: Square) -> bool {
    let me = before.turn();
    let block = fives(&grid.with(square, me), me).squares[0];
    let moves = [square, block].into_iter().filter_map(to_gomoku);
    let blocked = moves.fold(*before, |position, square| position.after(square));
    let chain =
        Prover::new().shortest_chain(&blocked, LONGEST_CHAIN, &mut Budget::new(CHAIN_BUDGET));
    matches!(chain, Ok(Some(_)))
}
