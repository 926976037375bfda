//! What a position and its moves are worth: a proof where there is one, and otherwise an estimate.

use super::Engine;
use super::network::share_of_points;
use super::prover::MOST_MOVES;
use super::root::Candidate;
use super::search::WIN;
use super::state::State;
use crate::engine::{Budget, OutOfBudget, Verdict};
use crate::ultimate::{Position, Square};

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Never [`Verdict::Unknown`]. A distance is given only when it is exact.
    Proved(Verdict),
    /// The expected score in percent, from 1 to 99, where a win is 100 and a draw is 50.
    Chance(u8),
}

impl Value {
    fn new(score: i32, is_proved: bool, distance: Option<u8>) -> Self {
        match score {
            WIN => Self::Proved(Verdict::Win(distance)),
            _ if score == -WIN => Self::Proved(Verdict::Loss(distance)),
            _ if is_proved => Self::Proved(Verdict::Draw),
            _ => Self::Chance(((100.0 * share_of_points(score) + 0.5) as u8).clamp(1, 99)),
        }
    }
}

/// What a position is worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub value: Value,
    /// The best move, and the play expected after it. It may stop short of the end.
    pub line: Vec<Square>,
}

/// What every legal move is worth. A finished game has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The best first.
    pub moves: Vec<(Square, Value)>,
    /// The first of those, and the play expected after it. It may stop short of the end.
    pub line: Vec<Square>,
}

/// An unfinished [`Analysis`], which can be paused and resumed.
#[derive(Clone)]
pub struct PartialAnalysis {
    candidates: Vec<Candidate>,
    /// The next depth at which to search the candidates.
    depth: i32,
}

impl PartialAnalysis {
    /// The search depth of the scores, counting the move itself. It is `None` once all are proved.
    pub fn depth_reached(&self) -> Option<u8> {
        let is_open = self.candidates.iter().any(|candidate| !candidate.is_proved);
        u8::try_from(self.depth).ok().filter(|_| is_open)
    }
}

/// The budget divided by this is the part for finding the distances of proved wins and losses. It
/// is small because they matter less than the values.
pub const DISTANCE_DIVISOR: u64 = 8;

impl Engine {
    /// The value and the best line, or `None` if the game is over. It searches deeper than
    /// [`analyse`](Self::analyse) on the same budget, because it needs no exact score for worse
    /// moves.
    pub(crate) fn evaluate(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Option<Evaluation> {
        let state = (!position.is_over()).then(|| State::new(position))?;
        Some(self.evaluate_among(&state, self.search.candidates(state), budget))
    }

    pub(super) fn evaluate_among(
        &mut self,
        state: &State,
        mut candidates: Vec<Candidate>,
        budget: &mut Budget,
    ) -> Evaluation {
        let allowance = budget.left() / DISTANCE_DIVISOR;
        let is_proved = self.search.find_best(&mut candidates, budget);
        let (mut best, mut distance) = (0, None);
        let score = candidates[0].score;
        budget.share(allowance, |budget| {
            if score.abs() == WIN {
                (best, distance) = self.best_by_distance(state, &candidates, score == WIN, budget);
            }
            let value = Value::new(score, is_proved, distance);
            Evaluation { value, line: self.line(&candidates[best], value, budget) }
        })
    }

    /// A value for every legal move.
    pub(crate) fn analyse(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        if position.is_over() {
            return Analysis::default();
        }
        let mut partial = self.start_analysis(position);
        let most = budget.left() - budget.left() / DISTANCE_DIVISOR;
        budget.share(most, |budget| self.continue_analysis(&mut partial, budget));
        self.finish_analysis(partial, budget)
    }

    /// Begins to [`analyse`](Self::analyse) an unfinished game.
    pub(crate) fn start_analysis(&self, position: &Position) -> PartialAnalysis {
        PartialAnalysis { candidates: self.search.candidates(State::new(position)), depth: 1 }
    }

    /// Searches deeper until the budget runs out. Returns true if there is more to search. The work
    /// on an interrupted depth is not lost, as it stays in the transposition table.
    pub(crate) fn continue_analysis(
        &mut self,
        partial: &mut PartialAnalysis,
        budget: &mut Budget,
    ) -> bool {
        let depths = partial.depth..=i32::MAX;
        let unfinished = self.search.score_all(&mut partial.candidates, depths, budget);
        partial.depth = unfinished.unwrap_or(i32::MAX);
        unfinished.is_some()
    }

    /// Searches one ply deeper, unless `budget` runs out first.
    pub(crate) fn deepen_analysis(&mut self, partial: &mut PartialAnalysis, budget: &mut Budget) {
        let depth = partial.depth;
        let unfinished = self.search.score_all(&mut partial.candidates, depth..=depth, budget);
        partial.depth = unfinished.unwrap_or(depth.saturating_add(1));
    }

    /// Completes the analysis, spending `budget` on the distances and the best line.
    pub(crate) fn finish_analysis(
        &mut self,
        partial: PartialAnalysis,
        budget: &mut Budget,
    ) -> Analysis {
        let candidates = partial.candidates;
        let mut distances = vec![None; candidates.len()];
        // Running out only leaves the longest distances unknown.
        let _ = self.find_distances(&candidates, &mut distances, budget);

        let mut moves: Vec<_> = candidates.iter().zip(distances).collect();
        moves.sort_by_key(|&(candidate, distance)| {
            let length = i32::from(distance.unwrap_or(u8::MAX));
            (-candidate.score, length * (candidate.score / WIN))
        });
        let value = |(c, distance): (&Candidate, _)| Value::new(c.score, c.is_proved, distance);
        Analysis {
            line: self.line(moves[0].0, value(moves[0]), budget),
            moves: moves.into_iter().map(|entry| (entry.0.square, value(entry))).collect(),
        }
    }

    /// Finds the length of each proved win and loss, the shortest first.
    fn find_distances(
        &mut self,
        candidates: &[Candidate],
        distances: &mut [Option<u8>],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        for moves in 0..MOST_MOVES {
            for (candidate, distance) in candidates.iter().zip(&mut *distances) {
                let (next, wins) = (candidate.next(), candidate.score == WIN);
                if candidate.score.abs() == WIN
                    && distance.is_none()
                    && self.prover.wins(next, next.mover() ^ usize::from(wins), moves, budget)?
                {
                    *distance = Some(moves + u8::from(wins));
                }
            }
        }
        Ok(())
    }

    /// In a position that is proved won or lost, returns the index of the fastest win or the
    /// longest defence, and its distance. If the budget runs out, the distance is `None`, and the
    /// index is of the first win or of the longest defence so far.
    fn best_by_distance(
        &mut self,
        state: &State,
        candidates: &[Candidate],
        mover_wins: bool,
        budget: &mut Budget,
    ) -> (usize, Option<u8>) {
        let winner = state.mover() ^ usize::from(!mover_wins);
        let mut best = 0;
        'lengths: for moves in 0..MOST_MOVES {
            // Skip defences that are already known to lose sooner.
            for (index, candidate) in candidates.iter().enumerate().skip(best) {
                match self.prover.wins(candidate.next(), winner, moves, budget) {
                    Ok(true) if mover_wins => return (index, Some(moves + 1)),
                    Ok(false) if !mover_wins => {
                        best = index;
                        continue 'lengths;
                    }
                    Ok(_) => {}
                    Err(OutOfBudget) => break 'lengths,
                }
            }
            if !mover_wins {
                return (best, Some(moves));
            }
        }
        (best, None)
    }

    /// The best line, starting with `first`. The search does not prefer faster wins, so if `value`
    /// has a distance, the line comes from the prover in order to match it.
    fn line(&mut self, first: &Candidate, value: Value, budget: &mut Budget) -> Vec<Square> {
        let Value::Proved(Verdict::Win(Some(_)) | Verdict::Loss(Some(_))) = value else {
            return self.search.line(first);
        };
        let (mut line, mut state) = (vec![first.square], *first.next());
        let mut mover_wins = matches!(value, Value::Proved(Verdict::Loss(_)));
        while !state.is_lost() {
            let candidates = self.search.candidates(state);
            let (index, Some(_)) = self.best_by_distance(&state, &candidates, mover_wins, budget)
            else {
                break;
            };
            line.push(candidates[index].square);
            (state, mover_wins) = (*candidates[index].next(), !mover_wins);
        }
        line
    }
}
