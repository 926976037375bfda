//! Proofs of forced wins. Nothing here depends on the tuned weights.

mod search;

use search::{Entry, Finding, Scope};

use super::board::Board;
use super::moves::MoveStack;
use super::table::Table;
use crate::engine::{Budget, OutOfBudget};
use crate::gomoku::{Position, Square};
use crate::rules::{Mark, Outcome};

/// No side has more moves than this in a game.
const MOST_MOVES: u8 = 113;
/// The longest win that it is worth trying to show that nothing beats.
const LONGEST_EXACT: u8 = 6;

/// Proves wins, and keeps what it has learnt from one question to the next.
pub struct Prover {
    table: Table<Entry>,
    stack: MoveStack,
    /// The attack and the defence that last worked with each limit, to be tried first.
    attacks: [Option<Square>; 256],
    defences: [Option<Square>; 256],
}

/// A proved win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub winner: Mark,
    /// The winner needs at most so many moves.
    pub moves: u8,
    /// Whether it is also proved to need that many.
    pub is_exact: bool,
    /// The mover's quickest win or longest defence, unless all its moves are alike.
    square: Option<Square>,
    scope: Scope,
}

impl Proof {
    /// The mover's best square. If nothing delays its loss, it still blocks the strongest threat.
    pub fn first_move(&self, board: &Board) -> Square {
        let strength = |&square: &Square| {
            let pattern = board.pattern(self.winner, square);
            (pattern.threat, pattern.worth)
        };
        let block = || board.free.into_iter().max_by_key(strength);
        self.square.or_else(block).expect("the winner has a square left to play")
    }
}

impl Prover {
    /// A prover with an empty table of 1 MB.
    pub fn new() -> Self {
        Self::with_table(16)
    }

    pub(super) fn with_table(bits: u32) -> Self {
        let (table, stack) = (Table::new(bits), MoveStack::default());
        Self { table, stack, attacks: [None; 256], defences: [None; 256] }
    }

    /// Whether `mark`, to move or not, can force five within so many of its own moves. Both answers
    /// are exact.
    pub fn can_win(
        &mut self,
        position: &Position,
        mark: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome == Outcome::Won(mark));
        }
        let (board, moves) = (Board::new(position), moves.min(MOST_MOVES));
        // A quick win is far cheaper to find with a low limit.
        for limit in moves.min(3)..=moves {
            if self.find(&board, mark, limit, Scope::Everything, budget)?.moves <= limit {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The shortest win by fours alone for the side to move, as both sides' moves up to the five,
    /// if there is one in at most `most` of its own moves. Both answers are exact.
    pub fn shortest_chain(
        &mut self,
        position: &Position,
        most: u8,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Square>>, OutOfBudget> {
        if position.is_over() {
            return Ok(None);
        }
        let board = Board::new(position);
        let proof = self.deepen(&board, board.mover, most, Scope::Fours, budget)?;
        proof.map(|proof| self.whole_line(position, proof, budget)).transpose()
    }

    /// A win by fours and threes for `mark`, to move or not, as both sides' moves up to the five
    /// against one stubborn defence. `None` does not mean that `mark` cannot win.
    pub fn forced_win(
        &mut self,
        position: &Position,
        mark: Mark,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Square>>, OutOfBudget> {
        if let Some(outcome) = position.outcome() {
            return Ok((outcome == Outcome::Won(mark)).then(Vec::new));
        }
        let proof = self.prove(&Board::new(position), mark, budget)?;
        proof.map(|proof| self.whole_line(position, proof, budget)).transpose()
    }

    /// The shortest win by fours and threes for `mark`.
    pub(super) fn prove(
        &mut self,
        board: &Board,
        mark: Mark,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, OutOfBudget> {
        self.deepen(board, mark, MOST_MOVES, Scope::ThreatsToCome, budget)
    }

    /// Looks for quicker wins among all moves, until the proof is exact or the budget runs out.
    pub(super) fn tighten(&mut self, board: &Board, proof: &mut Proof, budget: &mut Budget) {
        while !proof.is_exact && proof.moves <= LONGEST_EXACT {
            let (limit, scope) = (proof.moves - 1, Scope::Everything);
            let Ok(found) = self.find(board, proof.winner, limit, scope, budget) else { return };
            if found.moves <= limit {
                *proof = Proof { moves: found.moves, square: found.square, scope, ..*proof };
            } else {
                proof.is_exact = true;
                if board.mover != proof.winner {
                    proof.square = found.square;
                }
            }
        }
    }

    /// Adds the moves of a proof to `line`, up to the five or until the budget runs out.
    pub(super) fn follow(
        &mut self,
        position: &Position,
        mut proof: Proof,
        line: &mut Vec<Square>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (mut position, mut board) = (*position, Board::new(position));
        loop {
            let square = proof.first_move(&board);
            line.push(square);
            let left = proof.moves - u8::from(board.mover == proof.winner);
            (position, board) = (position.after(square), board.after(square));
            if position.is_over() {
                return Ok(());
            }
            let Some(rest) = self.deepen(&board, proof.winner, left, proof.scope, budget)? else {
                return Ok(());
            };
            proof = rest;
        }
    }

    fn whole_line(
        &mut self,
        position: &Position,
        proof: Proof,
        budget: &mut Budget,
    ) -> Result<Vec<Square>, OutOfBudget> {
        let mut line = Vec::new();
        self.follow(position, proof, &mut line, budget).map(|()| line)
    }

    /// Raises the limit until `winner` wins within it, up to `most`.
    fn deepen(
        &mut self,
        board: &Board,
        winner: Mark,
        most: u8,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let (mut limit, mut longest_defence) = (1, None);
        while limit <= most.min(MOST_MOVES) {
            let Finding { moves, square } = self.find(board, winner, limit, scope, budget)?;
            if moves <= limit {
                let square = longest_defence.filter(|_| board.mover != winner).or(square);
                return Ok(Some(Proof { winner, moves, is_exact: moves == 1, square, scope }));
            }
            (limit, longest_defence) = (moves, square);
        }
        Ok(None)
    }

    fn find(
        &mut self,
        board: &Board,
        attacker: Mark,
        limit: u8,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Finding, OutOfBudget> {
        self.stack.clear();
        if board.mover == attacker {
            self.attack(board, limit, scope, budget)
        } else {
            self.defend(board, limit, scope, budget)
        }
    }
}
