//! Solves the whole game, backwards from its wins.

use super::marks::Marks;
use super::{IllegalMove, Position};
use crate::engine::Verdict;
use crate::rules::Square;

// Sentinel values in `Solver::plies`: not reachable by legal moves, and no forced win for either
// side.
const UNREACHED: u8 = u8::MAX;
const ENDLESS: u8 = u8::MAX - 1;

/// The exact value of every move of every position.
pub struct Solver {
    /// For each arrangement of marks, how many plies it lasts with best play and no limit on moves.
    /// The side to move wins if that is odd.
    ///
    /// The move limit needs no table of its own: a side wins in time if and only if its fastest win
    /// fits in the remaining moves.
    plies: Vec<u8>,
}

impl Solver {
    /// Solves the game. The answers take 1 MB.
    pub fn new() -> Self {
        let mut plies = vec![UNREACHED; Marks::COUNT];
        let (mut open, mut reached) = (Vec::new(), vec![Marks::NONE]);
        while let Some(marks) = reached.pop() {
            if plies[marks.index()] != UNREACHED {
                continue;
            }
            if marks.line().is_some() {
                plies[marks.index()] = 0;
            } else {
                plies[marks.index()] = ENDLESS;
                open.push((marks, marks.free()));
                reached.extend(marks.free().iter().map(|square| marks.after(square)));
            }
        }
        // Each round finds the arrangements that last one ply longer than those of the round
        // before.
        for length in 1.. {
            let count = open.len();
            open.retain(|&(marks, free)| {
                let mut next = free.iter().map(|square| plies[marks.after(square).index()]);
                let is_decided = match length % 2 {
                    1 => next.any(|later| later == length - 1),
                    _ => next.all(|later| later < length && later % 2 == 1),
                };
                if is_decided {
                    plies[marks.index()] = length;
                }
                !is_decided
            });
            if open.len() == count {
                break;
            }
        }
        Self { plies }
    }

    /// What taking `square` leads to with best play. It always gives the length of a win or a loss.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn verdict(&self, position: &Position, square: Square) -> Result<Verdict, IllegalMove> {
        position.play(square)?;
        let moves = |plies: usize| Some(plies.div_ceil(2) as u8);
        Ok(match self.length(position, square) {
            Some(plies) if plies % 2 == 1 => Verdict::Win(moves(plies)),
            Some(plies) => Verdict::Loss(moves(plies)),
            None => Verdict::Draw,
        })
    }

    /// Scores a legal move for a player who searches `depth` plies ahead. A faster win scores
    /// higher, and so does a slower loss. The score is 0 if there is no win or loss within that
    /// depth.
    pub(crate) fn score(&self, position: &Position, square: Square, depth: usize) -> isize {
        match self.length(position, square).filter(|&plies| plies <= depth) {
            Some(plies) if plies % 2 == 1 => isize::MAX - plies as isize,
            Some(plies) => isize::MIN + plies as isize,
            None => 0,
        }
    }

    /// How many plies the game lasts with best play, counting this legal move. Returns `None` if it
    /// reaches the move limit with no winner.
    fn length(&self, position: &Position, square: Square) -> Option<usize> {
        let plies = usize::from(self.plies[position.marks.after(square).index()]) + 1;
        (plies <= position.moves_left()).then_some(plies)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
