//! What a move does, as a person sees it on the board.

use crate::games::{Mark, Outcome};
use crate::ultimate::grid::{LINES, each};
use crate::ultimate::{Position, Square};

/// Three squares in a line.
pub type Run = [Square; 3];

/// Whether the legal move `square` wins the game.
pub fn finishes(position: &Position, square: Square) -> bool {
    position.after(square).outcome() == Some(Outcome::Won(position.turn()))
}

/// Whether the legal move `square` wins its small board.
pub fn captures(position: &Position, square: Square) -> bool {
    position.after(square).won(position.turn()) != position.won(position.turn())
}

/// The moves that win the game.
pub fn finishers(position: &Position) -> Vec<Square> {
    position.legal_moves().filter(|&square| finishes(position, square)).collect()
}

/// Whether the side to move can win the game at once.
pub fn can_finish(position: &Position) -> bool {
    position.legal_moves().any(|square| finishes(position, square))
}

/// Whether the side to move can win a small board at once.
pub fn can_capture(position: &Position) -> bool {
    position.legal_moves().any(|square| captures(position, square))
}

/// The lines through a free square in its small board that hold just `count` marks, all `mark`'s.
pub fn runs(position: &Position, square: Square, mark: Mark, count: u32) -> Vec<Run> {
    let (board, cell) = square.indices();
    let [own, other] = [mark, mark.other()].map(|side| position.cells(side)[board]);
    let suits = |line: &u16| {
        line >> cell & 1 == 1 && line & other == 0 && (line & own).count_ones() == count
    };
    let run = |line| run_of(line, |cell| Square::at(board, cell));
    LINES.into_iter().filter(suits).filter_map(run).collect()
}

/// The lines of small boards that the move `square` would complete, by their middle squares.
pub fn big_runs(position: &Position, square: Square) -> Vec<Run> {
    let won = position.after(square).won(position.turn());
    let run = |line| run_of(line, |board| Square::at(board, 4));
    LINES.into_iter().filter(|line| line & !won == 0).filter_map(run).collect()
}

fn run_of(line: u16, square: impl Fn(usize) -> Square) -> Option<Run> {
    each(line).map(square).collect::<Vec<_>>().try_into().ok()
}
