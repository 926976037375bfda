//! A position as the searches see it: what each side would make on each free square.

use std::sync::LazyLock;

use super::geometry::{Lines, Stretch, square_at};
use super::shape::{Crossing, Pattern, TABLES, Tables, Threat};
use crate::gomoku::squares::Squares;
use crate::gomoku::{Position, Square};
use crate::rules::Mark;

/// A search copies the board for each move, which is quicker than taking moves back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// X's crossing and O's, by [`Square::index`]. Those of taken squares are stale.
    crossings: [[Crossing; 2]; 256],
    /// For each side and each [`Threat`], the free squares on which it would make exactly that.
    threats: [[Squares; Threat::COUNT]; 2],
    lines: Lines,
    pub free: Squares,
    /// Identifies the marks and the side to move.
    pub hash: u64,
    pub mover: Mark,
    pub moves_played: u8,
}

static EMPTY: LazyLock<Board> = LazyLock::new(|| {
    let lines = Lines::empty();
    let mut crossings = [[Crossing::default(); 2]; 256];
    for square in Squares::ALL {
        for direction in 0..4 {
            let [shape, _] = TABLES.shapes(lines.around(square, direction).window(Stretch::MIDDLE));
            let both = &mut crossings[square.index()];
            *both = both.map(|crossing| crossing.with(direction, shape));
        }
    }
    let mut threats = [Squares::NONE; Threat::COUNT];
    threats[Threat::None as usize] = Squares::ALL;
    let (threats, free) = ([threats; 2], Squares::ALL);
    Board { crossings, threats, lines, free, hash: 0, mover: Mark::X, moves_played: 0 }
});

/// What passing the turn does to the hash.
const TURN_KEY: u64 = scramble(1 << 20);

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = EMPTY.clone();
        for mark in [Mark::X, Mark::O] {
            for square in *position.marks(mark) {
                if board.mover != mark {
                    board.pass();
                }
                board.place(square);
            }
        }
        if board.mover != position.turn() {
            board.pass();
        }
        board
    }

    /// The board after the mover takes a free square.
    #[inline]
    pub fn after(&self, square: Square) -> Self {
        let mut next = self.clone();
        next.place(square);
        next
    }

    /// Takes a free square for the mover.
    pub fn place(&mut self, square: Square) {
        self.play(square, |_, _, _| ());
    }

    /// Gives the turn to the other side. The rules do not allow it, but it shows what is
    /// threatened.
    pub const fn pass(&mut self) {
        self.mover = self.mover.other();
        self.hash ^= TURN_KEY;
    }

    /// As [`place`](Self::place), but calls `changed` with a side and its old and new patterns,
    /// for each square that the move may have affected. A taken square has pattern 0.
    #[inline(always)]
    pub fn play(&mut self, square: Square, mut changed: impl FnMut(usize, u16, u16)) {
        let tables = &*TABLES;
        for side in 0..2 {
            let old = tables.pattern(self.crossings[square.index()][side]);
            self.threats[side][old.threat as usize].toggle(square);
            changed(side, old.number, 0);
        }
        self.update_line::<0>(square, tables, &mut changed);
        self.update_line::<1>(square, tables, &mut changed);
        self.update_line::<2>(square, tables, &mut changed);
        self.update_line::<3>(square, tables, &mut changed);
        self.free.toggle(square);
        self.hash = self.hash_after(square);
        self.mover = self.mover.other();
        self.moves_played += 1;
    }

    #[inline(always)]
    fn update_line<const DIRECTION: usize>(
        &mut self,
        square: Square,
        tables: &Tables,
        changed: &mut impl FnMut(usize, u16, u16),
    ) {
        self.lines.put(square, DIRECTION, self.mover);
        let stretch = self.lines.around(square, DIRECTION);
        for place in stretch.free_places() {
            let neighbour = square_at(square, DIRECTION, place);
            for (side, shape) in tables.shapes(stretch.window(place)).into_iter().enumerate() {
                let crossing = &mut self.crossings[neighbour.index()][side];
                let old = tables.pattern(*crossing);
                *crossing = crossing.with(DIRECTION, shape);
                let new = tables.pattern(*crossing);
                changed(side, old.number, new.number);
                if old.threat != new.threat {
                    self.threats[side][old.threat as usize].toggle(neighbour);
                    self.threats[side][new.threat as usize].toggle(neighbour);
                }
            }
        }
    }

    pub const fn hash_after(&self, square: Square) -> u64 {
        self.hash ^ TURN_KEY ^ scramble(2 * square.index() as u64 + self.mover as u64)
    }

    pub const fn crossing(&self, mark: Mark, square: Square) -> Crossing {
        self.crossings[square.index()][mark as usize]
    }

    #[inline]
    pub fn pattern(&self, mark: Mark, square: Square) -> Pattern {
        TABLES.pattern(self.crossing(mark, square))
    }

    pub fn stretch(&self, square: Square, direction: usize) -> Stretch {
        self.lines.around(square, direction)
    }

    /// The free squares on which `mark` would make exactly this threat.
    #[inline]
    pub const fn making(&self, mark: Mark, threat: Threat) -> Squares {
        self.threats[mark as usize][threat as usize]
    }

    /// The free squares on which `mark` would make this threat or a stronger one.
    #[inline]
    pub fn making_at_least(&self, mark: Mark, threat: Threat) -> Squares {
        let sets = &self.threats[mark as usize][threat as usize..];
        sets.iter().fold(Squares::NONE, |all, &set| all | set)
    }
}

/// A well-mixed key for a small number: the output function of the SplitMix64 generator.
pub const fn scramble(number: u64) -> u64 {
    let mut bits = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
