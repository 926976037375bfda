//! Five in a row, also called freestyle gomoku.
//!
//! The board is 15×15 and X moves first. Five or more marks in a row, across, down or diagonally,
//! win. A full board is a draw.
//!
//! [`Position`] has the rules, and [`Engine`] plays by them.
//!
//! ```
//! use noughts_and_crosses::gomoku::Position;
//! use noughts_and_crosses::rules::{Mark, Outcome};
//!
//! let mut position = Position::new();
//! for name in "h8 h9 i8 i9 j8 j9 k8 k9 l8".split(' ') {
//!     position = position.play(name.parse()?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;
mod position;
#[cfg(test)]
pub(crate) mod reference;
mod square;
mod squares;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use engine::tuning;
pub(crate) use engine::{Analysis, Prover, Value};
pub use engine::{Engine, PAGE_BUDGET};
pub use position::{IllegalMove, Position};
pub use square::{ParseSquareError, SIZE, Square};
