//! The game itself: boards, squares, marks, positions and outcomes.
//!
//! ```
//! use noughts_and_crosses::rules::{Mark, Outcome, Position, Variant};
//!
//! let rules = Variant::Classic.rules();
//! let mut position = Position::new(rules);
//! for number in [1, 4, 2, 5, 3] {
//!     position = position.play(rules.square(number)?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
//! # Ok::<(), noughts_and_crosses::rules::IllegalMove>(())
//! ```

mod board;
mod notation;
mod position;
mod square;
#[cfg(test)]
mod tests;
mod unchecked;
mod variant;

pub use board::Rules;
pub use notation::ParsePositionError;
pub use position::{IllegalMove, Mark, Outcome, Position};
pub use square::Square;
pub(crate) use square::Squares;
pub use variant::Variant;
