//! Positions with a goal: puzzles, second tries and the steps of lessons.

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

/// A puzzle to be made. The same order gives the same puzzle on every device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleSpec {
    Daily(Day),
    /// One as near to this step of the ladder as the theme or the board allows.
    Ladder {
        step: u8,
        theme: Option<Theme>,
        kind: Option<Kind>,
        seed: u32,
    },
    /// The first mistake of the given side in `games` that is not the start of one in `done`.
    Own {
        games: Vec<(Game, Mark)>,
        done: Vec<Game>,
    },
    /// The position at the end of this game, if exactly one move wins soonest or saves it.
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
    /// The defender's reply, the refutation or the praise. It is never empty, and while the
    /// puzzle is open, play goes on from its last scene.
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
}

impl Lesson {
    /// The course on Classic, which ends with the exam.
    pub const COURSE: &[Self] = Self::VARIANTS.split_at(Self::Misere as usize).0;
    /// The rules of the other boards.
    pub const BOARDS: &[Self] = &[Self::Misere, Self::Four, Self::Ultimate, Self::Vanishing];
    /// Ultimate's strategy.
    pub const STRATEGY: &[Self] = Self::VARIANTS.split_at(Self::Sending as usize).1;

    /// The lesson that teaches this board. Classic has several, and so gives none.
    pub const fn for_board(kind: Kind) -> Option<Self> {
        Some(match kind {
            Kind::Classic => return None,
            Kind::Misere => Self::Misere,
            Kind::Four | Kind::Five | Kind::Six => Self::Four,
            Kind::Ultimate => Self::Ultimate,
            Kind::Vanishing => Self::Vanishing,
        })
    }
}

/// The content of a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    /// The moving picture that shows its idea.
    pub idea: Animation,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub puzzle: Puzzle,
    /// What to do, in one short line that says which side the player is.
    pub goal: Msg,
    /// Why its answer is right, where that could be in doubt.
    pub basis: Option<Basis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    Proved,
    /// In a deep search, each right move is at least so many points in 100 above each wrong one.
    Margin(u8),
}

/// A puzzle on a worksheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// The only right move.
    pub answer: Square,
}
