//! The state: facts, and never sentences.

use super::activity::Shelf;
use super::records::{GameRecord, Library, Record, Setting};
use super::work::Work;
use super::{Activity, Effect, Language, Moment, Place, Play, Sheet};
use crate::games::{Game, Mark, Square};
use crate::protocol::{Day, Film, Msg, Scene};

/// What one tab has on its board. A reload comes back to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    pub play: Play,
    pub activity: Activity,
}

/// How much of the hint the player has asked for. Each number is its bit in a puzzle's record,
/// for the first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Disclosure {
    #[default]
    Nothing = 0,
    Idea = 1,
    Answer = 2,
}

/// What belongs to the position on the board, and goes when that changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passing {
    pub game: Game,
    pub hint: Disclosure,
    /// A square that has had the first of its two touches.
    pub touched: Option<Square>,
    /// Whether the other side has paused for long enough to move.
    pub has_paused: bool,
    /// Whether the player has just won, here and now.
    pub is_triumph: bool,
    pub is_shared: bool,
}

/// What belongs to one visit to a place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Browsing {
    /// How many times more of the list was asked for.
    pub more: usize,
    pub month: Option<Day>,
    /// The games deleted, and the results that a reset took out, to be brought back.
    pub deleted: Vec<GameRecord>,
    pub before_reset: Option<Vec<Record>>,
    /// How many of those games went before the reset.
    pub deleted_before_reset: usize,
    /// The game that was in play, if it is among them.
    pub deleted_play: Option<Play>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub desk: Desk,
    pub library: Library,
    /// What the browser has yet to do.
    pub effects: Vec<Effect>,
    /// Whether storage refused the last write.
    pub is_unsaved: bool,
    /// The language that a link chose for this visit.
    pub visit_language: Option<Language>,
    /// The first of ours among those that the browser prefers.
    pub preferred_language: Option<Language>,

    pub(super) now: Moment,
    pub(super) place: Place,
    pub(super) sheet: Option<Sheet>,
    pub(super) browsing: Browsing,
    /// The desk that a new game or a link replaced, until play begins. Undo brings it back.
    pub(super) before: Option<Desk>,
    /// The desks that pasted links replaced, for the browser's Back button.
    pub(super) trail: Vec<Desk>,
    pub(super) shelf: Shelf,

    pub(super) work: Work,
    pub(super) passing: Passing,
    /// The coach's film, and the place in it of the scene on the board.
    pub(super) film: (Film, usize),
    /// The square that the keyboard is on.
    pub(super) cursor: Option<Square>,
    /// A digit that may be the first of two.
    pub(super) digit: Option<usize>,

    pub(super) notices: Vec<Msg>,
    pub(super) refusal: Option<Msg>,
    /// How many intents there have been. It lets the same words be announced twice.
    pub(super) serial: u32,
    pub(super) failed_language: Option<Language>,
}

impl State {
    /// The moves on the board, apart from any film.
    pub(super) fn game(&self) -> Game {
        match &self.desk.activity {
            Activity::Play => self.desk.play.line.on_board(),
            Activity::Study(study) => study.line.on_board(),
            Activity::Puzzle(puzzling) => puzzling.game(),
            Activity::Lesson(learning) => learning.game(),
        }
    }

    /// The scene that the coach is showing.
    pub(super) fn scene(&self) -> Option<&Scene> {
        self.film.0.get(self.film.1)
    }

    /// The moves that the player sees.
    pub(super) fn board(&self) -> Game {
        self.scene().map_or_else(|| self.game(), |scene| scene.game.clone())
    }

    /// The side that "you" means, unless both are played from here.
    pub(super) fn player(&self) -> Option<Mark> {
        match &self.desk.activity {
            Activity::Play => self.desk.play.setup.player(),
            activity => activity.attempt().map(|attempt| attempt.puzzle.hero()),
        }
    }

    pub fn language(&self) -> Language {
        let chosen = self.visit_language.or(Language::of(self.library.setting(Setting::Language)));
        chosen.filter(|_| chosen != self.failed_language).unwrap_or(Language::ENGLISH)
    }

    /// Whether a key that is pressed alone, anywhere on the page, means something.
    pub fn hears_keys(&self) -> bool {
        self.place == Place::Play && self.sheet.is_none()
    }

    /// Undo works in History too, where it brings back what was deleted.
    pub const fn hears_undo(&self) -> bool {
        matches!(self.place, Place::Play | Place::History) && self.sheet.is_none()
    }

    pub const fn has_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    pub const fn awaits_digit(&self) -> bool {
        self.digit.is_some()
    }

    /// Whether the screen is the one that `index.html` draws before the app arrives.
    pub fn is_first_screen(&self) -> bool {
        self.desk.activity.is_play()
            && self.desk.play.line.game == Game::default()
            && self.desk.play.setup.is_local_turn(0)
    }

    pub(super) fn notify(&mut self, notice: Msg) {
        self.notices.push(notice);
    }
}
