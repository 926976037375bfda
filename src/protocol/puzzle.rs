//! Positions with a goal: puzzles, retries of mistakes and the steps of lessons.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Animation, Day, Msg};
use crate::games::{Aim, Game, Kind, Mark, Square, Theme};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Puzzle {
    pub start: Game,
    pub aim: Aim,
    pub theme: Option<Theme>,
}

impl Puzzle {
    /// The side that the player takes.
    pub fn player(&self) -> Mark {
        self.start.turn()
    }
}

/// Describes a puzzle for the worker to make. The same spec gives the same puzzle on every device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleSpec {
    Daily(Day),
    /// A puzzle from this step of the ladder, or from the nearest step that has the theme and
    /// board.
    Ladder {
        step: u8,
        theme: Option<Theme>,
        kind: Option<Kind>,
        seed: u32,
    },
    /// The player's first mistake in `games`, each of which comes with the side that they played.
    /// Positions that are already in `done` are skipped.
    Own {
        games: Vec<(Game, Mark)>,
        done: Vec<Game>,
    },
    /// The position at the end of this game, if it has exactly one fastest win or one saving move.
    Position(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Progress {
    Open,
    Solved,
    Failed,
}

/// The coach's answer to a move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub progress: Progress,
    /// Shows the defender's reply, why the move fails, or why it is right. It is never empty. While
    /// the puzzle is open, play continues from its last scene.
    pub animation: Animation,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Win,
    Block,
    Fork,
    StopFork,
    Opening,
    Exam,
    Misere,
    Four,
    Ultimate,
    Vanishing,
    Sending,
    Sacrifice,
    UltimateOpening,
    Five,
    OpenThree,
    DoubleThree,
    Chain,
}

impl Lesson {
    /// The course on Classic, which ends with the exam.
    pub const COURSE: &[Self] = Self::VARIANTS.split_at(Self::Misere as usize).0;
    /// The rules of the other boards.
    pub const BOARDS: &[Self] = &[Self::Misere, Self::Four, Self::Ultimate, Self::Vanishing];
    /// Ultimate's strategy.
    pub const STRATEGY: &[Self] = &[Self::Sending, Self::Sacrifice, Self::UltimateOpening];
    /// The course on five in a row.
    pub const FIVE: &[Self] = &[Self::Five, Self::OpenThree, Self::DoubleThree, Self::Chain];

    /// The lesson that teaches this board. Returns `None` for Classic, which has a whole course.
    pub const fn for_board(kind: Kind) -> Option<Self> {
        Some(match kind {
            Kind::Classic => return None,
            Kind::Misere => Self::Misere,
            Kind::Four | Kind::Five | Kind::Six => Self::Four,
            Kind::Ultimate => Self::Ultimate,
            Kind::Vanishing => Self::Vanishing,
            Kind::Gomoku => Self::Five,
        })
    }
}

/// The content of a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonContent {
    /// The animation that introduces the lesson's idea.
    pub idea: Animation,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub puzzle: Puzzle,
    /// What to do, in one short line that says which side the player is.
    pub goal: Msg,
    /// The evidence that its answer is right, for steps where that is not obvious.
    pub basis: Option<Basis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    Proved,
    /// A deep search rates every right move at least this many percentage points above every wrong
    /// one.
    Margin(u8),
}

/// A puzzle on a worksheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// The only right move.
    pub answer: Square,
}
