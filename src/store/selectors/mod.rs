//! Methods of `State` that work facts out from it. What the facts look like is up to the components.

mod board;
mod character;
mod history;
mod link;
mod live;
mod moves;
mod position;
mod progress;
mod puzzles;
mod report;
mod requests;
mod score;
mod status;
mod study;
mod suggestions;
mod turn;

pub use board::{Destination, Phase, SmallBoard, TileState};
pub use character::Feeling;
pub use moves::{Move, Verdict};
pub use progress::NextStep;
pub use puzzles::{LessonProgress, ThemeRecord};
pub use score::{Score, Seat};
pub use status::{Mood, Status};
pub use study::{BestLine, Branch, Grade};
pub use suggestions::{Suggestion, Suggestions};
