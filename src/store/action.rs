//! What goes into the reducer.

use super::records::{Key, Record, Setting};
use super::{Dialog, Language, Link, Page, Setup, Timer};
use crate::games::{Kind, Square};
use crate::protocol::{Answer, Day, Lesson, Msg, Request, Theme};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Say how Ultimate's big board stands.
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

    // In a game.
    NewGame,
    Start(Setup),
    /// Play with this setup. If the game on the board has it already, that goes on.
    Choose(Setup),
    /// Let the computer move from the position shown.
    PlayOn,
    FinishDraw,

    // In a study.
    Study,
    /// Study the move that the review's headline speaks of.
    SeeWhy,
    /// Play the coach's film: of the move on the board, or of a lesson's idea.
    ShowMe,
    ShowBestLine,
    /// Turn to the next move that the review has a note on.
    KeyMove,
    /// Try the move on the board again, as a puzzle.
    Retry,
    /// Drop the moves tried, and go back to those of the game.
    Rejoin,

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

    // Getting about.
    Go(Page),
    Open(Dialog),
    CloseDialog,
    /// Close the top dialog, page or activity, as the browser's Back button does.
    Back,

    // Records and settings.
    /// List more of History.
    ShowMore,
    Resume(Key),
    Delete(Key),
    Undelete(Key),
    /// Reset the score, or undo that.
    ResetScore,
    Toggle(Setting),
    Set(Setting, String),
}

/// What happened. It is never refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tile got the keyboard's focus.
    Focused(Square),
    /// An arrow key, or one like it, was pressed.
    Stepped(Direction),
    /// The plain HTML board was tapped before the app arrived.
    TappedEarly(Square),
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

    /// Another tab has changed or removed these records.
    Stored(Vec<(Key, Option<Record>)>),
    /// Whether storage now holds everything.
    Saved(bool),
    /// Whether the browser took a copy to download.
    CopyOffered(bool),
    /// The player chose a file to restore.
    CopyRead(Result<Vec<Record>, Msg>),
    Shared(Sharing),
    LanguageFailed(Language),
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

/// When an action happens, and a random number for it to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970.
    pub seconds: u32,
    pub today: Day,
    pub seed: u32,
}
