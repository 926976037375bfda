//! The player's place on the Puzzles page. It lasts for as long as Back can return there.

use crate::protocol::Day;

/// A part of the page that is closed until it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Themes,
    Boards,
    Calendar,
}

#[derive(Clone, Default)]
pub struct PageState {
    open_sections: Vec<Section>,
    /// The daily that was last chosen, whose month the calendar shows.
    pub last_daily: Option<Day>,
}

impl PageState {
    pub fn is_open(&self, section: Section) -> bool {
        self.open_sections.contains(&section)
    }

    pub(super) fn toggle(&mut self, section: Section) {
        if self.is_open(section) {
            self.open_sections.retain(|&open| open != section);
        } else {
            self.open_sections.push(section);
        }
    }
}
