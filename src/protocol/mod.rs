//! What the page and the worker say to each other. Everything here is plain data.
//!
//! The worker sends advice finished: a [`Scene`] holds what to draw and the [`Msg`]s to say, so
//! the page needs no strategy of its own.

mod advice;
mod day;
mod message;
mod puzzle;
mod request;
mod scene;

pub use advice::{Hint, Note, Review, Values};
pub use day::Day;
pub(crate) use message::messages;
pub use message::{Arg, Msg};
pub use puzzle::{Basis, Course, Exercise, Judgement, Lesson, Progress, Puzzle, PuzzleSpec, Step};
pub use request::{Answer, Report, Request};
pub use scene::{Animation, Pointer, Scene};

pub use crate::games::{Aim, Theme, Value};
