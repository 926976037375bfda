//! Marks on a board, and what follows from them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Rules, Square, Squares, unchecked};

/// A side, and the mark that it draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// Crosses, which always move first.
    X,
    /// Noughts.
    O,
}

impl Mark {
    /// The other side.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The side to move when this many moves have been played.
    pub(crate) const fn to_move_after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side made a line or, in misère, the other side did.
    Won(Mark),
    /// The board filled without a line.
    Draw,
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no such square.
    OffBoard,
    /// The square already holds this mark.
    Taken(Square, Mark),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => f.write_str("That number is not on the board."),
            Self::Taken(square, mark) => write!(f, "Square {square} is already taken by {mark}."),
            Self::GameOver => f.write_str("The game is over."),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// The marks on a board, reached by legal moves.
///
/// As text it is its rows from the top, then how many in a row end the game, then `misere` if
/// they lose it. Parsing and deserializing refuse a position that no game can reach.
///
/// ```
/// use noughts_and_crosses::rules::{Mark, Position};
///
/// let position: Position = "XO./.X./... 3".parse()?;
/// assert_eq!(position.turn(), Mark::O);
/// assert_eq!(position.legal_moves().count(), 6);
/// assert_eq!(position.to_string(), "XO./.X./... 3");
/// # Ok::<(), noughts_and_crosses::rules::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "unchecked::Position")]
pub struct Position {
    rules: Rules,
    /// X's squares, then O's.
    marks: [Squares; 2],
}

impl Position {
    /// The empty board.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, marks: [Squares::NONE; 2] }
    }

    /// The position with X's and O's `marks`, if some game reaches it.
    pub(super) fn with_marks(rules: Rules, marks: [Squares; 2]) -> Option<Self> {
        let [x, o] = marks;
        let position = Self { rules, marks };
        let fits = !x.intersects(o) && ((x | o) - rules.squares()).is_empty();
        let took_turns = x.len() == o.len() || x.len() == o.len() + 1;
        // The first line ends the game, so the last move must have made every line that there is.
        let lines = position.completed_lines();
        let shared = lines.iter().fold(Squares::ALL, |shared, &line| shared & line);
        let stopped = !shared.is_empty() && position.lines_missing(position.turn(), 0).is_empty();
        (fits && took_turns && stopped).then_some(position)
    }

    /// The side whose turn it is, or would be if the game had not ended.
    pub fn turn(&self) -> Mark {
        Mark::to_move_after(self.moves_played())
    }

    /// The mark on a square, if any.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        let is_near = square.index() < Rules::MAX_SQUARES;
        [Mark::X, Mark::O].into_iter().find(|&mark| is_near && self.marks(mark).contains(square))
    }

    /// Whether neither side has enough moves left to fill any line.
    pub(crate) fn is_dead(&self) -> bool {
        [Mark::X, Mark::O].into_iter().all(|mark| {
            let moves = (self.free().len() + usize::from(mark == self.turn())) / 2;
            (1..=moves.min(self.rules.run())).all(|gaps| self.lines_missing(mark, gaps).is_empty())
        })
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.completed_lines().is_empty() {
            self.free().is_empty().then_some(Outcome::Draw)
        } else if self.rules.is_misere() {
            Some(Outcome::Won(self.turn()))
        } else {
            Some(Outcome::Won(self.turn().other()))
        }
    }

    /// The squares that the side to move may take, in reading order. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        if self.is_over() { Squares::NONE } else { self.free() }.iter()
    }

    /// The position after the side to move takes `square`.
    ///
    /// # Errors
    /// If the game is over, or the square is taken or belongs to a bigger board.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.rules.square(square.number())?;
        match self.mark_at(square) {
            Some(mark) => Err(IllegalMove::Taken(square, mark)),
            None => Ok(self.after(square)),
        }
    }

    /// [`play`](Self::play) without the checks, for a move known to be legal.
    pub(crate) fn after(&self, square: Square) -> Self {
        let mut next = *self;
        next.marks[self.turn() as usize] |= square;
        next
    }

    /// The board that it is played on.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) const fn marks(&self, mark: Mark) -> Squares {
        self.marks[mark as usize]
    }

    pub(crate) fn free(&self) -> Squares {
        self.rules.squares() - self.marks[0] - self.marks[1]
    }

    pub(crate) fn moves_played(&self) -> usize {
        (self.marks[0] | self.marks[1]).len()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The lines that `mark` could fill with exactly `missing` more moves.
    pub(crate) fn lines_missing(&self, mark: Mark, missing: usize) -> Vec<Squares> {
        let (own, other) = (self.marks(mark), self.marks(mark.other()));
        let mut lines = self.rules.lines();
        lines.retain(|&line| !line.intersects(other) && (line - own).len() == missing);
        lines
    }

    /// The lines that ended the game. One move can make several.
    pub(crate) fn completed_lines(&self) -> Vec<Squares> {
        self.lines_missing(self.turn().other(), 0)
    }

    /// The free squares on which `mark` would complete a line.
    pub(crate) fn completing(&self, mark: Mark) -> Squares {
        self.lines_missing(mark, 1).into_iter().collect::<Squares>() & self.free()
    }

    /// The squares that are equivalent to `square` under this position's symmetries, including
    /// itself.
    pub(crate) fn symmetric_squares(&self, square: Square) -> Squares {
        self.rules
            .symmetries()
            .filter(|symmetry| self.marks.iter().all(|&marks| symmetry.of_squares(marks) == marks))
            .map(|symmetry| symmetry.of_square(square))
            .collect()
    }

    /// Keeps one square from each group of [symmetric squares](Self::symmetric_squares). `squares`
    /// must contain either all of a group or none of it.
    pub(crate) fn distinct(&self, squares: Squares) -> Squares {
        squares.filter(|square| self.symmetric_squares(square).first() == Some(square))
    }
}
