//! Everything that can happen to the state.

use super::{Answer, Notice, Record, Settings, Task};
use crate::rules::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tile was pressed.
    Play(Square),
    /// Text was entered in the move field.
    Enter(String),
    /// A digit key was pressed. On a big board it may be the first of two.
    Digit(u8),
    /// Put away the hint, and any digit that is waiting for a second.
    Dismiss,
    NewGame,
    /// Start a game with other settings, keeping the one in progress.
    Choose(Settings),
    Undo,
    Redo,
    /// Show the position after this many moves.
    Jump(usize),
    /// Let the computer move from the position shown.
    PlayOn,
    /// Return to this kept game.
    Resume(usize),
    /// Throw away this kept game.
    Forget(usize),
    ResetScore,
    Hint,
    ShowValues(bool),
    /// Go back to before the mistake that followed this many moves, and judge the next try.
    Retry(usize),
    /// Start the next puzzle of the ladder, from this seed.
    NextPuzzle(u64),
    /// Start the puzzle of this date, as YYYYMMDD.
    DailyPuzzle(u32),
    LeavePuzzle,
    /// The address has this fragment.
    OpenLink(String),
    /// The share button did this.
    Shared(Notice),

    // The rest come from the machine and not from the player, so they leave messages standing.
    Answered(Task, Answer),
    /// Another tab saved this.
    Merge(Record),
    Notify(Notice),
}
