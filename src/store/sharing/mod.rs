//! Sharing a link to what is on the board. `selectors::link` decides what the link holds.

mod link;

pub use link::{Link, Target};

use super::common::{Command, Common};
use super::navigation::NavigationIntent;
use super::{Dialog, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareIntent {
    /// Open the share sheet, or else copy the link.
    Share,
    /// Share a live game's moves and not its invitation, since the relay is away.
    SendByLink,
    CopyLink,
    /// Switch whether a study's link shows the values.
    ToggleAnswers,
}

/// What came of handing a link to the browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareResult {
    Sent,
    /// The share sheet was closed, or had nowhere to share to. Browsers do not say which.
    Cancelled,
    Copied,
    Refused,
}

/// It is about the position on the board, and is reset when that changes.
#[derive(Clone, Default)]
pub struct SharingState {
    shows_answers: bool,
    sends_moves: bool,
    offers_code: bool,
}

impl SharingState {
    /// Whether the player has asked for a study's link to show the values.
    pub const fn shows_answers(&self) -> bool {
        self.shows_answers
    }

    /// Whether a live game's link holds its moves, and not its invitation.
    pub const fn sends_moves(&self) -> bool {
        self.sends_moves
    }

    /// Whether to offer the QR code, as the link did not go through the share sheet.
    pub const fn offers_code(&self) -> bool {
        self.offers_code
    }

    /// Makes the choices that the link depends on. The root reducer then sends it.
    pub const fn reduce(&mut self, intent: ShareIntent) {
        match intent {
            ShareIntent::Share => self.sends_moves = false,
            ShareIntent::SendByLink => self.sends_moves = true,
            ShareIntent::CopyLink => {}
            ShareIntent::ToggleAnswers => self.shows_answers = !self.shows_answers,
        }
    }

    pub fn report(&mut self, result: ShareResult, common: &mut Common) {
        common.notices.replace(match result {
            ShareResult::Sent => return,
            ShareResult::Copied => say::copied(),
            ShareResult::Cancelled => say::not_sent(),
            ShareResult::Refused => say::copy_by_hand(),
        });
        self.offers_code = true;
        if result == ShareResult::Refused {
            common.emit(Command::Navigate(NavigationIntent::OpenDialog(Dialog::Link)));
        }
    }
}
