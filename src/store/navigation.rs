//! Which page and dialog are open.

use strum::{Display, VariantArray};

use super::Filter;
use super::records::Key;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    /// The board, whatever it is being used for.
    #[default]
    Play,
    Learn,
    Puzzles,
    History,
    /// History leads to it.
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The choice of board and opponent.
    Setup,
    Menu,
    /// The link to what is on the board, as text and as a QR code.
    Link,
    /// Who is playing.
    Players,
}

/// How many games History lists at first, and for each press of Show more.
const GAMES_AT_A_TIME: usize = 50;

/// Where the player is in History. It is kept while they look at one of its games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryPlace {
    pub filter: Filter,
    /// How often Show more has been pressed.
    extensions: usize,
    /// The game that was opened, and how many pixels the list was scrolled by.
    pub opened: Option<(Key, i32)>,
}

impl HistoryPlace {
    /// How many games the list has room for.
    pub const fn games_listed(&self) -> usize {
        GAMES_AT_A_TIME * (self.extensions + 1)
    }
}

#[derive(Clone, Default)]
pub struct Navigation {
    page: Page,
    dialog: Option<Dialog>,
    history: HistoryPlace,
}

impl Navigation {
    pub const fn page(&self) -> Page {
        self.page
    }

    pub const fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    pub const fn history(&self) -> &HistoryPlace {
        &self.history
    }

    /// Whether the game on the board was opened from History, to which Back returns.
    pub(super) fn is_from_history(&self) -> bool {
        self.page == Page::Play && self.history.opened.is_some()
    }

    /// How many presses of Back have a page or a dialog to leave.
    pub(super) fn depth(&self) -> usize {
        let is_beyond_history = self.is_from_history() || self.page == Page::Progress;
        let pages = if is_beyond_history { 2 } else { usize::from(self.page != Page::Play) };
        pages + usize::from(self.dialog.is_some())
    }

    pub(super) fn go(&mut self, page: Page) {
        let keeps_place = page == self.page || (page == Page::History && self.is_from_history());
        if !keeps_place {
            self.leave_history();
        }
        self.page = page;
        self.dialog = None;
    }

    /// Turns from History to one of its games.
    pub(super) fn keep_place(&mut self, place: HistoryPlace, opened: Key, scroll: i32) {
        self.history = HistoryPlace { opened: Some((opened, scroll)), ..place };
    }

    pub(super) fn leave_history(&mut self) {
        self.history = HistoryPlace::default();
    }

    pub(super) const fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        self.history = HistoryPlace { filter, ..HistoryPlace::default() };
    }

    pub(super) const fn show_more(&mut self) {
        self.history.extensions += 1;
    }

    /// Closes the dialog or else the page, and says whether there was one.
    pub(super) fn back(&mut self) -> bool {
        let had_something_open = self.dialog.is_some() || self.page != Page::Play;
        if self.dialog.take().is_none() {
            self.go(if self.page == Page::Progress { Page::History } else { Page::Play });
        }
        had_something_open
    }
}
