//! The whole state: one field for each feature.

use super::board::BoardState;
use super::common::Common;
use super::friends::{FriendGame, FriendsState};
use super::game::GameState;
use super::history::HistoryState;
use super::lesson::LessonState;
use super::navigation::Navigation;
use super::players::PlayersState;
use super::puzzle::PuzzleState;
use super::settings::SettingsState;
use super::sharing::SharingState;
use super::study::{Editor, StudyState};
use super::{Language, Moment};
use crate::protocol::Day;
use crate::records::Records;

/// Everything that the page knows. It is cloned for each action, so its large parts are shared.
#[derive(Clone, Default)]
pub struct State {
    /// What every feature may use: the records, the time, notices, timers and the worker.
    pub common: Common,
    pub navigation: Navigation,
    pub board: BoardState,

    // What the board can be used for. `navigation.activity()` says which is on it. The others keep
    // their state, so the game in play is still there after a lesson.
    /// The "game in play", against the computer or a friend. A `games::Game` is only a board and
    /// its moves, and every activity has one of those.
    pub game: GameState,
    pub study: StudyState,
    pub editor: Editor,
    pub puzzle: PuzzleState,
    pub lesson: LessonState,

    pub friends: FriendsState,
    pub players: PlayersState,
    pub history: HistoryState,
    pub settings: SettingsState,
    pub sharing: SharingState,

    /// When the player last did anything.
    pub(super) last_active: Moment,
    /// How many actions there have been.
    pub(super) revision: u32,
}

/// Yew compares props to see what to render again. Comparing every record would take too long.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl State {
    pub const fn records(&self) -> &Records {
        &self.common.records
    }

    pub const fn today(&self) -> Day {
        self.common.now.today
    }

    pub fn language(&self) -> Language {
        self.settings.language(&self.common)
    }

    /// The game in play with its friend, if it is a friend's.
    pub fn friend_game(&self) -> Option<FriendGame<'_>> {
        self.friends.friend_game(&self.game, &self.common)
    }
}
