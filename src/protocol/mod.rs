//! The messages between the page and the worker. Everything here is plain data.
//!
//! The worker sends advice ready to display: a [`Scene`] holds what to draw and the [`Msg`]s to
//! show, so the page needs no knowledge of strategy.

mod advice;
mod day;
mod message;
mod puzzle;
mod request;
mod scene;

pub use advice::{Hint, Note, NoteKind, Review, Values};
pub use day::Day;
pub(crate) use message::messages;
pub use message::{Arg, Msg};
pub use puzzle::{
    Basis, Exercise, Judgement, Lesson, LessonContent, Progress, Puzzle, PuzzleSpec, Step,
};
pub use request::{Answer, Report, Request};
pub use scene::{Animation, Pointer, Scene};

pub use crate::games::{Aim, Theme, Value};
