//! Finds a legal order of moves for a position that was set up, by undoing moves one at a time.
//!
//! Small boards and their cells are counted from 0 here, and a set of either is nine bits.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::engine::{Random, seeded};
use crate::games::{ANYWHERE, Arrangement, Game, Kind, Mark, Square, Unreachable};

const ALL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// A randomised search that makes a bad early choice takes long to backtrack, so many short
/// restarts do better than one long search.
const POSITIONS_A_TRY: usize = 400;

fn has_line(places: u16) -> bool {
    LINES.iter().any(|line| line & !places == 0)
}

fn set_of(is_member: impl Fn(usize) -> bool) -> u16 {
    (0..9).filter(|&place| is_member(place)).map(|place| 1 << place).sum()
}

/// X's and O's cells in each small board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Marks([[u16; 9]; 2]);

impl Marks {
    fn count(&self) -> usize {
        self.0.as_flattened().iter().map(|cells| cells.count_ones() as usize).sum()
    }

    fn is_closed(&self, board: usize) -> bool {
        let [x, o] = self.0.map(|boards| boards[board]);
        has_line(x) || has_line(o) || x | o == ALL
    }

    fn is_won(&self) -> bool {
        self.0.iter().any(|boards| has_line(set_of(|board| has_line(boards[board]))))
    }

    fn without(mut self, side: usize, board: usize, cell: usize) -> Self {
        self.0[side][board] &= !(1 << cell);
        self
    }

    /// Whether removing some mark leaves this small board open. If not, play went on there after
    /// the board was closed.
    fn can_reopen(&self, board: usize) -> bool {
        (0..2).any(|side| (0..9).any(|cell| !self.without(side, board, cell).is_closed(board)))
    }

    /// Finds a side and an open board such that the side was sent there more often than it has
    /// played there, which is impossible. The side to move is allowed one pending move, in any of
    /// the boards in `next`.
    fn unanswered(&self, next: u16) -> Option<(usize, usize)> {
        let mover = self.count() % 2;
        let is_short = |&(side, board): &(usize, usize)| {
            let sends = self.0[1 - side].iter().filter(|&&cells| cells >> board & 1 == 1).count();
            let owed = usize::from(side == mover && next >> board & 1 == 1);
            sends > self.0[side][board].count_ones() as usize + owed && !self.is_closed(board)
        };
        (0..2).flat_map(|side| (0..9).map(move |board| (side, board))).find(is_short)
    }
}

struct Search {
    random: Random,
    positions_left: usize,
    /// Positions proved to be unreachable, each with the cells that were allowed for its last move.
    dead_ends: HashSet<(Marks, u16)>,
}

impl Search {
    /// The moves that lead to `marks`, the last of which is in one of the cells `last`.
    fn moves_to(&mut self, marks: Marks, last: u16) -> Result<Vec<Square>, Unreachable> {
        let Some(count_before) = marks.count().checked_sub(1) else { return Ok(Vec::new()) };
        if self.dead_ends.contains(&(marks, last)) {
            return Err(Unreachable::NoOrder);
        }
        self.positions_left =
            self.positions_left.checked_sub(1).ok_or(Unreachable::NoOrderFound)?;
        let side = count_before % 2;
        let mut choices: Vec<(usize, usize)> = (0..81).map(|it| (it / 9, it % 9)).collect();
        choices.retain(|&(board, cell)| (marks.0[side][board] & last) >> cell & 1 == 1);
        choices.shuffle(&mut self.random);
        for (board, cell) in choices {
            let before = marks.without(side, board, cell);
            if before.is_closed(board) || before.is_won() || before.unanswered(1 << board).is_some()
            {
                continue;
            }
            match self.moves_to(before, 1 << board | set_of(|it| before.is_closed(it))) {
                Ok(moves) => return Ok([moves, vec![Square::at(10 * (board + 1) + cell)]].concat()),
                Err(Unreachable::NoOrder) => {}
                gave_up => return gave_up,
            }
        }
        self.dead_ends.insert((marks, last));
        Err(Unreachable::NoOrder)
    }
}

pub fn arrange(arrangement: &Arrangement, tries: usize) -> Result<Game, Unreachable> {
    let mut marks = Marks::default();
    for &(square, mark) in &arrangement.marks {
        marks.0[usize::from(mark == Mark::O)][square.index() / 10 - 1] |=
            1 << (square.index() % 10);
    }
    if let Some(board) = (0..9).find(|&board| !marks.can_reopen(board)) {
        return Err(Unreachable::BoardEndedSooner(board + 1));
    }
    let last = match arrangement.next_board.filter(|_| !marks.is_won()) {
        None => ALL,
        Some(ANYWHERE) => set_of(|board| marks.is_closed(board)),
        Some(board) if marks.is_closed(board - 1) => return Err(Unreachable::Closed(board)),
        Some(_) if marks.count() == 0 => return Err(Unreachable::NoOrder),
        Some(board) => 1 << (board - 1),
    };
    if let Some((side, board)) = marks.unanswered(last) {
        return Err(Unreachable::Unanswered([Mark::X, Mark::O][side], board + 1));
    }
    let mut search = Search { random: seeded(0), positions_left: 0, dead_ends: HashSet::new() };
    for _ in 0..tries {
        search.positions_left = POSITIONS_A_TRY;
        match search.moves_to(marks, last) {
            Err(Unreachable::NoOrderFound) => {}
            moves => return Game::replay(Kind::Ultimate, &moves?).or(Err(Unreachable::NoOrder)),
        }
    }
    Err(Unreachable::NoOrderFound)
}
