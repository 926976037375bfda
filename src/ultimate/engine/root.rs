//! Iterative deepening: searches one ply deeper at a time, so that there is an answer whenever the
//! budget runs out.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::network::Node;
use super::search::{Search, WIN, is_settled};
use super::state::State;
use crate::engine::{Budget, OutOfBudget};
use crate::ultimate::Square;

/// Later moves of a line come from searches that are too shallow to be worth showing.
const LONGEST_LINE: usize = 10;

/// A legal move, and what is known of it so far.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    /// For the side that makes the move.
    pub score: i32,
    pub is_proved: bool,
    /// Added to the score when moves are compared, to vary the play.
    pub noise: i32,
    next: Node,
}

impl Candidate {
    /// The position after it.
    pub const fn next(&self) -> &State {
        &self.next.state
    }

    /// Searches this move to `depth`. If it scores above `floor`, or is proved to lose, that
    /// becomes its score. Otherwise the result is only an upper bound, and can only lower the old
    /// score.
    fn deepen(
        &mut self,
        search: &mut Search,
        depth: i32,
        floor: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if self.is_proved {
            return Ok(());
        }
        let mut score = WIN;
        if floor > -WIN {
            score = -search.score(&self.next, depth, (-floor - 1, -floor), budget)?;
        }
        if score > floor {
            score = -search.score(&self.next, depth, (-WIN, -floor), budget)?;
        }
        if score > floor || score == -WIN {
            self.score = score;
            self.is_proved = score.abs() == WIN || depth >= self.next.state.free_cells.into();
        } else {
            self.score = self.score.min(score);
        }
        Ok(())
    }
}

impl Search {
    /// The moves of an unfinished game, sorted by static score, best first. This costs no budget,
    /// so that even the smallest budget gives an answer.
    pub fn candidates(&self, state: State) -> Vec<Candidate> {
        let node = self.network.node(state);
        let candidate = |square| {
            let next = self.network.after(&node, square);
            let wins = next.state.is_lost();
            let score = if wins { WIN } else { -self.static_score(&next) };
            Candidate { square, score, is_proved: wins || is_settled(&next.state), noise: 0, next }
        };
        let mut candidates: Vec<_> = state.moves().map(candidate).collect();
        rank(&mut candidates);
        candidates
    }

    /// Brings the best move to the front, and tells whether it is proved to be the best. The
    /// others' scores are left as rough guesses.
    pub fn find_best(&mut self, candidates: &mut [Candidate], budget: &mut Budget) -> bool {
        let mut depths = 1..=full_depth(candidates);
        let finished = depths.try_for_each(|depth| self.compare(candidates, depth, budget)).is_ok();
        // The budget may have run out just after the first move was proved to lose.
        let first_not_lost = candidates.iter().position(|candidate| candidate.score > -WIN);
        candidates[..=first_not_lost.unwrap_or(0)].rotate_right(1);
        finished
    }

    /// Searches the best move so far with a full window, then tests whether each other move beats
    /// it.
    fn compare(
        &mut self,
        candidates: &mut [Candidate],
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        candidates[0].deepen(self, depth, -WIN, budget)?;
        for index in 1..candidates.len() {
            let floor = match candidates[0].score {
                WIN => break,
                best if best == -WIN => best,
                best => best + candidates[0].noise - candidates[index].noise,
            };
            candidates[index].deepen(self, depth, floor, budget)?;
            if candidates[index].score > floor {
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Scores every move at each of `depths`, and sorts them best first. Returns the depth at which
    /// the budget ran out, if it did.
    pub fn score_all(
        &mut self,
        candidates: &mut [Candidate],
        depths: RangeInclusive<i32>,
        budget: &mut Budget,
    ) -> Option<i32> {
        let mut unfinished = None;
        for depth in *depths.start()..=full_depth(candidates).min(*depths.end()) {
            let before = candidates.to_vec();
            let round = candidates.iter_mut().try_for_each(|c| c.deepen(self, depth, -WIN, budget));
            if round.is_err() {
                // Estimates from different depths do not compare well, so keep only the proofs.
                let pairs = candidates.iter_mut().zip(before);
                pairs.filter(|(new, _)| !new.is_proved).for_each(|(new, old)| *new = old);
                unfinished = Some(depth);
                break;
            }
        }
        rank(candidates);
        unfinished
    }

    /// The move and its expected continuation, as far as the transposition table still has it.
    pub fn line(&self, first: &Candidate) -> Vec<Square> {
        let (mut line, mut state) = (vec![first.square], first.next.state);
        while !state.is_lost() && line.len() < LONGEST_LINE {
            let winning = state.moves().find(|&square| state.after(square).is_lost());
            let remembered = || self.table.get(state.hash()).map(|entry| entry.best);
            let Some(square) = winning.or_else(remembered) else { break };
            line.push(square);
            state = state.after(square);
        }
        line
    }
}

/// The depth at which every move is proved.
fn full_depth(candidates: &[Candidate]) -> i32 {
    candidates.iter().map(|candidate| candidate.next.state.free_cells.into()).max().unwrap_or(0)
}

fn rank(candidates: &mut [Candidate]) {
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
}
