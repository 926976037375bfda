//! What goes into the reducer.

use super::live::RelayEvent;
use super::{BackupScope, Choice, Dialog, Filter, Language, Link, Name, Page, Setup, Timer};
use crate::games::{Arrangement, Kind, Square};
use crate::protocol::{Answer, Day, Lesson, Msg, Request, Theme};
use crate::records::{Changes, Key, PlayerId, Restored, Setting, Shape};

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

/// What a person wants. It clears the last notice, and may be refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    // On the board.
    Play(Square),
    /// A finger on a tile. Where squares are small, it takes a second touch to play.
    Touch(Square),
    /// Text was entered in the move field.
    Typed(String),
    Digit(usize),
    /// Play the digit that is waiting for a second.
    Enter,
    /// Put away the hint, and any square that is half chosen.
    Dismiss,
    /// Say where all the marks are.
    Describe,
    Undo,
    Redo,
    /// Show the position after this many moves.
    Jump(usize),
    Hint,
    Share,
    CopyLink,
    /// Ask again for the work that crashed the worker.
    RetryWork,
    /// Let a weaker player move for the computer, rather than wait for the worker.
    AllowStandIn,

    // In a game.
    NewGame,
    Start(Setup),
    /// A friend at this device in place of the computer, or the other way about.
    ChangeRival,
    /// Another game between the same two.
    PlayAgain,
    /// Play the game that was chosen. If the one on the board is such a game already, it goes on.
    Choose(Choice),
    /// Let the computer move from the position shown.
    PlayOn,
    FinishDraw,
    /// Start a live game, and make its invitation. The player goes by this name from now on.
    Invite(Setup, Name),
    Resign,
    /// Share a live game's moves as a link, since the relay is away.
    SendByLink,

    // In a study.
    Study,
    /// Study the move that the review's headline speaks of.
    SeeWhy,
    /// Play the coach's animation: of the move on the board, or of a lesson's idea.
    ShowMe,
    ShowBestLine,
    /// Turn to the next move that the review has a note on.
    KeyMove,
    /// Try the move on the board again, as a puzzle.
    Retry,
    /// Go back to the main line.
    Rejoin,
    /// Show so many moves of the study's line with this index.
    TurnTo(usize, usize),
    /// Add these moves as a variation, and show the first.
    FollowLine(Vec<Square>),
    DeleteVariation,
    /// Start or stop looking deeper.
    ThinkLonger,
    /// Go back to the one with this index among `Session::studies`.
    ResumeStudy(usize),
    /// Switch whether a study's link shows the values.
    ToggleAnswers,
    /// Put the game, or the position, on the clipboard as text.
    CopyGame,
    CopyPosition,
    Print,

    // With a position, in a study or in the editor.
    /// Open the editor, on the study's position if there is one.
    Edit,
    Arrange(Arrangement),
    PlayFromHere,
    MakePuzzle,

    // In puzzles and lessons.
    /// A puzzle at the player's level, perhaps of one theme or on one board.
    Ladder(Option<Theme>, Option<Kind>),
    Daily(Day),
    OwnMistakes,
    ResumePuzzle(u32),
    Lesson(Lesson),
    Next,
    Easier,
    Harder,
    ShowAnswer,
    /// Make a new worksheet for this lesson.
    Worksheet(Lesson),

    // Getting about.
    Go(Page),
    Open(Dialog),
    CloseDialog,
    /// Close the top dialog, page or activity, as the browser's Back button does.
    Back,

    // Records and settings.
    /// List more of History.
    ShowMore,
    Filter(Filter),
    /// Open a game from History, which is scrolled by so many pixels.
    Resume(Key, i32),
    Delete(Key),
    Undelete(Key),
    ResetScore,
    UnresetScore,
    /// Clear the moves of old games, as storage is full.
    MakeRoom,
    SaveCopy(BackupScope),
    Toggle(Setting),
    ChooseLanguage(Language),

    // Players.
    AddPlayer(String),
    SwitchPlayer(PlayerId),
    RenamePlayer(String),
    ChangePicture(Shape),
    RemovePlayer,
    UnremovePlayer(PlayerId),
}

/// What happened. It is never refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tile got the keyboard's focus.
    Focused(Square),
    /// An arrow key, or one like it, was pressed.
    Stepped(Direction),
    /// Something was pressed on Learn or Puzzles, which was scrolled by so many pixels.
    PressedInList(i32),
    /// These moves were made on the plain HTML board, before the app arrived.
    PlayedEarly {
        moves: Vec<Square>,
        /// What is left of the computer's pause, if it is to move.
        reply_in_ms: u32,
    },
    /// The address has a link, or something that was meant to be one.
    Link {
        link: Result<Link, Msg>,
        is_pasted: bool,
    },
    Rang(Timer),
    DateChanged,

    Answered(Request, Answer),
    /// What the worker knows so far.
    Partial(Answer),
    WorkerReady,
    /// The worker is missing. If it crashed or hung, this is what it was working on.
    WorkerFailed(Option<Request>),

    Relay(RelayEvent),

    /// Another tab has changed or removed these records.
    Stored(Changes),
    /// The records of the player who is being switched to.
    PlayerRead(Changes),
    /// Whether storage now holds everything.
    Saved(bool),
    /// The browser took a copy with so many games to download, or refused it.
    CopyOffered(Option<usize>),
    /// The file that the player chose is in storage, or why none of it is.
    Restored(Result<Restored, Msg>),
    Shared(Sharing),
    /// Whether the clipboard took a game's text.
    Copied(bool),
    /// A language's file could not be loaded. `kept` is the one on the screen.
    LanguageFailed {
        failed: Language,
        kept: Option<Language>,
    },
    /// The device has no voice of its own that can speak the page's language.
    VoiceMissing,
}

/// Where a key takes the focus on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    First,
    Last,
}

/// What came of handing a link over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Sent,
    /// The share sheet was closed, or had nowhere to share to. Browsers do not say which.
    Cancelled,
    Copied,
    Refused,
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
