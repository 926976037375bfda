//! The analysis that each game provides to the coach. Only the worker links this code.

use std::collections::HashMap;

use super::{
    Aim, Gain, Line, Mark, Outcome, Pattern, Position, Reason, Recipe, Square, Theme, Value,
    gomoku, ultimate,
};
use crate::engine::{Level, Random, Solver};
use crate::ultimate::Prover;
use crate::vanishing;

/// Pass this as the number of moves to ask whether a side can win at all, however long it takes.
pub const NO_MOVE_LIMIT: u8 = u8::MAX;

/// Search and explanation for one position, which must be unfinished.
///
/// A `values` parameter holds the known values of this position's moves. It need not list them all.
pub trait Analyst {
    /// The move that `level` plays.
    fn reply(&self, engines: &mut Engines, level: Level, seed: u32) -> Option<Square>;

    /// What the position is worth, and its best move.
    fn appraise(&self, engines: &mut Engines, effort: Effort) -> Appraisal;

    /// Evaluates every move, or the best few on a board with a horizon, for as long as a player can
    /// be expected to wait. Calls `progress` with partial results.
    ///
    /// Returns `None` if the work has paused: call it again to resume.
    fn study(
        &self,
        engines: &mut Engines,
        _progress: &mut dyn FnMut(Vec<(Square, Value)>),
    ) -> Option<Appraisal> {
        Some(self.appraise(engines, Effort::EveryMove))
    }

    /// Evaluates every move more deeply than the previous call did, with no time limit. Calls
    /// `heartbeat` every few seconds to show that it is still running. Returns `None` for a solved
    /// game, where a deeper search would add nothing.
    fn deepen(&self, _engines: &mut Engines, _heartbeat: &mut dyn FnMut()) -> Option<Deepening> {
        None
    }

    /// Whether `mark` can force a win within `moves` more moves of its own. Subtracts the positions
    /// that it visits from `budget`, and returns `None` if that runs out first.
    fn wins_within(
        &self,
        engines: &mut Engines,
        mark: Mark,
        moves: u8,
        budget: &mut u64,
    ) -> Option<bool>;

    /// The shortest win for the side to move in which every move but the last makes a four, as both
    /// sides' moves. It is empty if there is none within `moves` of the winner's, as in a game that
    /// has no fours. The budget works as in [`wins_within`](Self::wins_within).
    fn shortest_chain(
        &self,
        _: &mut Engines,
        _moves: u8,
        _budget: &mut u64,
    ) -> Option<Vec<Square>> {
        Some(Vec::new())
    }

    /// Where `mark` would win with its next move, unless the other side takes the square first.
    fn threats(&self, mark: Mark) -> Pattern;

    /// The simplest true reason to play `square`, and the squares and lines that illustrate it.
    fn explain(&self, square: Square, values: &[(Square, Value)]) -> (Reason, Pattern);

    /// The plainest thing that the side to move gets from `line`, which is the play that is
    /// expected and has at least one move. The lines that come with it illustrate the first move. A
    /// solved game has no use for this, as a mistake there always changes the proved result.
    fn gain(&self, _line: &[Square]) -> (Gain, Vec<Line>) {
        (Gain::GoodMove, Vec::new())
    }

    /// Picks, from the equally good moves in `equals`, the one with the simplest [`Reason`].
    fn easiest_to_explain(&self, equals: &[Square], values: &[(Square, Value)]) -> Option<Square> {
        equals.iter().copied().min_by_key(|&square| self.explain(square, values).0)
    }

    /// Plays one semi-random game from this position. Returns the move list of each position in it
    /// that might make a puzzle for `recipe`. The caller still has to prove that it does.
    fn puzzle_candidates(&self, recipe: Recipe, random: &mut Random) -> Vec<Vec<Square>>;

    /// The theme of a valid puzzle, given the `answers` that are proved to meet its aim.
    fn theme(&self, aim: Aim, answers: &[Square]) -> Option<Theme>;
}

/// How much searching to do. In a solved game the result (win, draw or loss) is proved at every
/// effort, and more effort goes into finding how many moves it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Cheap enough to run on every position of a game. It uses what earlier searches have cached.
    Quick,
    /// As cheap, but evaluates every move instead of only the best.
    EveryMove,
    /// A deeper search whose result or estimate depends only on the position. So a review and a
    /// retry of the same move always agree.
    Repeatable,
    /// As long as a player will wait for a hint. This alone has a deadline, so this alone can give
    /// another result on a slower device.
    Full,
}

/// What a position is worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub value: Value,
    /// The best move's value, and those of any others that were looked at.
    pub values: Vec<(Square, Value)>,
    /// The best move, perhaps followed by the expected continuation. If the value is proved, every
    /// move in the line preserves it. It is empty only if the game is over.
    pub best_line: Vec<Square>,
}

impl Appraisal {
    /// The appraisal of a position whose best move is known, and nothing more.
    pub fn of_move(square: Square, value: Value) -> Self {
        Self { value, values: vec![(square, value)], best_line: vec![square] }
    }

    pub fn best_move(&self) -> Option<Square> {
        self.best_line.first().copied()
    }
}

/// What a search with no limit has found so far.
pub struct Deepening {
    pub appraisal: Appraisal,
    /// The search depth, counting both sides' moves. It is `None` once every move is proved.
    pub depth: Option<u8>,
}

/// The search engines of all the games. Each allocates its memory when it is first used.
pub struct Engines {
    pub(super) solver: Solver,
    pub(super) prover: Option<Prover>,
    pub(super) ultimate: ultimate::Adviser,
    pub(super) gomoku: gomoku::Adviser,
    pub(super) vanishing: Option<vanishing::Solver>,
    /// The results of [`Effort::Repeatable`], which one request often needs more than once.
    repeatable: HashMap<Position, Appraisal>,
}

impl Engines {
    /// `clock` returns the time in milliseconds. Only the engines that estimate have a deadline.
    pub fn new(clock: fn() -> f64) -> Self {
        Self {
            solver: Solver::new(),
            prover: None,
            ultimate: ultimate::Adviser::new(crate::ultimate::PAGE_BUDGET, clock),
            gomoku: gomoku::Adviser::new(crate::gomoku::PAGE_BUDGET, clock),
            vanishing: None,
            repeatable: HashMap::new(),
        }
    }

    /// Clears the caches of the solver and the prover. Whether a proof fits its budget then no
    /// longer depends on earlier requests, so the same `PuzzleSpec` always gives the same puzzle.
    pub fn forget_proofs(&mut self) {
        (self.solver, self.prover) = (Solver::new(), None);
        self.gomoku.forget_proofs();
        self.repeatable.clear();
    }

    /// Clears every cache that could change an estimate too. After this, the same searches give the
    /// same results, whatever was searched before.
    pub fn forget_everything(&mut self) {
        self.forget_proofs();
        self.ultimate.forget();
        self.gomoku.forget();
    }
}

#[cfg(test)]
impl Engines {
    /// Engines with no clock, whose estimates visit `effort` positions for a reply.
    pub fn with_effort(effort: u64) -> Self {
        Self::with_effort_and_clock(effort, || 0.0)
    }

    pub fn with_effort_and_clock(effort: u64, clock: fn() -> f64) -> Self {
        let (ultimate, gomoku) =
            (ultimate::Adviser::new(effort, clock), gomoku::Adviser::new(effort, clock));
        Self { ultimate, gomoku, ..Self::new(clock) }
    }

    /// How many positions the solver of the plain boards has visited.
    pub const fn visited(&self) -> u64 {
        self.solver.visited()
    }
}

/// Analysis of any position. Unlike [`Analyst`]'s own methods, these also accept finished games.
impl Position {
    pub fn analyst(&self) -> &dyn Analyst {
        match self {
            Self::Plain(position) => position,
            Self::Ultimate(position) => position,
            Self::Vanishing(position) => position,
            Self::Gomoku(position) => position,
        }
    }

    pub fn appraise(&self, engines: &mut Engines, effort: Effort) -> Appraisal {
        let value = match self.outcome() {
            None if effort == Effort::Repeatable => return self.appraise_once(engines),
            None => return self.analyst().appraise(engines, effort),
            Some(Outcome::Draw) => Value::Draw,
            Some(Outcome::Won(mark)) if mark == self.turn() => Value::Win(Some(0)),
            Some(Outcome::Won(_)) => Value::Loss(Some(0)),
        };
        Appraisal { value, values: Vec::new(), best_line: Vec::new() }
    }

    fn appraise_once(&self, engines: &mut Engines) -> Appraisal {
        if !engines.repeatable.contains_key(self) {
            let appraisal = self.analyst().appraise(engines, Effort::Repeatable);
            engines.repeatable.insert(*self, appraisal);
        }
        engines.repeatable[self].clone()
    }

    pub fn threats(&self, mark: Mark) -> Pattern {
        if self.is_over() { Pattern::default() } else { self.analyst().threats(mark) }
    }

    /// The legal moves that take a square on which the other side would win.
    pub fn blocks(&self) -> Vec<Square> {
        let mut squares = self.threats(self.turn().other()).squares;
        squares.retain(|&square| self.play(square).is_ok());
        squares
    }

    /// The threats that the mover has after the legal move `square`, if there are two or more.
    pub fn fork(&self, square: Square) -> Option<Pattern> {
        Some(self.after(square).threats(self.turn())).filter(|threats| threats.squares.len() > 1)
    }
}
