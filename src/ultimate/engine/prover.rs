//! Answers one question exactly: can this side force a win within so many of its own moves?
//!
//! It uses no network, and its table is keyed by whole positions, so a puzzle that it proves stays
//! the same when the engine is tuned again.

use super::search::take_best;
use super::state::State;
use crate::engine::{Budget, OutOfBudget};
use crate::rules::Mark;
use crate::ultimate::grid::{LINES, each};
use crate::ultimate::{Position, Square};

/// No side makes more moves than this in a game.
pub const MOST_MOVES: u8 = 41;

const TABLE_BITS: u32 = 16;

/// What is known of the mover's wins in one position.
#[derive(Clone, Copy, Default)]
struct Entry {
    identity: [u32; 9],
    not_within: u8,
    within: Option<u8>,
}

pub struct Prover {
    table: Vec<Entry>,
    /// The history heuristic: how often each square has recently succeeded, by side and number.
    history: [[i32; 100]; 2],
    /// The moves of every position on the current path, each with its history score.
    stack: Vec<(i32, Square)>,
}

impl Prover {
    pub fn new() -> Self {
        let table = vec![Entry::default(); 1 << TABLE_BITS];
        Self { table, history: [[0; 100]; 2], stack: Vec::new() }
    }

    /// Whether `mark` has won, or can force a win within `moves` more of its own.
    pub fn can_win(
        &mut self,
        position: &Position,
        mark: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        self.wins(&State::new(position), mark as usize, moves, budget)
    }

    /// Like [`can_win`](Self::can_win), but takes a [`State`] and a side's index.
    pub(super) fn wins(
        &mut self,
        state: &State,
        side: usize,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let attacks = state.mover() == side;
        if state.is_lost() {
            return Ok(!attacks);
        }
        if fewest_moves(state, side) > moves.min(MOST_MOVES) {
            return Ok(false);
        }
        if state.wins_at_once() {
            return Ok(attacks);
        }
        if !attacks {
            return Ok(!self.some_move(state, side, moves, budget)?);
        }
        if moves == 1 {
            return Ok(false);
        }

        let slot = (state.hash() >> (u64::BITS - TABLE_BITS)) as usize;
        let blank = Entry { identity: state.identity(), ..Entry::default() };
        let mut entry =
            Some(self.table[slot]).filter(|e| e.identity == blank.identity).unwrap_or(blank);
        if moves <= entry.not_within || entry.within.is_some_and(|within| within <= moves) {
            return Ok(moves > entry.not_within);
        }
        let wins = self.some_move(state, side, moves - 1, budget)?;
        if wins {
            entry.within = Some(moves);
        } else {
            entry.not_within = moves;
        }
        self.table[slot] = entry;
        Ok(wins)
    }

    /// Whether the mover has a move that succeeds. If the mover is `side`, that means winning
    /// within `moves` further moves. Otherwise it means preventing such a win.
    fn some_move(
        &mut self,
        state: &State,
        side: usize,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let (base, mover) = (self.stack.len(), state.mover());
        self.stack
            .extend(state.moves().map(|square| (self.history[mover][square.number()], square)));
        let mut try_each = || {
            for index in base..self.stack.len() {
                budget.spend()?;
                let (_, square) = take_best(&mut self.stack[index..]);
                let succeeds =
                    self.wins(&state.after(square), side, moves, budget)? == (mover == side);
                let record = &mut self.history[mover][square.number()];
                *record += (1024 * i32::from(succeeds) - *record) / 16;
                if succeeds {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let result = try_each();
        self.stack.truncate(base);
        result
    }
}

/// A lower bound on the moves that `side` needs to win, even if unopposed.
fn fewest_moves(state: &State, side: usize) -> u8 {
    let for_board = |board: usize| match 1 << board {
        bit if state.won[side] & bit != 0 => 0,
        bit if state.winnable_in_one[side] & bit != 0 => 1,
        _ if state.cells(board)[side] != 0 => 2,
        _ => 3,
    };
    let open_lines = LINES.iter().filter(|&line| line & !state.winnable[side] == 0);
    open_lines.map(|&line| each(line).map(for_board).sum()).min().unwrap_or(u8::MAX)
}
