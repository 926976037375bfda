//! Things for the browser to do once: play a sound, share a link, download a backup.

use crate::games::Mark;
use crate::protocol::Msg;
use crate::records::{BackupScope, GameResult};
use crate::store::sharing::Shared;

#[derive(Clone, Default)]
pub struct Effects {
    /// One move can play both a mark's sound and an ending's.
    pub mark_sound: Effect<Sound>,
    pub ending_sound: Effect<Sound>,
    pub share: Effect<Share>,
    pub download_backup: Effect<BackupScope>,
    pub focus_board: Effect<()>,
}

/// The latest request for one kind of effect. `use_store_effect` carries it out. Each request has
/// a new number, so two equal ones in a row are both carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect<T> {
    number: u32,
    value: Option<T>,
}

impl<T> Default for Effect<T> {
    fn default() -> Self {
        Self { number: 0, value: None }
    }
}

impl<T> Effect<T> {
    pub const fn number(&self) -> u32 {
        self.number
    }

    pub const fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn trigger(&mut self, value: T) {
        *self = Self { number: self.number + 1, value: Some(value) };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Mark(Mark),
    Ending(GameResult),
    Milestone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// The lines that go above a link.
    pub text: Vec<Msg>,
    pub content: Shared,
    /// Whether to skip the share sheet, and go straight to the clipboard.
    pub only_copy: bool,
}
