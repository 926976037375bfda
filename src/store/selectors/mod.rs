//! Selectors that combine several features into what the screen shows. One that needs only one
//! feature is in that feature's folder.

mod board;
mod controls;
mod friends;
mod position;
mod requests;
mod sharing;
mod speech;
mod status;

pub use board::{Destination, Phase, SmallBoard, TileState};
pub use board::{coach_lines, phase, small_boards, tab_stop, tiles};
pub use controls::{accepts, branches, can_redo, can_undo, section, suggestions};
pub use friends::{title, waiting_count, waiting_friend};
pub use position::{caption, position_in_words};
pub use requests::{hint, request};
pub use sharing::{share_formats, share_text, shared};
pub use speech::{Speech, speech};
pub use status::{Status, Tone, status};
