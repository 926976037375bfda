//! Which page and dialog are open.

use strum::{Display, VariantArray};

use super::Filter;
use crate::protocol::{Day, Lesson};
use crate::records::Key;

/// Pages have no addresses, so there is no router: `Intent::Go` opens one.
///
/// A new one needs its `parent`, an arm in `Layout`, and a name such as `page_name_learn` in
/// `text/en/page.txt` and in each of `static/languages/`. `NavBar` lists those that have a tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    /// The board, whatever it is being used for.
    #[default]
    Play,
    Learn,
    Puzzles,
    History,
    Progress,
    Worksheet,
    Class,
    Certificate,
}

impl Page {
    /// The page that leads to it.
    pub const fn parent(self) -> Self {
        match self {
            Self::Progress => Self::History,
            Self::Worksheet | Self::Class | Self::Certificate => Self::Learn,
            Self::Play | Self::Learn | Self::Puzzles | Self::History => Self::Play,
        }
    }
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
    Paste,
    /// The name to give a friend in a live game.
    Name,
    /// Whether to resign.
    Resign,
    /// What can be done with a study's position.
    Study,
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

/// Where the player was on Learn or Puzzles when they last pressed something there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListPlace {
    /// How many pixels the page was scrolled by.
    pub scroll: i32,
    /// The daily that was opened, whose month the calendar shows.
    pub daily: Option<Day>,
}

#[derive(Clone, Default)]
pub struct Navigation {
    page: Page,
    dialog: Option<Dialog>,
    history: HistoryPlace,
    /// The list from which the lesson, puzzle or study on the board was chosen. Back returns to it.
    opened_from: Option<Page>,
    list: ListPlace,
    /// The lesson and the seed of the last worksheet.
    worksheet: Option<(Lesson, u32)>,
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

    pub const fn worksheet(&self) -> Option<(Lesson, u32)> {
        self.worksheet
    }

    pub(super) const fn set_worksheet(&mut self, lesson: Lesson, seed: u32) {
        self.worksheet = Some((lesson, seed));
    }

    /// Whether the game on the board was opened from History, to which Back returns.
    pub(super) fn is_from_history(&self) -> bool {
        self.page == Page::Play && self.history.opened.is_some()
    }

    /// How many presses of Back have a page or a dialog to leave.
    pub(super) fn depth(&self) -> usize {
        let is_two_deep = self.is_from_history() || self.page.parent() != Page::Play;
        let pages = if is_two_deep { 2 } else { usize::from(self.page != Page::Play) };
        pages + usize::from(self.opened_from.is_some()) + usize::from(self.dialog.is_some())
    }

    pub(super) fn go(&mut self, page: Page) {
        let keeps_place = page == self.page || (page == Page::History && self.is_from_history());
        if !keeps_place {
            self.leave_history();
        }
        self.page = page;
        self.dialog = None;
    }

    pub const fn list(&self) -> ListPlace {
        self.list
    }

    pub(super) const fn list_mut(&mut self) -> &mut ListPlace {
        &mut self.list
    }

    pub(super) const fn opened_from(&self) -> Option<Page> {
        self.opened_from
    }

    pub(super) const fn set_opened_from(&mut self, list: Option<Page>) {
        self.opened_from = list;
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

    /// Closes this dialog, if it is the one that is open.
    pub(super) fn close(&mut self, dialog: Dialog) {
        self.dialog.take_if(|open| *open == dialog);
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
            self.go(self.page.parent());
        }
        had_something_open
    }
}
