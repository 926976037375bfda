//! The proofs that puzzles need. Most are built on one query: can a side win within so many moves?

use super::say;
use crate::coach::turn::{Fault, Turn};
use crate::games::{Aim, Engines, Game, Mark, NO_MOVE_LIMIT, Position, Square};
use crate::protocol::{Msg, Puzzle};

/// A proved answer, or a message that says why there is none.
pub type Proved<T> = Result<T, Msg>;

/// Engines, and how many more positions they may visit.
pub struct Prover<'a> {
    pub engines: &'a mut Engines,
    budget: u64,
}

impl<'a> Prover<'a> {
    /// For screening hundreds of candidates, where it is faster to skip a hard proof than finish
    /// it.
    pub const fn with_small_budget(engines: &'a mut Engines) -> Self {
        Self { engines, budget: 40_000 }
    }

    /// For validating one puzzle, such as one from a link.
    pub const fn with_large_budget(engines: &'a mut Engines) -> Self {
        Self { engines, budget: 2_000_000 }
    }

    /// For a puzzle that is being played. On a solved board it has no limit.
    pub fn for_puzzle(engines: &'a mut Engines, puzzle: &Puzzle) -> Self {
        Self {
            engines,
            budget: if puzzle.start.kind().spec().is_solved { u64::MAX } else { 20_000_000 },
        }
    }

    /// Whether `mark` has won, or can force a win within `moves` more of its own.
    pub fn wins(&mut self, position: &Position, mark: Mark, moves: u8) -> Proved<bool> {
        if position.is_over() {
            return Ok(position.is_won_by(mark));
        }
        let wins = position.analyst().wins_within(self.engines, mark, moves, &mut self.budget);
        wins.ok_or_else(say::puzzle_too_hard)
    }

    /// The fewest moves in which `mark` can force a win, if that is `most` or fewer.
    pub fn distance(&mut self, position: &Position, mark: Mark, most: u8) -> Proved<Option<u8>> {
        for moves in 0..=most {
            if self.wins(position, mark, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The shortest win by fours for the side to move, as both sides' moves. It is empty if there
    /// is none within `most` of the winner's moves.
    pub fn chain(&mut self, position: &Position, most: u8) -> Proved<Vec<Square>> {
        if position.is_over() {
            return Ok(Vec::new());
        }
        let chain = position.analyst().shortest_chain(self.engines, most, &mut self.budget);
        chain.ok_or_else(say::puzzle_too_hard)
    }

    /// The fewest moves in which the side to move can meet an aim to win, if it can meet it.
    pub fn fewest_moves(&mut self, position: &Position, aim: Aim) -> Proved<Option<u8>> {
        Ok(match aim {
            Aim::WinIn(most) => self.distance(position, position.turn(), most)?,
            Aim::Chain(most) => {
                Some(self.chain(position, most)?.len().div_ceil(2) as u8).filter(|&moves| moves > 0)
            }
            _ => None,
        })
    }

    /// Whether the legal move `square` meets the aim, or for a longer puzzle keeps it achievable.
    pub fn meets(&mut self, position: &Position, square: Square, aim: Aim) -> Proved<bool> {
        let (me, after) = (position.turn(), position.after(square));
        Ok(match aim {
            Aim::WinIn(moves) => moves > 0 && self.wins(&after, me, moves - 1)?,
            Aim::Chain(moves) => match after.blocks().first() {
                _ if after.is_over() => moves > 0 && after.is_won_by(me),
                Some(&block) if moves > 1 && after.threats(me.other()).squares.is_empty() => {
                    !self.chain(&after.after(block), moves - 1)?.is_empty()
                }
                _ => false,
            },
            Aim::Stop(moves) => !self.wins(&after, me.other(), moves)?,
            Aim::Save | Aim::Hold => !self.wins(&after, me.other(), NO_MOVE_LIMIT)?,
            Aim::Best => {
                // A slower win still keeps the win.
                let turn = Turn::examine(self.engines, *position, square);
                turn.fault.is_none_or(|fault| fault == Fault::MissedWin && turn.kept.is_win())
            }
            Aim::Send(board) => after.forced_board() == Some(board.into()),
            Aim::Capture => after.boards_won_by(me) > position.boards_won_by(me),
        })
    }

    /// The moves that meet the aim. It stops after finding `enough` of them.
    pub fn answers(&mut self, position: &Position, aim: Aim, enough: usize) -> Proved<Vec<Square>> {
        let mut answers = Vec::new();
        for square in position.legal_moves() {
            if answers.len() < enough && self.meets(position, square, aim)? {
                answers.push(square);
            }
        }
        Ok(answers)
    }

    /// The moves after which the other side cannot force a win within `moves`.
    pub fn defences(&mut self, position: &Position, moves: u8) -> Proved<Vec<Square>> {
        let mut defences = Vec::new();
        for square in position.legal_moves() {
            if !self.wins(&position.after(square), position.turn().other(), moves)? {
                defences.push(square);
            }
        }
        Ok(defences)
    }
}

/// The puzzle's aim at the player's turn in `game`: a win in N counts down as moves are made.
pub fn aim_in(puzzle: &Puzzle, game: &Game) -> Aim {
    puzzle.aim.after(game.len().saturating_sub(puzzle.start.len()) / 2)
}

/// The puzzle whose aim is met by `answers`, with its theme.
pub fn themed(start: Game, aim: Aim, answers: &[Square]) -> Puzzle {
    Puzzle { theme: start.position().analyst().theme(aim, answers), start, aim }
}
