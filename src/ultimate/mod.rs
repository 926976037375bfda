//! Ultimate noughts and crosses: nine small boards that make one big one.
//!
//! The cell just played names the small board in which the other side must play. A small board
//! that is won or full is closed, and being sent to one gives a free choice. Three won boards in a
//! line win. A drawn board is nobody's, and when all are closed with no line the game is a draw.
//!
//! [`Position`] has the rules, and [`Engine`] plays by them.
//!
//! ```
//! use noughts_and_crosses::ultimate::{IllegalMove, Position, Square};
//!
//! let square = |number| Square::new(number).unwrap();
//! // The top right cell of the middle board sends O to the top right board.
//! let position = Position::new().play(square(53))?;
//! assert_eq!(position.forced_board(), Some(3));
//! assert_eq!(position.legal_moves().count(), 9);
//! assert_eq!(position.play(square(11)), Err(IllegalMove::WrongBoard(3)));
//! # Ok::<(), IllegalMove>(())
//! ```

mod engine;
pub(crate) mod grid;
mod position;
#[cfg(all(test, feature = "coach"))]
pub(crate) mod reference;
mod square;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use engine::tuning;
pub(crate) use engine::{Analysis, DISTANCE_DIVISOR, MOST_MOVES, PartialAnalysis, Prover, Value};
pub use engine::{Engine, PAGE_BUDGET};
pub use position::{IllegalMove, Position};
pub use square::Square;
