//! Why a move is good, and what a bad one allows, as facts for the coach to put into words.

use super::{Line, Square};

/// Squares and lines to highlight on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// The squares that matter, from the lowest number.
    pub squares: Vec<Square>,
    pub lines: Vec<Line>,
}

impl Pattern {
    pub const fn of_lines(lines: Vec<Line>) -> Self {
        Self { squares: Vec::new(), lines }
    }

    /// The first three squares, which is as many as fit in one short sentence.
    pub fn squares_to_name(&self) -> Vec<Square> {
        self.squares.iter().copied().take(3).collect()
    }
}

/// A threat in five in a row, as its players name it. Stronger ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// Four in a row with both ends free, which cannot be stopped.
    OpenFour,
    DoubleFour,
    FourAndThree,
    DoubleThree,
    /// One move from five, so that it must be blocked.
    Four,
    /// One move from an open four, with or without a gap.
    OpenThree,
}

impl Threat {
    /// Whether one move cannot block all of it.
    pub fn is_double(self) -> bool {
        self < Self::Four
    }
}

/// Why a move is recommended. Simpler reasons come first, so they compare as less.
///
/// Each game uses only the variants that apply to it. "Board" means one of Ultimate's small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It wins the game.
    Wins,
    /// Every move loses, but this one at least blocks a line.
    Delays,
    /// Every move loses, but this one at least stops a fork.
    Resists,
    /// Every move loses.
    Lost,
    /// In misère, every move makes a line.
    NoSafeSquare,
    /// It takes the square on which the other side would win.
    Blocks,
    /// It leaves two squares that complete a line.
    Forks,
    /// In five in a row, it stops an open three.
    StopsThree,
    /// In five in a row, it makes this threat.
    Makes(Threat),
    /// In five in a row, it is the first of a chain of fours that wins.
    Chains,
    /// In five in a row, it takes a square on which the other side would make this double threat.
    Prevents(Threat),
    /// On Vanishing, it threatens to win on the square of the other side's oldest mark. That side
    /// may not play there, so it cannot block.
    Traps,
    /// In misère, it leaves the other side only squares that make a line.
    LeavesNoSafeSquare,
    /// The other side had a fork to play, and now has none.
    StopsFork,
    /// Every other move loses.
    OnlyDraw,
    /// It makes one threat, which the other side must block.
    Forces,
    /// On Vanishing, it ignores the other side's two in a row, as one of those marks vanishes next.
    NeedsNoBlock,
    /// It leads to a forced win, but makes no immediate threat.
    Builds,
    /// In misère, it keeps the draw and avoids the squares that would complete the mover's line.
    Avoids,
    /// No line can be finished in the moves that are left.
    DeadDraw,
    /// It draws, and other moves may too.
    Holds,
    /// In misère, it keeps the draw, and other moves may too.
    Waits,
    /// It wins this board.
    Captures(usize),
    /// Some other move would let the other side win the game at once.
    Escapes,
    /// It takes a square with which the other side would win this board.
    Defends(usize),
    /// It is played in board `from` and sends the other side to board `to`, which that side cannot
    /// win at once. Another move in `from` would let it win board `danger`.
    SendsSafely { from: usize, to: usize, danger: usize },
    /// It makes two in a line in this board, with the third square free.
    Pairs(usize),
    /// It is played in board `from` and sends the other side to board `to`, which holds `marks`
    /// marks.
    Sends { from: usize, to: usize, marks: usize },
    /// It is played in this board, and gives the other side a free choice.
    Frees(usize),
    /// In five in a row, it makes two in a line with room for an open three.
    Grows,
    /// In five in a row, it stands in the way of such a line of the other side's.
    Hinders,
    /// In five in a row, there is nothing simple to say of it.
    Prepares,
}

/// What a side gets from the play that is expected, in a position that is not proved to be won.
///
/// Each game uses only the variants that apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// Its next move wins a small board.
    Board,
    /// It may make its next move in any small board.
    FreeChoice,
    /// A later move wins this small board.
    BoardSoon(usize),
    /// A later move is a free choice.
    FreeChoiceSoon,
    /// Its next move makes two in a line in a small board, with the third square free.
    Pair,
    /// Its next move makes this threat.
    Makes(Threat),
    /// Its next move spoils a line of the other side's.
    Block,
    /// Nothing simpler can be said than that its next move is good.
    GoodMove,
}
