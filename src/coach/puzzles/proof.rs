//! The questions that puzzles put to the solver. Every aim comes down to a [`Bar`] to clear.

use crate::coach::values::appraise;
use crate::engine::{Analysis, Bounds, Goal, Score, Solver, Verdict};
use crate::protocol::{Aim, Puzzle};
use crate::rules::{Outcome, Position, Rules, Squares};

/// The least that a move must be worth.
#[derive(Clone, Copy)]
pub struct Bar {
    score: Score,
    /// With a deadline, in plies, the search need look no further.
    deadline: Option<usize>,
}

impl Bar {
    /// What every move is worth.
    const NONE: Self = Self { score: Score::loss(1), deadline: None };
    pub const SAFE: Self = Self { score: Score::DRAW, deadline: None };
    pub const WIN: Self = Self { score: Score::win(Rules::MAX_SQUARES), deadline: None };

    /// A win within `moves` of the side to move. In misère the loser makes one move more.
    pub fn win_in(position: &Position, moves: usize) -> Self {
        let plies = (2 * moves).saturating_sub(usize::from(!position.rules().is_misere()));
        let plies = plies.min(Rules::MAX_SQUARES);
        Self { score: Score::win(plies), deadline: Some(plies) }
    }

    pub fn is_cleared(self, bounds: Bounds) -> bool {
        bounds.worst >= self.score
    }

    pub fn is_missed(self, bounds: Bounds) -> bool {
        bounds.best < self.score
    }

    /// Whether a move does better than it must.
    pub fn is_beaten(self, bounds: Bounds) -> bool {
        bounds.worst > self.score
    }
}

/// The moves of a position that may clear a bar.
pub struct Answers {
    pub proved: Squares,
    pub doubtful: Squares,
}

impl Answers {
    fn of(analysis: &Analysis, bar: Bar) -> Self {
        let proved = analysis.moves_where(|bounds| bar.is_cleared(bounds));
        Self { proved, doubtful: analysis.moves_where(|bounds| !bar.is_missed(bounds)) - proved }
    }

    pub fn is_unique(&self) -> bool {
        self.proved.len() == 1 && self.doubtful.is_empty()
    }
}

/// A solver, and how many positions it may visit for one question.
pub struct Prover {
    pub solver: Solver,
    budget: u64,
}

impl Prover {
    /// For detail that is not worth a wait.
    const GLANCE: u64 = 50_000;
    const UNLIMITED: u64 = u64::MAX;

    pub fn new(budget: u64) -> Self {
        Self { solver: Solver::new(), budget }
    }

    /// One that answers every question, however long that takes.
    pub fn exact() -> Self {
        Self::new(Self::UNLIMITED)
    }

    /// What the puzzle asks of its hero's next move.
    pub fn bar(&mut self, puzzle: &Puzzle, position: &Position) -> Bar {
        match puzzle.aim {
            Aim::WinIn(moves) => Bar::win_in(position, moves_left(puzzle, moves, position)),
            Aim::Save | Aim::Hold => Bar::SAFE,
            Aim::Best | Aim::Send(_) | Aim::Capture => {
                match appraise(&mut self.solver, position, 0).value() {
                    Verdict::Win(_) => Bar::WIN,
                    Verdict::Loss(_) => Bar::NONE,
                    Verdict::Draw | Verdict::Unknown => Bar::SAFE,
                }
            }
        }
    }

    /// Sorts the moves by whether they clear `bar`, or until it has proved `enough` that do.
    pub fn answers(&mut self, position: &Position, bar: Bar, enough: usize) -> Answers {
        let goal = bar.deadline.map_or(Goal::Every, Goal::Horizon);
        let analysis = self.settle(position, goal, |analysis| {
            let answers = Answers::of(analysis, bar);
            answers.doubtful.is_empty() || answers.proved.len() >= enough
        });
        Answers::of(&analysis, bar)
    }

    /// An analysis that shows whether any move clears `bar`.
    pub fn attempt(&mut self, position: &Position, bar: Bar) -> Analysis {
        self.value(position, bar.deadline, |value| {
            // Against a deadline, it goes on to find the fastest win.
            bar.is_missed(value)
                || bar.is_cleared(value) && (bar.deadline.is_none() || value.is_exact())
        })
    }

    /// What the move that led to `after` is worth, as far as `bar` cares, and the replies to it.
    pub fn weigh(&mut self, after: &Position, bar: Bar) -> (Bounds, Analysis) {
        let deadline = bar.deadline.map(|plies| plies.saturating_sub(1));
        let replies = self.value(after, deadline, |value| {
            // A defender who must lose in time needs every reply's length, to pick the longest.
            let bounds = a_ply_earlier(value);
            bar.is_missed(bounds) || bar.is_cleared(bounds) && deadline.is_none()
        });
        let at_once = Bounds::exactly(match after.outcome() {
            Some(Outcome::Won(mark)) if mark == after.turn() => Score::loss(1),
            Some(Outcome::Won(_)) => Score::win(1),
            _ => Score::DRAW,
        });
        (replies.bounds().map_or(at_once, a_ply_earlier), replies)
    }

    /// The position's result, always proved, and its very best moves as far as a short look goes.
    pub fn appraise(&mut self, position: &Position) -> Analysis {
        appraise(&mut self.solver, position, Self::GLANCE)
    }

    /// Narrows the position's value until it `is_known` well enough.
    fn value(
        &mut self,
        position: &Position,
        deadline: Option<usize>,
        is_known: impl Fn(Bounds) -> bool,
    ) -> Analysis {
        if deadline.is_none() && self.budget == Self::UNLIMITED {
            return self.appraise(position);
        }
        let goal = deadline.map_or(Goal::Best, Goal::Horizon);
        self.settle(position, goal, |analysis| analysis.bounds().is_none_or(&is_known))
    }

    /// Left alone, the solver would spend its whole budget on lengths that nobody asked for. So
    /// it gets the budget in growing parts, and its table carries the work from each to the next.
    fn settle(
        &mut self,
        position: &Position,
        goal: Goal,
        is_enough: impl Fn(&Analysis) -> bool,
    ) -> Analysis {
        let (start, mut part) = (self.solver.visited(), 500);
        loop {
            let before = self.solver.visited();
            let left = self.budget - (before - start);
            let analysis = self.solver.pursue(position, goal, part.min(left), &mut |_| ());
            let is_finished = self.solver.visited() - before < part;
            if is_finished || part >= left || is_enough(&analysis) {
                return analysis;
            }
            part = part.saturating_mul(4);
        }
    }
}

/// How many of a puzzle's `moves` its hero still has.
pub fn moves_left(puzzle: &Puzzle, moves: u8, position: &Position) -> usize {
    let made = position.moves_played().saturating_sub(puzzle.start.len()).div_ceil(2);
    usize::from(moves).saturating_sub(made)
}

/// What a move is worth to the side that made it, given what a reply is worth to the other.
pub fn a_ply_earlier(reply: Bounds) -> Bounds {
    let earlier = |score: Score| match score {
        Score::DRAW => score,
        _ if score > Score::DRAW => Score::loss(score.plies() + 1),
        _ => Score::win(score.plies() + 1),
    };
    Bounds { worst: earlier(reply.best), best: earlier(reply.worst) }
}
