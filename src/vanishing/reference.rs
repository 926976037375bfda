//! Plain minimax over lists of moves, for tests. It shares no code with the rules or the solver.

use std::sync::LazyLock;

use crate::engine::Verdict;

const LINES: [[usize; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
const WIN: i8 = 100;

/// The value of every game that can be played, by its length and its last six moves.
static VALUES: LazyLock<Vec<Vec<Option<i8>>>> = LazyLock::new(|| {
    let mut values = vec![vec![None; 1_000_000]; 51];
    search(&mut Vec::new(), &mut values);
    values
});

/// The moves that are still on the board.
pub fn standing(moves: &[usize]) -> &[usize] {
    &moves[moves.len().saturating_sub(6)..]
}

/// Whether the side that made the last move has three in a row.
pub fn has_line(moves: &[usize]) -> bool {
    let holds = |square: &usize| standing(moves).iter().rev().step_by(2).any(|it| it == square);
    LINES.iter().any(|line| line.iter().all(holds))
}

pub fn legal_moves(moves: &[usize]) -> Vec<usize> {
    let is_over = has_line(moves) || moves.len() == 50;
    (1..=9).filter(|square| !is_over && !standing(moves).contains(square)).collect()
}

/// For the side that plays `square`: 0 for a draw, else ±(100 − the moves until the end).
pub fn score(moves: &[usize], square: usize) -> i8 {
    let marks = [standing(moves), &[square]].concat();
    let later = VALUES[moves.len() + 1][slot(&marks)].expect("the move is legal");
    later.signum() - later
}

pub fn verdict(moves: &[usize], square: usize) -> Verdict {
    let score = score(moves, square);
    let length = Some((WIN - score.abs() + 1) as u8 / 2);
    [Verdict::Loss(length), Verdict::Draw, Verdict::Win(length)][(score.signum() + 1) as usize]
}

fn slot(moves: &[usize]) -> usize {
    standing(moves).iter().fold(0, |slot, square| 10 * slot + square)
}

/// The best score for the side to move.
fn search(moves: &mut Vec<usize>, values: &mut [Vec<Option<i8>>]) -> i8 {
    if let Some(value) = values[moves.len()][slot(moves)] {
        return value;
    }
    let ended = if has_line(moves) { -WIN } else { 0 };
    let scores = legal_moves(moves).into_iter().map(|square| {
        moves.push(square);
        let later = search(moves, values);
        moves.pop();
        later.signum() - later
    });
    let value = scores.max().unwrap_or(ended);
    values[moves.len()][slot(moves)] = Some(value);
    value
}
