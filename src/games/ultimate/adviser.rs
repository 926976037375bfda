//! Runs Ultimate's engine within the page's limits on work and time.

use super::from_ultimate;
use crate::engine::{Budget, Level, seeded};
use crate::games::limits::Limits;
use crate::games::{self, Appraisal, Deepening, Effort, Value};
use crate::ultimate::{
    self, Analysis, DISTANCE_DIVISOR, Engine, PartialAnalysis, Position, Square,
};

/// The deadline for a full search, in case a slow device cannot finish its budget. It leaves about
/// a second for starting the worker and rendering, so that a reply appears within three seconds.
const TIME_LIMIT_MS: f64 = 1800.0;

// The budgets of the smaller searches are a reply's budget divided by these.
const QUICK_DIVISOR: u64 = 50;
const REPEATABLE_DIVISOR: u64 = 16;
const FIRST_VALUES_DIVISOR: u64 = 20;

/// A study is split into this many slices. The player often moves on before it is done, and the
/// worker can receive a new request only between two slices.
const SLICES: u64 = 16;

pub struct Adviser {
    /// Created on first use, and then kept so that its transposition table is reused.
    engine: Option<Engine>,
    limits: Limits,
    /// A study that is paused between two slices. Any other use of the engine discards it.
    paused: Option<Paused>,
    /// The search that the next call of [`deepen`](Self::deepen) continues.
    deep: Option<(Position, PartialAnalysis)>,
}

struct Paused {
    position: Position,
    partial: PartialAnalysis,
    effort_left: u64,
}

impl Adviser {
    pub const fn new(effort: u64, clock: fn() -> f64) -> Self {
        let limits = Limits { effort, time_ms: TIME_LIMIT_MS, clock };
        Self { engine: None, limits, paused: None, deep: None }
    }

    pub fn reply(&mut self, position: &Position, level: Level, seed: u32) -> Option<Square> {
        let random = &mut seeded(seed.into());
        self.search(self.limits.effort, |engine, budget| {
            engine.pick(position, level, budget, random)
        })
    }

    /// Drops the transposition table, and any work that depends on it.
    pub fn forget(&mut self) {
        *self = Self::new(self.limits.effort, self.limits.clock);
    }

    pub fn appraise(&mut self, position: &Position, effort: Effort) -> Appraisal {
        let evaluate = |engine: &mut Engine, budget: &mut Budget| engine.evaluate(position, budget);
        let quick = &mut Budget::new(self.limits.effort / QUICK_DIVISOR);
        let found = match effort {
            Effort::EveryMove => return appraisal(self.engine().analyse(position, quick)),
            Effort::Quick => evaluate(self.engine(), quick),
            Effort::Full => self.search(self.limits.effort, evaluate),
            Effort::Repeatable => evaluate(
                &mut Engine::small(),
                &mut Budget::new(self.limits.effort / REPEATABLE_DIVISOR),
            ),
        };
        appraisal(found.map_or_else(Analysis::default, |found| Analysis {
            moves: vec![(found.line[0], found.value)],
            line: found.line,
        }))
    }

    /// Does one slice of the work of evaluating every move. Returns `None` until the last slice is
    /// done. The first call passes rough values to `progress`.
    pub fn study(
        &mut self,
        position: &Position,
        progress: &mut dyn FnMut(Vec<(games::Square, Value)>),
    ) -> Option<Appraisal> {
        let Some(mut work) = self.paused.take().filter(|it| it.position == *position) else {
            let effort = self.limits.effort / FIRST_VALUES_DIVISOR;
            let first = self.search(effort, |engine, budget| engine.analyse(position, budget));
            progress(appraisal(first).values);
            let partial = self.engine().start_analysis(position);
            self.paused =
                Some(Paused { position: *position, partial, effort_left: self.limits.effort });
            return None;
        };
        let slice = self.limits.effort.div_ceil(SLICES);
        if work.effort_left > self.limits.effort / DISTANCE_DIVISOR
            && self
                .search(slice, |engine, budget| engine.continue_analysis(&mut work.partial, budget))
        {
            self.paused = Some(Paused { effort_left: work.effort_left - slice, ..work });
            return None;
        }
        let Paused { partial, effort_left, .. } = work;
        Some(appraisal(
            self.search(effort_left, |engine, budget| engine.finish_analysis(partial, budget)),
        ))
    }

    /// The first call for a position searches as deep as a reply's budget allows, and each later
    /// call goes one ply deeper. A ply cannot be split into slices, because the transposition table
    /// is too small to keep the results of a long search that is interrupted.
    pub fn deepen(&mut self, position: &Position, heartbeat: &mut dyn FnMut()) -> Deepening {
        let engine = self.engine.get_or_insert_default();
        let known = self.deep.take().filter(|(known, _)| known == position);
        let is_new = known.is_none();
        let mut partial =
            known.map_or_else(|| engine.start_analysis(position), |(_, partial)| partial);
        if is_new {
            self.search(self.limits.effort, |engine, budget| {
                engine.continue_analysis(&mut partial, budget)
            });
        } else {
            self.limits.untimed(u64::MAX, heartbeat, |budget| {
                engine.deepen_analysis(&mut partial, budget)
            });
        }
        let found = self.search(self.limits.effort / DISTANCE_DIVISOR, |engine, budget| {
            engine.finish_analysis(partial.clone(), budget)
        });
        let depth = partial.depth_reached();
        self.deep = Some((*position, partial));
        Deepening { appraisal: appraisal(found), depth }
    }

    /// The engine, for a search that is not the next slice of a paused study.
    fn engine(&mut self) -> &mut Engine {
        self.paused = None;
        self.engine.get_or_insert_default()
    }

    /// Runs `work` with a budget of `effort` positions and a deadline in proportion to it.
    fn search<T>(&mut self, effort: u64, work: impl FnOnce(&mut Engine, &mut Budget) -> T) -> T {
        self.limits.timed(effort, |budget| work(self.engine(), budget))
    }
}

fn appraisal(Analysis { moves, mut line }: Analysis) -> Appraisal {
    let convert = |value| match value {
        ultimate::Value::Proved(verdict) => verdict.into(),
        ultimate::Value::Chance(percent) => Value::Chance(percent),
    };
    let values: Vec<_> =
        moves.into_iter().map(|(square, it)| (from_ultimate(square), convert(it))).collect();
    let value = values.first().map_or(Value::Unknown, |best| best.1);
    // For a proved result with no distance, only the first move is reliable. The rest of the line
    // is whatever the transposition table happens to hold.
    if matches!(value, Value::Win(None) | Value::Draw | Value::Loss(None)) {
        line.truncate(1);
    }
    Appraisal { value, values, best_line: line.into_iter().map(from_ultimate).collect() }
}
