//! A position of any kind of game.

use serde::{Deserialize, Serialize};

use super::{Kind, Mark, Outcome, Square};
use crate::rules::{self, Squares};
use crate::ultimate;

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    OffBoard,
    Taken(Square, Mark),
    /// The move must be made in this small board.
    WrongBoard(usize),
    /// This small board is won or full.
    ClosedBoard(usize),
    GameOver,
}

/// A straight run of squares, by its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(pub Square, pub Square);

impl Line {
    /// The line through a run of squares on a board of the 64-bit family.
    pub fn through(squares: Squares) -> Option<Self> {
        Some(Self(squares.first()?, squares.last()?))
    }

    /// Whether `square` lies on it.
    pub fn holds(self, kind: Kind, square: Square) -> bool {
        let [from, to, at] = [self.0, self.1, square].map(|square| kind.locate(square));
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
        let along = |from: usize, to: usize, step: usize| from * (steps - step) + to * step;
        (0..=steps).any(|step| {
            (along(from.0, to.0, step), along(from.1, to.1, step)) == (at.0 * steps, at.1 * steps)
        })
    }
}

/// The library's own position, for the engines that play it. Nothing above the coach looks inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Lines(rules::Position),
    Ultimate(ultimate::Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(Family);

impl Position {
    pub const fn new(kind: Kind) -> Self {
        Self(match kind.variant() {
            Some(variant) => Family::Lines(rules::Position::new(variant.rules())),
            None => Family::Ultimate(ultimate::Position::new()),
        })
    }

    pub const fn family(&self) -> Family {
        self.0
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        match &self.0 {
            Family::Lines(position) => position.mark_at(square),
            Family::Ultimate(position) => position.mark_at(nested(square)?),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match &self.0 {
            Family::Lines(position) => position.outcome(),
            Family::Ultimate(position) => position.outcome(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The squares that the side to move may take, from the lowest number.
    pub fn legal_moves(&self) -> Vec<Square> {
        match &self.0 {
            Family::Lines(position) if position.is_over() => Vec::new(),
            Family::Lines(position) => position.free().iter().collect(),
            Family::Ultimate(position) => position.legal_moves().map(flat).collect(),
        }
    }

    pub fn play(&self, square: Square) -> Result<Self, Illegal> {
        use {rules::IllegalMove as Plain, ultimate::IllegalMove as Nested};
        let refusal = match &self.0 {
            Family::Lines(position) => match position.play(square) {
                Ok(next) => return Ok(Self(Family::Lines(next))),
                Err(Plain::OffBoard) => Illegal::OffBoard,
                Err(Plain::Taken(_, mark)) => Illegal::Taken(square, mark),
                Err(Plain::GameOver) => Illegal::GameOver,
            },
            Family::Ultimate(position) => {
                match position.play(nested(square).ok_or(Illegal::OffBoard)?) {
                    Ok(next) => return Ok(Self(Family::Ultimate(next))),
                    Err(Nested::Taken(_, mark)) => Illegal::Taken(square, mark),
                    Err(Nested::WrongBoard(board)) => Illegal::WrongBoard(board),
                    Err(Nested::ClosedBoard(board)) => Illegal::ClosedBoard(board),
                    Err(Nested::GameOver) => Illegal::GameOver,
                }
            }
        };
        Err(refusal)
    }

    /// [`play`](Self::play) without the checks, for a move known to be legal.
    pub fn after(&self, square: Square) -> Self {
        Self(match (self.0, nested(square)) {
            (Family::Lines(position), _) => Family::Lines(position.after(square)),
            (Family::Ultimate(position), Some(square)) => Family::Ultimate(position.after(square)),
            (unchanged, None) => unchanged,
        })
    }

    /// The lines that ended the game. On Ultimate they join the middles of small boards.
    pub fn completed_lines(&self) -> Vec<Line> {
        match &self.0 {
            Family::Lines(position) => {
                position.completed_lines().into_iter().filter_map(Line::through).collect()
            }
            Family::Ultimate(position) => {
                let won = Squares(position.won(position.turn().other()).into());
                let middle = |board: Square| Square::at(board.number() * 10 + 4);
                let lines = rules::Variant::Classic.rules().lines().into_iter();
                (lines.filter(|&line| (line - won).is_empty()).filter_map(Line::through))
                    .map(|Line(from, to)| Line(middle(from), middle(to)))
                    .collect()
            }
        }
    }

    /// Whether the game goes on, though no line can be made in the moves that are left.
    pub fn is_dead(&self) -> bool {
        let may_win = |position: &ultimate::Position, mark: Mark| {
            let may_hold = |board: Square| {
                let outcome = position.board_outcome(board.number());
                outcome.is_none_or(|outcome| outcome == Outcome::Won(mark))
            };
            rules::Variant::Classic.rules().lines().iter().any(|line| line.iter().all(may_hold))
        };
        !self.is_over()
            && match &self.0 {
                Family::Lines(position) => position.is_dead(),
                Family::Ultimate(it) => !may_win(it, Mark::X) && !may_win(it, Mark::O),
            }
    }

    /// How each small board stands, in reading order. Only Ultimate has any.
    pub fn small_boards(&self) -> Vec<Option<Outcome>> {
        match &self.0 {
            Family::Lines(_) => Vec::new(),
            Family::Ultimate(position) => (1..=9).map(|n| position.board_outcome(n)).collect(),
        }
    }

    /// The small board in which the next move must be made, if there is one.
    pub fn forced_board(&self) -> Option<usize> {
        match &self.0 {
            Family::Lines(_) => None,
            Family::Ultimate(position) => position.forced_board(),
        }
    }

    /// The small board that a legal move points to, unless that is closed. It says the same of a
    /// move that ends the game as of any other, and so gives no puzzle away.
    pub(crate) fn sends_to(&self, square: Square) -> Option<usize> {
        let Family::Ultimate(after) = self.after(square).0 else { return None };
        Some(nested(square)?.cell()).filter(|&board| after.board_outcome(board).is_none())
    }
}

/// Ultimate's square for one of the page's.
pub fn nested(square: Square) -> Option<ultimate::Square> {
    ultimate::Square::new(square.number())
}

/// The page's square for one of Ultimate's.
pub fn flat(square: ultimate::Square) -> Square {
    Square::at(square.number() - 1)
}
