//! What goes into the reducer, and what comes out of it.

use super::records::{Key, Record, Setting};
use super::{Language, Link, OldSave, Place, Setup, Sheet};
use crate::games::{Kind, Mark, Square};
use crate::protocol::{Answer, Day, Lesson, Msg, Request, Theme};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Intent(Intent),
    Event(Event),
}

/// What a person wants. Most intents clear the last notice, and may be refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    // On the board.
    Square(Square),
    /// A finger on a tile. Where squares are small, it takes a second touch to play.
    Touch(Square),
    /// Text was entered in the move field.
    Typed(String),
    Digit(usize),
    /// Play the digit that is waiting for a second.
    Enter,
    /// Put away the hint, and any square that is half chosen.
    Dismiss,
    Focus(Square),
    Step(Step),
    /// Say how Ultimate's big board stands.
    Describe,
    Undo,
    Redo,
    /// Show the position after this many moves.
    Jump(usize),
    Hint,
    Share,
    CopyLink,

    // In a game.
    NewGame,
    Start(Setup),
    /// Let the computer move from the position shown.
    PlayOn,
    FinishDraw,

    // In a study.
    Study,
    /// Study the move that the review's headline speaks of.
    SeeWhy,
    /// Play out the coach's film: of the move on the board, or of a lesson's idea.
    ShowMe,
    ShowBestLine,
    /// Try the move on the board again, as a puzzle.
    Retry,
    /// Drop the moves tried, and go back to those of the game.
    Rejoin,

    // In puzzles and lessons.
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
    Go(Place),
    Open(Sheet),
    /// Close the top sheet, place or activity, as the browser's Back button does.
    Back,
    /// Show more of a long list.
    More,
    /// Turn the calendar to the month of this day.
    Month(Day),

    // Records and settings.
    Resume(Key),
    Delete(Key),
    Undelete(Key),
    /// Reset the score, or undo that.
    ResetScore,
    SaveCopy,
    Restore,
    Toggle(Setting),
    Set(Setting, String),
}

/// A key's move over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    First,
    Last,
}

/// What happened. Events leave notices standing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The address has a link, or something that was meant to be one.
    Link {
        link: Result<Link, Msg>,
        is_pasted: bool,
    },
    Answered(Request, Answer),
    /// What the worker knows so far.
    Partial(Answer),
    /// Whether the worker can be had.
    Worker(bool),
    Alarm(Alarm),
    /// Storage holds this under a key. Another tab may have put it there.
    Stored(Key, Option<Record>),
    /// Storage holds a save in format 1, or something that was one.
    OldSave(u32, Result<OldSave, Msg>),
    /// The player chose a file to restore.
    Copy(Result<Vec<Record>, Msg>),
    Shared(Sharing),
    LanguageFailed(Language),
    /// The page is in view again, or the date has changed.
    Woke,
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

/// When an action happens, and the chance that comes with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970.
    pub seconds: u32,
    pub today: Day,
    pub seed: u32,
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Report this alarm in so many milliseconds, in place of any that is set.
    Alarm(Alarm, u32),
    Focus(Square),
    Sound(Sound),
    /// Offer the link to the share sheet, below these lines, or else copy them.
    Share(Vec<Msg>, Link),
    Copy(Link),
    SaveCopy,
    ChooseFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// The other side has taken long enough over its move for the player to see it arrive.
    Pause,
    /// No second digit is coming.
    Digit,
    /// The film moves on.
    Scene,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Mark(Mark),
    Win,
    Draw,
    Loss,
}
