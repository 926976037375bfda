//! Things for the browser to do once: a sound, a link to share, a copy to save, and so on.
//!
//! Each comes with a count of how many there have been. A hook's effect depends on that, so it
//! runs once for each cue, even for two equal ones in a row.

use super::Link;
use super::records::Finish;
use crate::games::{Game, Mark};
use crate::protocol::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Mark(Mark),
    Ending(Finish),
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
pub enum Scope {
    Player,
    Everyone,
}

#[derive(Clone, Default)]
pub struct Cues {
    mark: (u32, Option<Sound>),
    ending: (u32, Option<Sound>),
    share: (u32, Option<Share>),
    copy: (u32, Option<Scope>),
    text: (u32, Option<Game>),
    prints: u32,
    starts: u32,
}

impl Cues {
    /// The sound of the last mark, and that of the last ending. One move can make both.
    pub const fn sounds(&self) -> [(u32, Option<Sound>); 2] {
        [self.mark, self.ending]
    }

    pub const fn share(&self) -> &(u32, Option<Share>) {
        &self.share
    }

    /// How many games, lessons and puzzles have been put on the board, which then takes the focus.
    pub const fn starts(&self) -> u32 {
        self.starts
    }

    pub(super) const fn add_start(&mut self) {
        self.starts += 1;
    }

    /// The game to put on the clipboard.
    pub const fn text(&self) -> &(u32, Option<Game>) {
        &self.text
    }

    pub(super) fn add_text(&mut self, game: Game) {
        self.text = (self.text.0 + 1, Some(game));
    }

    pub const fn prints(&self) -> u32 {
        self.prints
    }

    pub(super) const fn add_print(&mut self) {
        self.prints += 1;
    }

    pub const fn copy(&self) -> (u32, Option<Scope>) {
        self.copy
    }

    pub(super) const fn add_copy(&mut self, scope: Scope) {
        self.copy = (self.copy.0 + 1, Some(scope));
    }

    pub(super) const fn add_sound(&mut self, sound: Sound) {
        let cue = match sound {
            Sound::Mark(_) => &mut self.mark,
            Sound::Ending(_) | Sound::Milestone => &mut self.ending,
        };
        *cue = (cue.0 + 1, Some(sound));
    }

    pub(super) fn add_share(&mut self, share: Share) {
        self.share = (self.share.0 + 1, Some(share));
    }
}
