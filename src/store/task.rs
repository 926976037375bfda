//! Work that the state is waiting for. It can be done on the page or sent to the worker.

use serde::{Deserialize, Serialize};

use crate::coach::{Puzzle, Recipe};
use crate::engine::{Analysis, Goal, Level, Solver, seeded};
use crate::rules::{Position, Square, Variant};

/// A request. Its answer is delivered with it, and dropped if the state no longer asks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose the computer's move.
    Reply(Position, Level),
    /// Find the best defence to a move in a puzzle.
    Defend(Position),
    /// Analyse a position for the coach.
    Analyse(Position, Goal),
    MakePuzzle(Recipe),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Option<Square>),
    /// What is proved so far. More answers will follow.
    Progress(Analysis),
    Analysis(Analysis),
    Puzzle(Option<Puzzle>),
}

impl Task {
    /// Whether its answer puts a mark on the board.
    pub const fn makes_a_move(&self) -> bool {
        matches!(self, Self::Reply(..) | Self::Defend(_))
    }

    /// Whether it could take long enough to freeze the page.
    pub fn is_heavy(&self) -> bool {
        let rules = match self {
            Self::Reply(_, level) if !level.searches() => return false,
            Self::Reply(position, _) | Self::Defend(position) | Self::Analyse(position, _) => {
                position.rules()
            }
            Self::MakePuzzle(recipe) => recipe.variant.rules(),
        };
        rules.area() > Variant::Classic.rules().area()
    }

    /// How many budgets it may spend. Finding a puzzle is a matter of luck, so that gets several.
    pub const fn budgets(&self) -> u32 {
        if matches!(self, Self::MakePuzzle(_)) { 4 } else { 1 }
    }

    /// Does the work. Each task starts from a cold table, so that its answer repeats.
    pub fn run(self, seed: u64, budget: u64, progress: &mut dyn FnMut(Answer)) -> Answer {
        let mut solver = Solver::new();
        match self {
            Self::Reply(position, level) => {
                Answer::Move(level.pick(&position, &mut solver, budget, &mut seeded(seed)))
            }
            Self::Defend(position) => {
                Answer::Analysis(solver.pursue(&position, Goal::Best, budget, &mut |_| ()))
            }
            Self::Analyse(position, goal) => {
                let mut report = |so_far: &Analysis| {
                    if goal == Goal::Every {
                        progress(Answer::Progress(so_far.clone()));
                    }
                };
                Answer::Analysis(solver.pursue(&position, goal, budget, &mut report))
            }

            Self::MakePuzzle(recipe) => {
                Answer::Puzzle(recipe.make(budget * u64::from(self.budgets())))
            }
        }
    }
}
