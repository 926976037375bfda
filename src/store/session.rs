//! A snapshot of what one tab has on its board.

use super::game::OpenGame;
use super::lesson::LessonRun;
use super::puzzle::PuzzleRun;
use super::study::{Editor, Study};
use crate::games::Game;
use crate::protocol::Day;

/// A reload comes back to it. So does Undo after a new game, and Back after a link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub game: OpenGame,
    pub activity: SavedActivity,
    /// When the player last did anything.
    pub day: Day,
}

/// An [`Activity`](super::Activity), with what is needed to open it again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SavedActivity {
    #[default]
    Game,
    Study(Study),
    Editor(Editor),
    Puzzle(PuzzleRun),
    Lesson(LessonRun),
}

impl Session {
    /// Whether it looks as the board in `index.html` does.
    pub fn is_first_screen(&self) -> bool {
        self.activity == SavedActivity::Game
            && self.game.moves.game == Game::default()
            && self.game.setup.is_local_turn(0)
    }
}
