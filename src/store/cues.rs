//! Things for the browser to do once: a sound, a link to share, a copy to save, and so on.

use super::Link;
use crate::games::{Game, Mark};
use crate::protocol::Msg;
use crate::records::GameResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Mark(Mark),
    Ending(GameResult),
    Milestone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// The lines that go above the link.
    pub text: Vec<Msg>,
    pub link: Link,
    /// Whether to skip the share sheet, and go straight to the clipboard.
    pub only_copy: bool,
}

/// Whose records a copy holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupScope {
    Player,
    Everyone,
}

/// The last of one kind of thing to do, and its number. `use_cue` depends on both, so it runs once
/// for each, even for two equal ones in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue<T> {
    number: u32,
    value: Option<T>,
}

impl<T> Default for Cue<T> {
    fn default() -> Self {
        Self { number: 0, value: None }
    }
}

impl<T> Cue<T> {
    pub const fn number(&self) -> u32 {
        self.number
    }

    pub const fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub(super) fn fire(&mut self, value: T) {
        *self = Self { number: self.number + 1, value: Some(value) };
    }
}

#[derive(Clone, Default)]
pub struct Cues {
    /// One move can sound both a mark and an ending.
    pub mark_sound: Cue<Sound>,
    pub ending_sound: Cue<Sound>,
    pub share: Cue<Share>,
    /// A copy of the records to download.
    pub copy: Cue<BackupScope>,
    /// A game to put on the clipboard, as text.
    pub clipboard: Cue<Game>,
    pub print: Cue<()>,
    /// Something new is on the board, which then takes the focus.
    pub start: Cue<()>,
}
