//! The engine, with the effort and the time that the page allows it.

use super::Stage;
use crate::coach::values::value_of;
use crate::engine::{Level, seeded};
use crate::games::{self, Outcome, flat};
use crate::protocol::{Value, Values};
use crate::ultimate::{self, Analysis, Budget, DISTANCE_SHARE, Engine, Inquiry, Position, Square};

/// A slow device stops short of its effort after this long. That leaves a second for starting a
/// worker and for drawing, so that a reply comes within three.
const PATIENCE_MS: f64 = 1800.0;

/// The first values of a study take one part in so many of the effort.
const FIRST_LOOK: u64 = 20;
/// The rest come in this many spells. A player often moves on before they are done, and only
/// between two spells can the worker hear of it.
const SPELLS: u64 = 16;

pub struct Adviser {
    engine: Engine,
    /// How many positions one reply may visit.
    effort: u64,
    /// The time in milliseconds.
    clock: fn() -> f64,
    /// Values that are between two spells. Any other thinking drops them.
    paused: Option<Paused>,
}

struct Paused {
    position: Position,
    inquiry: Inquiry,
    effort_left: u64,
}

/// What a position is worth to the side to move, and the play expected from it.
#[derive(Clone, Debug)]
pub struct Outlook {
    pub value: Value,
    /// Empty only if the game is over.
    pub line: Vec<Square>,
}

impl Adviser {
    pub fn new(effort: u64, clock: fn() -> f64) -> Self {
        Self { engine: Engine::new(), effort, clock, paused: None }
    }

    /// The computer's move, unless the game is over.
    pub fn reply(&mut self, stage: &Stage, level: Level, seed: u32) -> Option<games::Square> {
        let random = &mut seeded(seed.into());
        self.think(self.effort, |engine, budget| {
            engine.pick(&stage.position, level, budget, random)
        })
        .map(flat)
    }

    /// One spell of work on the value of every move, and after the last spell the values.
    /// `progress` hears a first look.
    pub fn values(&mut self, stage: &Stage, progress: &mut dyn FnMut(Values)) -> Option<Values> {
        let position = stage.position;
        let Some(mut work) = self.paused.take().filter(|it| it.position == position) else {
            if position.is_over() {
                return Some(Values::default());
            }
            progress(self.weigh(&position, FIRST_LOOK));
            let inquiry = self.engine.inquire(&position);
            self.paused = Some(Paused { position, inquiry, effort_left: self.effort });
            return None;
        };
        let spell = self.effort.div_ceil(SPELLS);
        if work.effort_left > self.effort / DISTANCE_SHARE
            && self.think(spell, |engine, budget| engine.pursue(&mut work.inquiry, budget))
        {
            self.paused = Some(Paused { effort_left: work.effort_left - spell, ..work });
            return None;
        }
        let Paused { inquiry, effort_left, .. } = work;
        Some(values_of(self.think(effort_left, |engine, budget| engine.conclude(inquiry, budget))))
    }

    /// The value of every move, the best first, for one part in `parts` of the effort.
    pub(super) fn weigh(&mut self, position: &Position, parts: u64) -> Values {
        values_of(
            self.think(self.effort / parts, |engine, budget| engine.analyse(position, budget)),
        )
    }

    /// The outlook, for one part in `parts` of the effort.
    pub(super) fn outlook(&mut self, position: &Position, parts: u64) -> Outlook {
        match self.think(self.effort / parts, |engine, budget| engine.evaluate(position, budget)) {
            Some(found) => Outlook { value: told(found.value), line: found.line },
            None if position.outcome() == Some(Outcome::Draw) => {
                Outlook { value: Value::Draw, line: Vec::new() }
            }
            None => Outlook { value: Value::Loss(Some(0)), line: Vec::new() },
        }
    }

    fn think<T>(&mut self, effort: u64, work: impl FnOnce(&mut Engine, &mut Budget) -> T) -> T {
        self.paused = None;
        let clock = self.clock;
        let deadline = clock() + PATIENCE_MS * effort as f64 / self.effort as f64;
        let mut is_late = || clock() > deadline;
        work(&mut self.engine, &mut Budget::new(effort).or_until(&mut is_late))
    }
}

fn values_of(analysis: Analysis) -> Values {
    Values {
        each: analysis.moves.into_iter().map(|(square, it)| (flat(square), told(it))).collect(),
        best_line: analysis.line.into_iter().map(flat).collect(),
    }
}

fn told(value: ultimate::Value) -> Value {
    match value {
        ultimate::Value::Proved(verdict) => value_of(verdict),
        ultimate::Value::Chance(percent) => Value::Chance(percent),
    }
}

/// What the same position is worth to the other side.
pub const fn opposite(value: Value) -> Value {
    match value {
        Value::Win(moves) => Value::Loss(moves),
        Value::Loss(moves) => Value::Win(moves),
        Value::Chance(percent) => Value::Chance(100 - percent),
        Value::Draw | Value::Unknown => value,
    }
}

/// The expected share of the points, in percent.
pub const fn share(value: Value) -> u8 {
    match value {
        Value::Win(_) => 100,
        Value::Loss(_) => 0,
        Value::Chance(percent) => percent,
        Value::Draw | Value::Unknown => 50,
    }
}
