//! What can be dispatched to the reducer.

use super::board::Direction;
use super::common::{Timer, WorkerEvent};
use super::friends::{FriendsIntent, RelayEvent};
use super::game::GameIntent;
use super::history::HistoryIntent;
use super::lesson::LessonIntent;
use super::navigation::NavigationIntent;
use super::players::PlayersIntent;
use super::puzzle::PuzzleIntent;
use super::settings::SettingsIntent;
use super::sharing::{Link, ShareIntent, ShareResult};
use super::study::{EditorIntent, StudyIntent};
use super::{Dialog, Language, Page};
use crate::games::{Arrangement, Square};
use crate::protocol::{Day, Msg};
use crate::records::{Changes, Restored, SaveStatus};

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "there is only one at a time")]
pub enum Action {
    Intent(Intent),
    Event(Event),
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

impl From<Event> for Action {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

/// What a person wants. It clears the last notice, and may be refused with a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    // These apply to whatever is on the board: a game, a study, a puzzle or a lesson.
    /// A click or a key on a tile.
    Move(Square),
    /// A finger on a tile. Where squares are small, it takes a second touch to move.
    Touch(Square),
    /// Text was entered in the move field.
    Typed(String),
    /// The key of a column's letter, counted from 0.
    Column(usize),
    Digit(usize),
    /// Play the square that has been typed, without waiting for another digit.
    Enter,
    /// Hide the hint, and forget any square that is half chosen.
    Dismiss,
    /// Say where all the marks are.
    Describe,
    Undo,
    Redo,
    /// Show the position after this many moves. In a puzzle or a lesson's step, `Jump(0)` returns
    /// to its start.
    Jump(usize),
    Hint,
    /// Play out the solution of a puzzle or of a lesson's step.
    ShowAnswer,
    /// Show or hide the "values": whether each free square leads to a win, a draw or a loss.
    ToggleValues,
    Position(PositionIntent),
    Share(ShareIntent),
    /// Try again the request that kept crashing the worker.
    RetryWorker,

    // Each of these goes to one feature's reducer.
    Game(GameIntent),
    Study(StudyIntent),
    Editor(EditorIntent),
    Puzzle(PuzzleIntent),
    Lesson(LessonIntent),
    Friends(FriendsIntent),
    Players(PlayersIntent),
    History(HistoryIntent),
    Settings(SettingsIntent),
    Navigation(NavigationIntent),
}

impl Intent {
    /// Shorthand for [`NavigationIntent::Go`].
    pub const fn go(page: Page) -> Self {
        Self::Navigation(NavigationIntent::Go(page))
    }

    /// Shorthand for [`NavigationIntent::OpenDialog`].
    pub const fn open(dialog: Dialog) -> Self {
        Self::Navigation(NavigationIntent::OpenDialog(dialog))
    }
}

/// Takes the position of a study or of the editor into another activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionIntent {
    Study,
    Edit,
    PlayComputer,
}

/// What happened in the browser. It is never refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tile got the keyboard's focus.
    Focused(Square),
    /// An arrow key, Home or End was pressed.
    ArrowKey(Direction),
    /// Something was pressed on this page, while it was scrolled by so many pixels.
    PagePressed(Page, i32),
    /// These moves were made on the plain HTML board, before the app arrived.
    PlayedEarly {
        moves: Vec<Square>,
        /// What is left of the computer's pause, if it is to move.
        reply_in_ms: u32,
    },
    /// A link was opened, or something that was meant to be one. `is_pasted` is true if the
    /// browser made an entry for it in its history, which Back should undo.
    Link {
        link: Result<Link, Msg>,
        is_pasted: bool,
    },
    /// The text in Paste a game has a position that the worker must find moves for.
    PositionPasted(Arrangement),
    TimerFired(Timer),
    DateChanged,
    Worker(WorkerEvent),
    Relay(RelayEvent),

    /// These records were read from storage, usually because another tab changed them.
    RecordsLoaded(Changes),
    Saved(SaveStatus),
    /// The browser took a backup with so many games to download, or refused it.
    BackupOffered(Option<usize>),
    /// Backups have been merged into storage, or these are the reasons why not.
    Restored(Result<Restored, Vec<Msg>>),
    Shared(ShareResult),
    /// A language's file could not be loaded. `kept` is the one on the screen.
    LanguageFailed {
        failed: Language,
        kept: Option<Language>,
    },
    /// The device has no voice of its own that can speak the page's language.
    VoiceMissing,
}

/// When an action happens, and random numbers for it to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970.
    pub seconds: u32,
    pub today: Day,
    pub seed: u32,
    /// For a key that nobody can guess, if the browser has randomness to give.
    pub secret: Option<[u8; 32]>,
}

impl Moment {
    /// The latest date anywhere, which is 14 hours ahead of Greenwich.
    pub const fn latest_date(self) -> Day {
        Day(self.seconds.saturating_add(14 * 3_600) / 86_400)
    }
}
