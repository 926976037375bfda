//! The [`GameRules`] trait that every game implements, and a position of any kind of game.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Kind, Mark, Outcome, Square, Threat};
use crate::engine::{Level, Random};
use crate::rules::{self, Squares, Variant};
use crate::{gomoku, ultimate, vanishing};

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    OffBoard,
    Taken(Square, Mark),
    /// The move must be made in this small board.
    WrongBoard(usize),
    /// This small board is won or full.
    ClosedBoard(usize),
    /// The square holds the mover's oldest mark, which vanishes only after this move.
    Fading(Square),
    GameOver,
}

/// A straight run of squares, by its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(pub Square, pub Square);

impl Line {
    /// The line between the first and last of `squares`, or `None` if the set is empty.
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

/// The rules of a game, applied to one position. The page links all of this, so none of it may use
/// a solver.
pub trait GameRules {
    /// How many moves both sides have made. There may be fewer marks than that.
    fn moves_played(&self) -> usize;

    fn mark_at(&self, square: Square) -> Option<Mark>;

    fn outcome(&self) -> Option<Outcome>;

    /// The squares that the side to move may take, from the lowest number.
    fn legal_moves(&self) -> Vec<Square>;

    fn play(&self, square: Square) -> Result<Position, Illegal>;

    /// [`play`](Self::play) without the checks, for a move known to be legal.
    fn after(&self, square: Square) -> Position;

    /// The lines that ended the game. On Ultimate they join the middles of small boards.
    fn completed_lines(&self) -> Vec<Line>;

    /// Whether the game is unfinished, but neither side can complete a line in the remaining moves.
    fn is_dead(&self) -> bool;

    /// The outcome of each small board, in reading order. Empty if the game has no small boards.
    fn small_boards(&self) -> Vec<Option<Outcome>> {
        Vec::new()
    }

    /// The small board in which the next move must be made, if there is one.
    fn forced_board(&self) -> Option<usize> {
        None
    }

    /// The small board to which a legal move sends the other side, or `None` if that board is
    /// closed. It ignores whether the move ends the game, so that showing it cannot reveal a
    /// puzzle's answer.
    fn sends_to(&self, _square: Square) -> Option<usize> {
        None
    }

    /// The mover's mark that will vanish on the next move, if any.
    fn fading(&self) -> Option<Square> {
        None
    }

    /// Where the last move took a mark away, if it did.
    fn vanished(&self) -> Option<Square> {
        None
    }

    /// How many moves of both sides are left, if the game has a limit.
    fn moves_left(&self) -> Option<usize> {
        None
    }

    /// The legal moves that are worth a look without a search. They include every win and block.
    fn nearby_moves(&self) -> Vec<Square> {
        self.legal_moves()
    }

    /// In five in a row: the strongest threat that a legal move makes, and the lines that show it.
    fn threat_made(&self, _square: Square) -> Option<(Threat, Vec<Line>)> {
        None
    }

    /// In five in a row: each of a side's fours and open threes, with the marks that make it.
    fn standing_threats(&self, _mark: Mark) -> Vec<(Threat, Vec<Square>)> {
        Vec::new()
    }

    /// The move of Easy or Medium, if this game can choose it without a solver.
    fn quick_reply(&self, _level: Level, _random: &mut Random) -> Option<Square> {
        None
    }
}

/// A position of any kind of game. It derefs to [`GameRules`], and so has all of its methods.
///
/// Each variant holds the library's own type, which only `games` needs to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Plain(rules::Position),
    Ultimate(ultimate::Position),
    Vanishing(vanishing::Position),
    Gomoku(gomoku::Position),
}

impl Deref for Position {
    type Target = dyn GameRules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Plain(position) => position,
            Self::Ultimate(position) => position,
            Self::Vanishing(position) => position,
            Self::Gomoku(position) => position,
        }
    }
}

impl Position {
    /// The empty board.
    pub const fn new(kind: Kind) -> Self {
        const fn plain(variant: Variant) -> Position {
            Position::Plain(rules::Position::new(variant.rules()))
        }
        match kind {
            Kind::Classic => plain(Variant::Classic),
            Kind::Misere => plain(Variant::Misere),
            Kind::Vanishing => Self::Vanishing(vanishing::Position::new()),
            Kind::Four => plain(Variant::Four),
            Kind::Five => plain(Variant::Five),
            Kind::Six => plain(Variant::Six),
            Kind::Ultimate => Self::Ultimate(ultimate::Position::new()),
            Kind::Gomoku => Self::Gomoku(gomoku::Position::new()),
        }
    }

    /// The side whose turn it is, or would be if the game had not ended.
    pub fn turn(&self) -> Mark {
        Mark::to_move_after(self.moves_played())
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn is_won_by(&self, mark: Mark) -> bool {
        self.outcome() == Some(Outcome::Won(mark))
    }

    /// How many small boards `mark` has won.
    pub fn boards_won_by(&self, mark: Mark) -> usize {
        self.small_boards().into_iter().filter(|&board| board == Some(Outcome::Won(mark))).count()
    }
}
