//! Why a move is good, as facts for the coach to put into words.

use super::{Line, Square};

/// Something to point at on the board.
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

    /// As many of its squares as one short sentence can name.
    pub fn named(&self) -> Vec<Square> {
        self.squares.iter().copied().take(3).collect()
    }
}

/// Why a square is the one to play. The plainer reasons come first.
///
/// Each game gives only those that can be true of it. Boards are Ultimate's small ones.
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
    /// Its threat is on the square of the other side's fading mark, so it cannot be blocked.
    Traps,
    /// In misère, it leaves the other side only squares that make a line.
    Corners,
    /// The other side had a fork to play, and now has none.
    StopsFork,
    /// Every other move loses.
    OnlyDraw,
    /// It makes one threat, which the other side must block.
    Forces,
    /// It leaves the other side's two in a row alone, as one of them vanishes next.
    NeedsNoBlock,
    /// It wins in the end, with no threat yet.
    Builds,
    /// In misère, it draws, and keeps off squares that would make the mover's own line.
    Avoids,
    /// No line can be finished in the moves that are left.
    Over,
    /// It draws, and other moves may too.
    Holds,
    /// The same in misère.
    Waits,
    /// It wins this board.
    Captures(usize),
    /// Some other move would let the other side win the game at once.
    Escapes,
    /// It takes a square with which the other side would win this board.
    Defends(usize),
    /// It is played `from` one board, and sends the other side `to` one that it cannot win at once.
    /// Another move in the same board would let it win the board in `danger`.
    SendsSafely { from: usize, to: usize, danger: usize },
    /// It makes two in a line in this board, with the third square free.
    Pairs(usize),
    /// It is played `from` one board, and sends the other side `to` one with so many `marks`.
    Sends { from: usize, to: usize, marks: usize },
    /// It is played in this board, and gives the other side a free choice.
    Frees(usize),
}
