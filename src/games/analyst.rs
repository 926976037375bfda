//! What a game must know of its positions for the coach to teach it. Only the worker links this.

use super::ultimate::Adviser;
use super::{Aim, Ladder, Mark, Outcome, Pattern, Position, Reason, Recipe, Square, Theme, Value};
use crate::engine::{Level, Random, Solver};
use crate::ultimate::{PAGE_BUDGET, Prover};
use crate::vanishing;

/// A number of moves that sets no limit on a win.
pub const EVER: u8 = u8::MAX;

/// A game's judgement of one position, which must be unfinished.
///
/// Wherever `values` are passed in, they are what is known of this position's moves. They may
/// leave moves out.
pub trait Analyst {
    /// The move that `level` plays.
    fn reply(&self, engines: &mut Engines, level: Level, seed: u32) -> Option<Square>;

    /// What the position is worth, and its best move.
    fn appraise(&self, engines: &mut Engines, effort: Effort) -> Appraisal;

    /// What every move is worth, with all the effort that a player will wait for. `progress` hears
    /// what is known so far. `None` is a pause, after which the same call goes on.
    fn study(
        &self,
        engines: &mut Engines,
        _progress: &mut dyn FnMut(Vec<(Square, Value)>),
    ) -> Option<Appraisal> {
        Some(self.appraise(engines, Effort::EveryMove))
    }

    /// The value of every move, deeper than at the last call, however long that takes. It calls
    /// `pulse` every few seconds meanwhile. A solved game has nothing to add.
    fn deepen(&self, _engines: &mut Engines, _pulse: &mut dyn FnMut()) -> Option<Deepening> {
        None
    }

    /// Whether `mark` can force a win within `moves` more of its own, or `None` if the `budget` of
    /// positions runs out first. It takes what it spends from the budget.
    fn wins_within(
        &self,
        engines: &mut Engines,
        mark: Mark,
        moves: u8,
        budget: &mut u64,
    ) -> Option<bool>;

    /// Where `mark` would win with its next move, unless the other side takes the square first.
    fn threats(&self, mark: Mark) -> Pattern;

    /// The plainest true reason to play `square`, and what shows it on the board.
    fn explain(&self, square: Square, values: &[(Square, Value)]) -> (Reason, Pattern);

    /// Of moves that are equally good, the easiest to explain, which a person would play.
    fn plainest(&self, equals: &[Square], values: &[(Square, Value)]) -> Option<Square> {
        equals.iter().copied().min_by_key(|&square| self.explain(square, values).0)
    }

    /// The puzzles of this board, perhaps among those of its family.
    fn ladder(&self) -> &'static Ladder;

    /// Plays a casual game from here. Gives the moves that lead to each position of it that may be
    /// a puzzle of this kind.
    fn puzzle_candidates(&self, recipe: Recipe, random: &mut Random) -> Vec<Vec<Square>>;

    /// The theme of a true puzzle, given the `answers` that are proved to meet its aim.
    fn theme(&self, aim: Aim, answers: &[Square]) -> Option<Theme>;
}

/// How hard to look. A solved game proves the result at every effort, and spends the rest on
/// lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Little enough to spend on every position of a game.
    Glance,
    /// A glance that values every move, and not only the best.
    EveryMove,
    /// A closer look. Its result or estimate depends on the position alone, so a review and a
    /// second try always agree.
    Close,
    /// As long as a player will wait for a hint.
    Full,
}

/// What a position is worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub value: Value,
    /// The best move's value, and those of any others that were looked at.
    pub values: Vec<(Square, Value)>,
    /// The best move, and perhaps the play expected after it. If the value is proved, each of these
    /// moves keeps it. It is empty only if the game is over.
    pub best_line: Vec<Square>,
}

impl Appraisal {
    pub fn best_move(&self) -> Option<Square> {
        self.best_line.first().copied()
    }
}

/// What a search with no limit has found so far.
pub struct Deepening {
    pub appraisal: Appraisal,
    /// How many moves ahead it has looked, of both sides. It is `None` once all is proved.
    pub depth: Option<u8>,
}

/// What the analysts think with. Each part takes its memory when it is first used.
pub struct Engines {
    pub(super) solver: Solver,
    pub(super) prover: Option<Prover>,
    pub(super) adviser: Adviser,
    pub(super) vanishing: Option<vanishing::Solver>,
}

impl Engines {
    /// `clock` gives the time in milliseconds. Only estimates are ever cut short by it.
    pub fn new(clock: fn() -> f64) -> Self {
        Self {
            solver: Solver::new(),
            prover: None,
            adviser: Adviser::new(PAGE_BUDGET, clock),
            vanishing: None,
        }
    }

    /// Drops what earlier proofs have left behind. What fits a budget then depends only on the
    /// questions that follow, so the same order gives the same puzzle.
    pub fn forget_proofs(&mut self) {
        (self.solver, self.prover) = (Solver::new(), None);
    }
}

#[cfg(test)]
impl Engines {
    /// Engines with no clock, whose estimates visit `effort` positions for a reply.
    pub fn with_effort(effort: u64) -> Self {
        Self { adviser: Adviser::new(effort, || 0.0), ..Self::new(|| 0.0) }
    }

    /// How many positions the solver of the plain boards has visited.
    pub const fn visited(&self) -> u64 {
        self.solver.visited()
    }
}

/// The analyst's side of a position. Unlike [`Analyst`]'s own methods, these suit finished games.
impl Position {
    pub fn analyst(&self) -> &dyn Analyst {
        match self {
            Self::Plain(position) => position,
            Self::Ultimate(position) => position,
            Self::Vanishing(position) => position,
        }
    }

    pub fn appraise(&self, engines: &mut Engines, effort: Effort) -> Appraisal {
        let value = match self.outcome() {
            None => return self.analyst().appraise(engines, effort),
            Some(Outcome::Draw) => Value::Draw,
            Some(Outcome::Won(mark)) if mark == self.turn() => Value::Win(Some(0)),
            Some(Outcome::Won(_)) => Value::Loss(Some(0)),
        };
        Appraisal { value, values: Vec::new(), best_line: Vec::new() }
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

    /// The threats that the legal move `square` leaves, if there are two or more.
    pub fn fork(&self, square: Square) -> Option<Pattern> {
        Some(self.after(square).threats(self.turn())).filter(|threats| threats.squares.len() > 1)
    }
}
