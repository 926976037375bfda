//! Runs the engine of five in a row within the page's limits on work and time.

use super::from_gomoku;
use crate::engine::{Budget, Level, seeded};
use crate::games::limits::Limits;
use crate::games::{Appraisal, Deepening, Effort, Value};
use crate::gomoku::{self, Analysis, Engine, Position, Prover, Square};

/// The deadline for a full search. It leaves time to render, so that a reply appears within two
/// seconds.
const TIME_LIMIT_MS: f64 = 1600.0;

// The budgets of the smaller searches are a reply's budget divided by these.
const QUICK_DIVISOR: u64 = 100;
const FIRST_VALUES_DIVISOR: u64 = 25;
const REPEATABLE_DIVISOR: u64 = 20;

/// How many moves get a value. Two hundred numbers could be neither worked out nor read.
const MOVES_VALUED: usize = 5;

pub struct Adviser {
    /// Each is created on first use, and then kept so that its table is reused.
    engine: Option<Engine>,
    prover: Option<Prover>,
    limits: Limits,
    /// The position of the last call of [`deepen`](Self::deepen), and that call's budget.
    deep: Option<(Position, u64)>,
}

impl Adviser {
    pub const fn new(effort: u64, clock: fn() -> f64) -> Self {
        let limits = Limits { effort, time_ms: TIME_LIMIT_MS, clock };
        Self { engine: None, prover: None, limits, deep: None }
    }

    pub fn forget_proofs(&mut self) {
        self.prover = None;
    }

    pub fn forget(&mut self) {
        (self.engine, self.deep) = (None, None);
    }

    pub fn reply(&mut self, position: &Position, level: Level, seed: u32) -> Option<Square> {
        let (engine, random) = (self.engine.get_or_insert_default(), &mut seeded(seed.into()));
        self.limits.timed(self.limits.effort, |budget| engine.pick(position, level, budget, random))
    }

    pub fn appraise(&mut self, position: &Position, effort: Effort) -> Appraisal {
        let limits = self.limits;
        let part = |divisor: u64| Budget::new(limits.effort / divisor);
        let mut analyse = |count, budget: &mut Budget| {
            best_moves(self.engine.get_or_insert_default(), position, count, budget)
        };
        appraisal(match effort {
            Effort::Quick => analyse(1, &mut part(QUICK_DIVISOR)),
            Effort::EveryMove => analyse(MOVES_VALUED, &mut part(FIRST_VALUES_DIVISOR)),
            Effort::Repeatable => {
                best_moves(&mut Engine::small(), position, 1, &mut part(REPEATABLE_DIVISOR))
            }
            Effort::Full => limits.timed(limits.effort, |budget| analyse(1, budget)),
        })
    }

    /// The best few moves, with a reply's effort.
    pub fn study(&mut self, position: &Position) -> Appraisal {
        let engine = self.engine.get_or_insert_default();
        let analyse = |budget: &mut Budget| best_moves(engine, position, MOVES_VALUED, budget);
        appraisal(self.limits.timed(self.limits.effort, analyse))
    }

    /// Each call for a position has twice the budget of the one before.
    pub fn deepen(&mut self, position: &Position, heartbeat: &mut dyn FnMut()) -> Deepening {
        let last = self.deep.filter(|(known, _)| known == position);
        let effort = last.map_or(self.limits.effort, |(_, effort)| effort).saturating_mul(2);
        self.deep = Some((*position, effort));
        let engine = self.engine.get_or_insert_default();
        let found = self
            .limits
            .untimed(effort, heartbeat, |it| best_moves(engine, position, MOVES_VALUED, it));
        let (depth, appraisal) = (found.depth, appraisal(found));
        let is_settled = appraisal.values.iter().all(|(_, value)| value.is_proved());
        Deepening { appraisal, depth: (!is_settled).then_some(depth) }
    }

    /// Runs `work` with the prover, and subtracts the positions that it visits from `budget`.
    pub fn prove<T>(
        &mut self,
        budget: &mut u64,
        work: impl FnOnce(&mut Prover, &mut Budget) -> T,
    ) -> T {
        let allowance = &mut Budget::new(*budget);
        let result = work(self.prover.get_or_insert_with(Prover::new), allowance);
        *budget = allowance.left();
        result
    }
}

/// The engine's analysis. On an empty board its values for the middle squares differ only by noise,
/// so the advice is the very middle, where players expect to start.
fn best_moves(
    engine: &mut Engine,
    position: &Position,
    count: usize,
    budget: &mut Budget,
) -> Analysis {
    if position.moves_played() > 0 {
        return engine.analyse(position, count, budget);
    }
    let mut found = engine.analyse(&position.after(Square::CENTRE), 1, budget);
    for (square, value, line) in &mut found.moves {
        // Thinking longer might one day prove the reply to be lost.
        let reply = if let gomoku::Value::Chance(percent) = *value { percent } else { 1 };
        *value = gomoku::Value::Chance(100 - reply);
        *square = Square::CENTRE;
        line.insert(0, Square::CENTRE);
    }
    found
}

fn appraisal(Analysis { moves, .. }: Analysis) -> Appraisal {
    let convert = |value| match value {
        gomoku::Value::Proved(verdict) => verdict.into(),
        gomoku::Value::Chance(percent) => Value::Chance(percent),
    };
    let values = Vec::from_iter(moves.iter().map(|it| (from_gomoku(it.0), convert(it.1))));
    let best_line =
        moves.into_iter().take(1).flat_map(|(.., line)| line).map(from_gomoku).collect();
    Appraisal { value: values.first().map_or(Value::Unknown, |best| best.1), values, best_line }
}
