//! The page's [`State`], what changes it, and the [`View`] that follows from it.
//!
//! Nothing here reads a clock, rolls a die or does I/O. The time and a seed come with each action,
//! as a [`Moment`]. What the state needs worked out it names as a request, and whatever else it
//! wants done it lists as [`Effect`]s.

mod action;
mod activity;
mod history;
mod import;
mod keypad;
mod language;
mod link;
mod navigation;
pub mod records;
mod reducer;
pub mod say;
mod setup;
mod state;
pub mod typed;
pub mod view;
mod work;

pub use action::{Action, Alarm, Effect, Event, Intent, Moment, Sharing, Sound, Step};
pub use activity::{
    Activity, Attempt, Learning, Line, Play, Puzzling, Slot, Stage, Study, id_of_link,
};
pub use import::OldSave;
pub use language::Language;
pub use link::{Link, Target};
pub use navigation::{Place, Sheet};
pub use setup::{Opponent, Setup};
pub use state::{Desk, State};
pub use view::View;
