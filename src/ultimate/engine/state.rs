//! A position as the searches see it: quick to copy, with its threats kept up to date.

use crate::rules::Mark;
use crate::ultimate::grid::{FULL, LINES, each};
use crate::ultimate::{Position, Square};

/// The value of [`State::target`] when the mover may play in any open board.
pub const ANYWHERE: usize = 9;

/// Sides are 0 for X and 1 for O. Sets of cells and of boards are bit sets, as drawn in `grid`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// X's cells in the low nine bits and O's in the next nine. A won board is stored as full of
    /// the winner's marks, and a drawn one as full of both sides' marks. So positions that differ
    /// only inside closed boards compare equal.
    pub boards: [u32; 9],
    pub won: [u16; 2],
    /// The boards that each side has won or could still win.
    pub winnable: [u16; 2],
    /// The boards that each side could win with one move.
    pub winnable_in_one: [u16; 2],
    pub open: u16,
    /// The board to play in, from 0, or [`ANYWHERE`].
    pub target: u8,
    mover: u8,
    /// The number of free cells in open boards, which is the most moves that the game can still
    /// last.
    pub free_cells: u8,
}

impl State {
    pub fn new(position: &Position) -> Self {
        let target = position.forced_board().map_or(ANYWHERE, |board| board - 1) as u8;
        let mut state = Self { target, mover: position.turn() as u8, ..Self::default() };
        for board in 0..9 {
            let cells = [Mark::X, Mark::O].map(|mark| position.cells(mark)[board]);
            state.free_cells += count(FULL & !(cells[0] | cells[1]));
            state.put(board, cells);
        }
        state
    }

    #[inline]
    pub const fn mover(&self) -> usize {
        self.mover as usize & 1
    }

    #[inline]
    pub const fn cells(&self, board: usize) -> [u16; 2] {
        [self.boards[board] as u16 & FULL, (self.boards[board] >> 9) as u16 & FULL]
    }

    #[inline]
    pub const fn free(&self, board: usize) -> u16 {
        let [x, o] = self.cells(board);
        FULL & !(x | o)
    }

    #[inline]
    const fn playable_boards(&self) -> u16 {
        if self.target as usize == ANYWHERE { self.open } else { 1 << self.target }
    }

    /// The legal moves, provided that nobody has won.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        each(self.playable_boards())
            .flat_map(|board| each(self.free(board)).map(move |cell| Square::at(board, cell)))
    }

    #[inline(always)]
    pub fn after(&self, square: Square) -> Self {
        let (board, cell) = square.indices();
        let mut next = *self;
        next.boards[board] |= 1 << (cell + 9 * self.mover());
        next.free_cells -= 1;
        next.put(board, next.cells(board));
        next.target = if next.open >> cell & 1 == 1 { cell } else { ANYWHERE } as u8;
        next.mover ^= 1;
        next
    }

    /// Sets one board's cells, and updates every field that is derived from them.
    #[inline(always)]
    fn put(&mut self, board: usize, mut cells: [u16; 2]) {
        let mut free = FULL & !(cells[0] | cells[1]);
        let won = cells.map(has_line);
        if won[0] || won[1] || free == 0 {
            self.free_cells -= count(free);
            self.won = [0, 1].map(|side| self.won[side] | u16::from(won[side]) << board);
            (cells, free) = ([won[1], won[0]].map(|lost| if lost { 0 } else { FULL }), 0);
        }
        let set = |boards: &mut u16, is_in: bool| {
            *boards = *boards & !(1 << board) | u16::from(is_in) << board;
        };
        self.boards[board] = u32::from(cells[0]) | u32::from(cells[1]) << 9;
        set(&mut self.open, free != 0);
        for side in [0, 1] {
            set(&mut self.winnable[side], has_line(!cells[1 - side]));
            set(&mut self.winnable_in_one[side], completing(cells[side]) & free != 0);
        }
    }

    /// Whether the last move won the game.
    pub fn is_lost(&self) -> bool {
        has_line(self.won[1 - self.mover()])
    }

    /// Whether the mover has a move that wins the game.
    #[inline]
    pub fn wins_at_once(&self) -> bool {
        let side = self.mover();
        completing(self.won[side]) & self.winnable_in_one[side] & self.playable_boards() != 0
    }

    /// Whether some line of boards is still open to `side`.
    #[inline]
    pub fn can_still_win(&self, side: usize) -> bool {
        has_line(self.winnable[side])
    }

    /// Everything that decides the rest of the game.
    #[inline]
    pub fn identity(&self) -> [u32; 9] {
        let mut words = self.boards;
        words[0] |= u32::from(self.target) << 19 | u32::from(self.mover) << 18;
        words
    }

    /// A hash of the [`identity`](Self::identity). Its high bits are the best mixed, so index by
    /// those.
    #[inline]
    pub fn hash(&self) -> u64 {
        let [a, b, c, d, e, f, g, h, i] = self.identity().map(u64::from);
        let words = [a | b << 23 | c << 41, d | e << 18 | f << 36, g | h << 18 | i << 36];
        words.iter().fold(0, |hash: u64, word| {
            let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29)
        })
    }
}

const fn count(places: u16) -> u8 {
    places.count_ones() as u8
}

/// The places that would give the set a line, whether or not they are free.
#[inline]
pub fn completing(places: u16) -> u16 {
    PATTERNS[usize::from(places & FULL)] & FULL
}

#[inline]
fn has_line(places: u16) -> bool {
    PATTERNS[usize::from(places & FULL)] > FULL
}

/// For each set, the places that complete a line, and in the tenth bit whether it has one.
static PATTERNS: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let (places, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        let missing = line & !(places as u16);
        table[places] |= match count(missing) {
            0 => FULL + 1,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};
