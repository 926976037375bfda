//! The immediate effects of a move, found without search.

use super::from_ultimate;
use crate::games::{Line, Mark, Outcome};
use crate::ultimate::grid::{LINES, each};
use crate::ultimate::{Position, Square};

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

/// The lines through the free `square`, within its small board, that hold exactly `count` of
/// `mark`'s marks and none of the other side's.
pub fn small_lines(position: &Position, square: Square, mark: Mark, count: u32) -> Vec<Line> {
    let (board, cell) = square.indices();
    let [own, other] = [mark, mark.other()].map(|side| position.cells(side)[board]);
    let suits = |line: &u16| {
        line >> cell & 1 == 1 && line & other == 0 && (line & own).count_ones() == count
    };
    let drawn = |line| line_through(line, |cell| Square::at(board, cell));
    LINES.into_iter().filter(suits).filter_map(drawn).collect()
}

/// The lines of small boards that `mark` has won, drawn through their middle squares.
pub fn big_lines(position: &Position, mark: Mark) -> Vec<Line> {
    let drawn = |line| line_through(line, |board| Square::at(board, 4));
    LINES.into_iter().filter(|line| line & !position.won(mark) == 0).filter_map(drawn).collect()
}

fn line_through(places: u16, square: impl Fn(usize) -> Square) -> Option<Line> {
    Some(Line(
        from_ultimate(square(each(places).next()?)),
        from_ultimate(square(each(places).last()?)),
    ))
}
