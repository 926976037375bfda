//! Sharing what is on the board, and opening what was shared. `selectors::shared` decides what is
//! sent.

mod link;

pub use link::{Link, Target, Unarranged};

use super::common::Common;
use super::{Dialog, say};
use crate::games::{Arrangement, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareIntent {
    Choose(Format),
    /// Switch whether a study's link shows the values.
    ToggleValues,
    /// Open the device's share sheet, or else copy.
    Send,
    Copy,
    /// Open the link here, to see what it gives.
    Open,
}

/// The ways to share a study or a position. Anything else is always a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Link,
    /// A link to a puzzle that starts from the position.
    Puzzle,
    /// The whole game and its variations, as text.
    Moves,
    /// The position alone, as text.
    Position,
}

/// What is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Link(Link),
    /// A main line and any variations.
    Text(Vec<Game>),
}

/// What came of handing something to the browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareResult {
    Sent,
    /// The share sheet was closed, or had nowhere to share to. Browsers do not say which.
    Cancelled,
    Copied,
    Refused,
}

#[derive(Clone, Default)]
pub struct SharingState {
    format: Format,
    shows_values: bool,
    /// A link that waits for the worker, and whether Back is to undo it.
    waiting_link: Option<(Box<Unarranged>, bool)>,
    /// The last position in Paste a game that needed the worker.
    pasted_position: Option<Arrangement>,
}

impl SharingState {
    pub const fn format(&self) -> Format {
        self.format
    }

    /// Whether the player has asked for a study's link to show the values.
    pub const fn shows_values(&self) -> bool {
        self.shows_values
    }

    /// The choices are about the position on the board, and go when that changes.
    pub fn reset_choices(&mut self) {
        (self.format, self.shows_values) = Default::default();
    }

    pub fn waiting_link(&self) -> Option<&Unarranged> {
        self.waiting_link.as_ref().map(|(link, _)| &**link)
    }

    pub fn keep_waiting(&mut self, link: Box<Unarranged>, is_pasted: bool) {
        self.waiting_link = Some((link, is_pasted));
    }

    pub const fn stop_waiting(&mut self) -> Option<(Box<Unarranged>, bool)> {
        self.waiting_link.take()
    }

    pub const fn pasted_position(&self) -> Option<&Arrangement> {
        self.pasted_position.as_ref()
    }

    pub fn set_pasted_position(&mut self, position: Arrangement) {
        self.pasted_position = Some(position);
    }

    /// Makes the choices that decide what is sent. The root reducer does the sending.
    pub const fn reduce(&mut self, intent: ShareIntent) {
        match intent {
            ShareIntent::Choose(format) => self.format = format,
            ShareIntent::ToggleValues => self.shows_values = !self.shows_values,
            ShareIntent::Send | ShareIntent::Copy | ShareIntent::Open => {}
        }
    }

    /// `is_in_view` is whether a dialog shows what was to be shared, so that it can be copied by
    /// hand.
    pub fn report(&self, result: ShareResult, is_in_view: bool, common: &mut Common) {
        let is_link = matches!(self.format, Format::Link | Format::Puzzle);
        common.notices.replace(match result {
            ShareResult::Sent => return,
            ShareResult::Cancelled => say::not_sent(),
            ShareResult::Copied if is_link => say::copied(),
            ShareResult::Copied => say::text_copied(),
            ShareResult::Refused if is_link => say::copy_by_hand(),
            ShareResult::Refused => say::text_not_copied(),
        });
        if result == ShareResult::Refused && !is_in_view {
            common.open_dialog(Dialog::Share);
        }
    }
}
