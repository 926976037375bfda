//! Exact answers about a puzzle's aim. Nothing here is an estimate.

use super::tactics::captures;
use crate::games::Mark;
use crate::protocol::{Aim, Puzzle};
use crate::ultimate::{Budget, MOST_MOVES, OutOfBudget, Position, Prover, Square};

pub type Proved<T> = Result<T, OutOfBudget>;

/// What one move must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// Win within so many moves, this one included.
    WinIn(u8),
    Safe,
    Send(usize),
    Capture,
}

/// A prover with an empty memory and a count of positions, so that its answers always repeat.
pub struct Proof {
    prover: Prover,
    budget: Budget<'static>,
}

impl Proof {
    /// What a puzzle's claim may cost.
    pub const CLAIM: u64 = 2_000_000;
    /// What following a puzzle up may cost, which is more, as it also asks how long a win takes.
    pub const SEQUEL: u64 = 10 * Self::CLAIM;

    pub fn new(positions: u64) -> Self {
        Self { prover: Prover::new(), budget: Budget::new(positions) }
    }

    /// Starts a new count, and keeps what it has learnt.
    pub const fn allow(&mut self, positions: u64) -> &mut Self {
        self.budget = Budget::new(positions);
        self
    }

    /// Whether `mark` has won, or can force a win within `moves` more of its own.
    pub fn wins(&mut self, position: &Position, mark: Mark, moves: u8) -> Proved<bool> {
        self.prover.can_win(position, mark, moves, &mut self.budget)
    }

    /// The fewest moves in which `mark` can force a win, if that is `most` or fewer.
    pub fn distance(&mut self, position: &Position, mark: Mark, most: u8) -> Proved<Option<u8>> {
        for moves in 0..=most.min(MOST_MOVES) {
            if self.wins(position, mark, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// What the hero's move must do in `position`, a turn of `puzzle`. Ultimate has no exam.
    pub fn bar(&mut self, puzzle: &Puzzle, position: &Position) -> Proved<Option<Bar>> {
        let made = position.moves_played().saturating_sub(puzzle.start.len()) / 2;
        Ok(Some(match puzzle.aim {
            Aim::WinIn(moves) => Bar::WinIn(moves.saturating_sub(made as u8)),
            Aim::Best if self.wins(position, position.turn(), MOST_MOVES)? => {
                Bar::WinIn(MOST_MOVES)
            }
            Aim::Best | Aim::Save => Bar::Safe,
            Aim::Send(board) => Bar::Send(board.into()),
            Aim::Capture => Bar::Capture,
            Aim::Hold => return Ok(None),
        }))
    }

    pub fn clears(&mut self, position: &Position, square: Square, bar: Bar) -> Proved<bool> {
        let (me, after) = (position.turn(), position.after(square));
        Ok(match bar {
            Bar::WinIn(moves) => moves > 0 && self.wins(&after, me, moves - 1)?,
            Bar::Safe => !self.wins(&after, me.other(), MOST_MOVES)?,
            Bar::Send(board) => after.forced_board() == Some(board),
            Bar::Capture => captures(position, square),
        })
    }

    /// Every move that clears the bar.
    pub fn answers(&mut self, position: &Position, bar: Bar) -> Proved<Vec<Square>> {
        let mut answers = Vec::new();
        for square in position.legal_moves() {
            answers.extend(self.clears(position, square, bar)?.then_some(square));
        }
        Ok(answers)
    }

    /// The first move after which `winner` does, or does not, win within `moves`.
    pub fn first(
        &mut self,
        position: &Position,
        (winner, moves): (Mark, u8),
        does: bool,
    ) -> Proved<Option<Square>> {
        for square in position.legal_moves() {
            if self.wins(&position.after(square), winner, moves)? == does {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// The fastest win if `winner` is to move, and else the longest defence. It is `None` if the
    /// game is over, or `winner` cannot force a win.
    pub fn best_move(&mut self, position: &Position, winner: Mark) -> Proved<Option<Square>> {
        match self.distance(position, winner, MOST_MOVES)? {
            Some(moves @ 1..) => {
                self.first(position, (winner, moves - 1), position.turn() == winner)
            }
            _ => Ok(None),
        }
    }

    /// [`best_move`](Self::best_move) for both sides, to the end of the game.
    pub fn best_play(&mut self, mut position: Position, winner: Mark) -> Proved<Vec<Square>> {
        let mut moves = Vec::new();
        while let Some(square) = self.best_move(&position, winner)? {
            moves.push(square);
            position = position.after(square);
        }
        Ok(moves)
    }
}
