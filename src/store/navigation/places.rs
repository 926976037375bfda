//! The pages, the dialogs, and what the board can be used for.

use strum::{Display, VariantArray};

use crate::protocol::Lesson;

/// Pages have no addresses, so there is no router: `NavigationIntent::Go` opens one.
///
/// A new one needs its `parent`, an arm in `Layout`, and a name such as `page_name_learn` in
/// `text/en/page.txt` and in each of `static/languages/`. `NavBar` lists those that have a tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    /// The board, whatever it is being used for.
    #[default]
    Play,
    Learn,
    Puzzles,
    History,
    Progress,
    Worksheet,
    Class,
    Certificate,
}

impl Page {
    /// The page that leads to it.
    pub const fn parent(self) -> Self {
        match self {
            Self::Progress => Self::History,
            Self::Worksheet | Self::Class | Self::Certificate => Self::Learn,
            Self::Play | Self::Learn | Self::Puzzles | Self::History => Self::Play,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The choice of board and opponent.
    Setup,
    Menu,
    /// The ways to share what is on the board.
    Share,
    /// Who is playing.
    Players,
    /// The same, before this lesson opens.
    Learner(Lesson),
    /// Whether a player who has just arrived is one who was here.
    SamePerson,
    /// The link that carries names and stars to the teacher, and the one that carries them back.
    HandIn,
    SendToTablet,
    /// What such a link would add.
    AddStars,
    /// What making room would clear.
    MakeRoom,
    Paste,
    /// Backups, and resetting the score.
    RecordTools,
    /// Whether a friend is here or far away.
    Where,
    /// An invitation that has been opened.
    Join,
    /// Renaming a friend, or putting them away.
    Friend,
    RemoveFriend,
    /// Which seat a watcher asks for.
    Seat,
    /// Whose board stands, when two friends' boards differ.
    Differ,
    /// Whether to resign.
    Resign,
    /// What can be done with a study's position.
    Study,
}

/// What the board is being used for. Only `Game` changes the game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Game,
    Study,
    /// Setting a position up by hand.
    Editor,
    Puzzle,
    Lesson,
}

impl Activity {
    pub const fn is_puzzle_or_lesson(self) -> bool {
        matches!(self, Self::Puzzle | Self::Lesson)
    }

    pub const fn is_game_or_study(self) -> bool {
        matches!(self, Self::Game | Self::Study)
    }
}
