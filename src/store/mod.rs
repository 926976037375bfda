//! The page's [`State`], the reducer that changes it, and the selectors that read facts from it.
//!
//! Nothing here reads a clock, rolls a die or does I/O. The time and a seed come with each action,
//! as a [`Moment`]. The hooks watch the state, and do whatever it is waiting for.

mod action;
mod cues;
mod device;
mod filter;
mod input;
mod language;
mod link;
pub mod live;
mod milestone;
mod navigation;
mod notices;
mod reducer;
pub mod say;
pub mod selectors;
mod session;
mod setup;
mod showing;
mod state;
mod timers;
mod trash;
pub mod typed;
mod work;

pub use crate::records::{MatchScore, Name, Names, Opponent, Pair, Setup, Turns};
pub use action::{Action, Direction, Event, Intent, Moment, Sharing};
pub use cues::{BackupScope, Cue, Share, Sound};
pub use device::Device;
pub use filter::{Ending, Filter, Rival};
pub use language::Language;
pub use link::{Link, Target};
pub use milestone::Milestone;
pub use navigation::{Dialog, ListPlace, Page};
pub use reducer::OldSave;
pub use session::{
    Activity, Attempt, Editor, LessonRun, MoveList, Play, PuzzleRun, Session, Slot, Stage, Study,
};
pub use setup::Choice;
pub use state::State;
pub use timers::{Alarm, Timer};
