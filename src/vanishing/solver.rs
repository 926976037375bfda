//! Solves the whole game, backwards from its wins.

use super::marks::Marks;
use super::{IllegalMove, Position};
use crate::engine::Verdict;
use crate::rules::Square;

// Entries of the table that are no length.
const UNREACHED: u8 = u8::MAX;
const ENDLESS: u8 = u8::MAX - 1;

/// The exact value of every move of every position.
pub struct Solver {
    /// For each arrangement of marks, how many plies it lasts with best play and no limit on moves.
    /// The side to move wins if that is odd.
    ///
    /// The limit needs no table of its own: a side wins in time exactly if its fastest win fits.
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
        // Each round finds the arrangements that last one ply longer than those of the round before.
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

    /// How good a legal move looks to a player who sees `sight` plies ahead. A faster win is higher,
    /// and so is a slower loss. It is 0 if neither is in sight.
    pub(crate) fn score(&self, position: &Position, square: Square, sight: usize) -> isize {
        match self.length(position, square).filter(|&plies| plies <= sight) {
            Some(plies) if plies % 2 == 1 => isize::MAX - plies as isize,
            Some(plies) => isize::MIN + plies as isize,
            None => 0,
        }
    }

    /// How many plies best play lasts from this legal move on, unless it reaches the limit first.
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
