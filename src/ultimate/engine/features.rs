//! The network's inputs: 24 boolean features for each side in each small board.
//!
//! ```text
//! bits 0-8   the side's cells, while the board is open
//!      9-17  the free cells that would win it the board
//!      18    it has won the board         21  it could win the board with one move
//!      19    the board is drawn           22  winning the board would win the game
//!      20    it can never win the board   23  both of those
//! ```

use super::state::{State, completing};

pub const PER_SIDE: usize = 24;
pub const PER_BOARD: usize = 2 * PER_SIDE;
pub const COUNT: usize = 9 * PER_BOARD;

/// The features of one board: X's bits, then O's.
#[inline(always)]
pub fn of_board(state: &State, board: usize) -> u64 {
    if state.open >> board & 1 == 1 {
        return of_open_board(state, board, 0) | of_open_board(state, board, 1) << PER_SIDE;
    }
    let [x, o] = state.won.map(|boards| u64::from(boards >> board & 1));
    let drawn = 1 - x - o;
    x << 18 | drawn << 19 | (o << 18 | drawn << 19) << PER_SIDE
}

#[inline(always)]
fn of_open_board(state: &State, board: usize, side: usize) -> u64 {
    let has = |boards: u16| u64::from(boards >> board & 1);
    let cells = state.cells(board)[side];
    let (winnable_in_one, decisive) =
        (has(state.winnable_in_one[side]), has(completing(state.won[side])));
    u64::from(cells)
        | u64::from(completing(cells) & state.free(board)) << 9
        | has(!state.winnable[side]) << 20
        | winnable_in_one << 21
        | decisive << 22
        | (winnable_in_one & decisive) << 23
}

/// The input index, below [`COUNT`], of each feature that is set in a board's `bits`.
#[inline]
pub fn numbers(board: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(board * PER_BOARD + bit)
    })
}

/// The index of the same feature for the other side.
pub const fn mirrored(feature: usize) -> usize {
    if feature % PER_BOARD < PER_SIDE { feature + PER_SIDE } else { feature - PER_SIDE }
}
