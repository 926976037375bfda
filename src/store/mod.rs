//! The page's [`State`], the reducer that changes it, and the selectors that read from it.
//!
//! The state is split by feature. Each feature's folder has its state, whose fields are private,
//! its intents, its reducer and its selectors. `reducer/` routes each action to a feature, and is
//! the only place where one feature affects another. `selectors/` combines several features into
//! what the screen shows. To follow a move and its reply, read `game/turn.rs`.
//!
//! Nothing here reads a clock, draws a random number or does I/O. The time and a seed come with
//! each action, as a [`Moment`]. The hooks watch the state, and do whatever it is waiting for.

// The root.
mod action;
mod activity;
mod reducer;
pub mod selectors;
mod state;

// The features.
pub mod board;
pub mod friends;
pub mod game;
pub mod history;
pub mod lesson;
pub mod navigation;
pub mod players;
pub mod puzzle;
pub mod settings;
pub mod sharing;
pub mod study;

// What several features use.
mod attempt;
pub mod common;
mod milestone;
mod move_list;
mod report;
pub mod say;
mod session;
mod suggestion;
pub mod typed;

pub use action::{Action, Event, Intent, Moment, PositionIntent};
pub use attempt::{Attempt, Stage};
pub use milestone::Milestone;
pub use move_list::{Move, MoveList};
pub use navigation::{Activity, Dialog, Page};
pub use reducer::Startup;
pub use session::{SavedActivity, Session};
pub use settings::Language;
pub use state::State;
pub use suggestion::{Suggestion, Suggestions};
