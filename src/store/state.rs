//! The state. Each part has a file of its own, and only the reducer can change one.

use super::cues::Cues;
use super::input::Input;
use super::language::LanguageChoice;
use super::live::Connection;
use super::navigation::Navigation;
use super::notices::Notices;
use super::session::Sessions;
use super::showing::Showing;
use super::timers::Timers;
use super::trash::Trash;
use super::work::Work;
use super::{Activity, Device, Language, Moment, Play, Session};
use crate::protocol::Day;
use crate::records::{PlayerId, Records, Setting};

/// Everything that the page knows. It is cloned for each action, so its large parts are shared.
///
/// `reducer/` changes it, starting from [`State::apply`], and `selectors/` reads it.
#[derive(Clone, Default)]
pub struct State {
    /// How many actions there have been.
    pub(super) revision: u32,
    pub(super) now: Moment,
    pub(super) device: Device,

    pub(super) records: Records,
    pub(super) trash: Trash,
    pub(super) sessions: Sessions,
    pub(super) navigation: Navigation,
    pub(super) language: LanguageChoice,

    pub(super) input: Input,
    pub(super) showing: Showing,
    pub(super) notices: Notices,

    // What the hooks act on.
    pub(super) work: Work,
    pub(super) timers: Timers,
    pub(super) cues: Cues,
    /// While the game in play is a live one.
    pub(super) connection: Option<Connection>,
}

/// Yew compares props to see what to render again. Comparing every record would take too long.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl State {
    pub const fn today(&self) -> Day {
        self.now.today
    }

    pub const fn records(&self) -> &Records {
        &self.records
    }

    pub const fn session(&self) -> &Session {
        self.sessions.current()
    }

    /// The game in play, whether or not it is on the board.
    pub const fn current_game(&self) -> &Play {
        &self.session().play
    }

    pub const fn activity(&self) -> &Activity {
        &self.session().activity
    }

    /// The player whose records are needed, to switch to them.
    pub const fn next_player(&self) -> Option<PlayerId> {
        self.sessions.next_player()
    }

    pub const fn navigation(&self) -> &Navigation {
        &self.navigation
    }

    pub const fn notices(&self) -> &Notices {
        &self.notices
    }

    pub const fn input(&self) -> &Input {
        &self.input
    }

    pub const fn timers(&self) -> &Timers {
        &self.timers
    }

    pub const fn cues(&self) -> &Cues {
        &self.cues
    }

    pub const fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }

    pub fn relay(&self) -> Option<&str> {
        self.device.relay.as_deref()
    }

    pub fn language(&self) -> Language {
        let setting = Language::of(self.records.setting(Setting::Language));
        self.language.current(setting.or(self.device.language))
    }

    /// How a switch stands, which until it is first pressed may depend on the device.
    pub fn is_on(&self, setting: Setting) -> bool {
        match (self.records.setting(setting), setting) {
            ("", Setting::Shortcuts) => true,
            ("", Setting::Keyboard) => !self.device.is_touch_screen,
            (value, _) => value == "on",
        }
    }

    /// The language that a link chose for this tab.
    pub const fn linked_language(&self) -> Option<Language> {
        self.language.linked()
    }
}
