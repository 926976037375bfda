//! The places and sheets, and what the browser's Back button closes.

use super::records::Source;
use super::state::Browsing;
use super::{Activity, Setup, State, say};
use crate::games::Keyword;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// The board, whatever it is being used for.
    #[default]
    Play,
    Learn,
    Puzzles,
    History,
}

impl Keyword for Place {
    const ALL: &[Self] = &[Self::Play, Self::Learn, Self::Puzzles, Self::History];
    const WORDS: &str = "play learn puzzles history";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// The choices so far, which change nothing until a game is started with them.
    Setup(Setup),
    Menu,
    /// The link to what is on the board, as text and as a QR code.
    Link,
}

impl State {
    /// The place that the player is in, or that the activity on the board belongs to.
    pub(super) fn current_place(&self) -> Place {
        match &self.desk.activity {
            _ if self.place != Place::Play => self.place,
            Activity::Puzzle(puzzling) if puzzling.source != Source::Retry => Place::Puzzles,
            Activity::Lesson(_) => Place::Learn,
            _ => Place::Play,
        }
    }

    pub(super) fn go(&mut self, place: Place) {
        if place == Place::Play && !self.desk.activity.is_play() {
            self.begin(Activity::Play);
            self.notify(say::resumed());
        }
        if place != self.place {
            self.browsing = Browsing::default();
        }
        (self.place, self.sheet) = (place, None);
    }

    /// How many presses of Back have something to close.
    pub fn depth(&self) -> usize {
        self.trail.len()
            + usize::from(!self.desk.activity.is_play())
            + usize::from(self.desk.activity.is_retry())
            + usize::from(self.place != Place::Play)
            + usize::from(self.sheet.is_some())
    }

    pub(super) fn back(&mut self) {
        if self.sheet.is_some() {
            self.sheet = None;
        } else if self.place != Place::Play {
            self.place = Place::Play;
        } else if self.desk.activity.is_retry() {
            self.study(false);
        } else if !self.desk.activity.is_play() {
            self.go(Place::Play);
        } else if let Some(desk) = self.trail.pop() {
            self.bring_back(desk);
        }
    }
}
