//! Which page and dialog are open.

use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    /// The board, whatever it is being used for.
    #[default]
    Play,
    Learn,
    Puzzles,
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The choice of board and opponent.
    Setup,
    Menu,
    /// The link to what is on the board, as text and as a QR code.
    Link,
}

/// How many games History lists at first, and for each press of Show more.
const GAMES_AT_A_TIME: usize = 50;

#[derive(Clone, Default)]
pub struct Navigation {
    page: Page,
    dialog: Option<Dialog>,
    /// How often Show more has been pressed on this page.
    extensions: usize,
}

impl Navigation {
    pub const fn page(&self) -> Page {
        self.page
    }

    pub const fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// How many games History has room for.
    pub const fn games_listed(&self) -> usize {
        GAMES_AT_A_TIME * (self.extensions + 1)
    }

    /// How many things lie over the board.
    pub(super) fn depth(&self) -> usize {
        usize::from(self.page != Page::Play) + usize::from(self.dialog.is_some())
    }

    pub(super) fn go(&mut self, page: Page) {
        let extensions = if page == self.page { self.extensions } else { 0 };
        *self = Self { page, dialog: None, extensions };
    }

    pub(super) const fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
    }

    pub(super) const fn show_more(&mut self) {
        self.extensions += 1;
    }

    /// Closes the dialog or else the page, and says whether there was one.
    pub(super) fn back(&mut self) -> bool {
        let had_something_open = self.depth() > 0;
        if self.dialog.take().is_none() {
            self.go(Page::Play);
        }
        had_something_open
    }
}
