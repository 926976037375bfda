//! The coach on Ultimate. It says "wins" only of proofs, and calls everything else a guess.
//!
//! Replies, hints, values and reviews come from the engine, through `adviser`. Puzzles and the
//! lesson rest on `proof` alone, so they are the same on every device.

mod adviser;
mod hint;
mod judge;
mod lesson;
mod proof;
mod puzzles;
mod review;
pub mod say;
mod stage;
mod tactics;
#[cfg(test)]
mod tests;

pub use adviser::Adviser;
pub use hint::hint;
pub use judge::{judge, puzzle_hint, solution};
pub use lesson::lesson;
pub use puzzles::{check, first_mistake, make};
pub use review::review;
pub use stage::Stage;
