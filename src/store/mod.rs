//! The page's [`State`], the [`Action`]s that change it, and the formats that carry it.
//!
//! Nothing here reads a clock, rolls a die or does I/O. What the state needs worked out it names
//! as a [`Task`], and the result comes back in an action.

mod action;
mod attempt;
mod coaching;
mod link;
mod message;
mod record;
mod reducer;
mod save;
mod session;
mod settings;
mod state;
mod status;
mod task;
#[cfg(test)]
mod tests;
mod typed;

pub use action::Action;
pub use attempt::{Source, Stage};
pub use message::Notice;
pub use record::{Finish, Record};
pub use save::{Save, SaveError};
pub use session::Session;
pub use settings::{Keyword, Opponent, Settings};
pub use state::{Phase, State, Table};
pub use task::{Answer, Task};
