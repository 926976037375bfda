//! Vanishing noughts and crosses, also known as infinite tic-tac-toe.
//!
//! On 3×3, each side has at most three marks. A fourth takes that side's oldest away, so the oldest
//! is no part of a new line, and its square cannot be played on that move. Three in a row wins.
//! With no line after [`MOVE_LIMIT`] moves in all, the game is a draw.
//!
//! [`Position`] has the rules, and [`Solver`] knows the exact value of every move. The squares are
//! those of the classic board.
//!
//! ```
//! use noughts_and_crosses::engine::Verdict;
//! use noughts_and_crosses::rules::Variant;
//! use noughts_and_crosses::vanishing::{IllegalMove, Position, Solver};
//!
//! let square = |number| Variant::Classic.rules().square(number).unwrap();
//! let mut position = Position::new();
//! assert_eq!(Solver::new().verdict(&position, square(2))?, Verdict::Win(Some(7)));
//!
//! for number in [1, 5, 2, 3, 7, 4] {
//!     position = position.play(square(number))?;
//! }
//! // X has three marks, so its next move takes the first one away.
//! assert_eq!(position.play(square(1)), Err(IllegalMove::Fading(square(1))));
//! assert_eq!(position.play(square(6))?.mark_at(square(1)), None);
//! # Ok::<(), IllegalMove>(())
//! ```

mod level;
mod marks;
mod position;
#[cfg(test)]
pub(crate) mod reference;
mod solver;
#[cfg(test)]
mod tests;

pub use position::{IllegalMove, MOVE_LIMIT, Position};
pub use solver::Solver;
