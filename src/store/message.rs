//! Refusals and notices, and their wording.

use std::fmt;

use super::SaveError;
use super::link::LinkError;
use crate::rules::{IllegalMove, Mark, Rules};

/// Why something that the player tried changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    /// An excerpt of what was typed.
    NotANumber(String),
    OutOfTurn(Mark),
    /// The player has stepped back to a turn of this side, the computer's.
    Paused(Mark),
    PuzzleNotReady,
    PuzzleFailed,
    PuzzleSolved,
    NothingToUndo,
    NothingToRedo,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}

impl Refusal {
    /// The reason, and what to do instead.
    pub fn sentence(&self, rules: Rules) -> String {
        let choose = format!("Choose a square from 1 to {}.", rules.area());
        match self {
            Self::Illegal(why @ IllegalMove::OffBoard) => format!("{why} {choose}"),
            Self::Illegal(why @ IllegalMove::Taken(..)) => format!("{why} Choose another square."),
            Self::Illegal(why @ IllegalMove::GameOver) => {
                format!("{why} Choose New game to play again.")
            }
            Self::NotANumber(text) if text.is_empty() => format!("Type a number first. {choose}"),
            Self::NotANumber(text) => format!("“{text}” is not a number. {choose}"),
            Self::OutOfTurn(mark) => {
                format!("It is not your turn yet. Wait for {mark}, then choose again.")
            }
            Self::Paused(mark) => {
                format!("It is {mark}’s turn here. Choose Redo, or let {mark} play on.")
            }
            Self::PuzzleNotReady => {
                "The puzzle is not ready yet. Wait a moment, then choose again.".into()
            }
            Self::PuzzleFailed => "That try did not work. Choose Try again first.".into(),
            Self::PuzzleSolved => {
                "You have solved this one. Choose Next puzzle for another.".into()
            }
            Self::NothingToUndo => "There is no move to undo.".into(),
            Self::NothingToRedo => "There is no move to redo.".into(),
        }
    }
}

/// News that stays in the status line until the player next does something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Undone,
    Redone,
    /// The board shows the position after this many moves.
    Jumped(usize),
    Kept,
    KeptInPlaceOfOldest,
    Resumed,
    Forgotten,
    ScoreReset,
    LinkOpened,
    BadLink(LinkError),
    /// The coach's sentence on why a puzzle cannot be played.
    NoPuzzle(String),
    Copied,
    CopyByHand,
    NoStorage,
    SaveSetAside(SaveError),
    WorkerFailed,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Undone => "Move taken back.",
            Self::Redone => "Move put back.",
            Self::Jumped(0) => "At the start.",
            Self::Jumped(count) => return write!(f, "At move {count}."),
            Self::Kept => "Your unfinished game is kept.",
            Self::KeptInPlaceOfOldest => "Your unfinished game is kept, in place of an older one.",
            Self::Resumed => "Back to your game.",
            Self::Forgotten => "That game is gone.",
            Self::ScoreReset => "The score is back to zero.",
            Self::LinkOpened => "Link opened.",
            Self::BadLink(why) => return write!(f, "That link cannot be opened: {why}."),
            Self::NoPuzzle(why) => why,
            Self::Copied => "Link copied.",
            Self::CopyByHand => "Copy the link below to share it.",
            Self::NoStorage => "Saving is off or full, so this game will not be remembered.",
            Self::SaveSetAside(SaveError::Damaged) => {
                "Your saved game is damaged. It is kept aside, untouched."
            }
            Self::SaveSetAside(SaveError::Newer) => {
                "Your saved game is from a newer version. It is kept aside."
            }
            Self::WorkerFailed => {
                "The deep search has stopped working, so the computer may play less well."
            }
        })
    }
}
