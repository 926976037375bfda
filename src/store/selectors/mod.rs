//! Methods of `State` that work facts out from it. What the facts look like is up to the components.

mod board;
mod history;
mod link;
mod moves;
mod puzzles;
mod requests;
mod score;
mod status;
mod suggestions;
mod turn;

pub use board::{Destination, Phase, SmallBoard, TileState};
pub use moves::{Move, Verdict};
pub use puzzles::{LessonProgress, ThemeRecord};
pub use score::{Score, Seat};
pub use status::{Mood, Status};
pub use suggestions::{Suggestion, Suggestions};
