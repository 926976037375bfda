//! What a link can hold. `formats::link` reads and writes it.

use crate::games::Game;
use crate::protocol::{Day, Lesson, Puzzle};
use crate::records::Pupils;
use crate::records::friend::{Outgoing, Snapshot};
use crate::store::Language;
use crate::store::game::OpenGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub language: Option<Language>,
    pub target: Option<Target>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A game. Its `id` matters only between remote friends, whose links it ties together.
    Game(OpenGame),
    Study {
        game: Game,
        shows_values: bool,
    },
    /// An invitation or a move, as it is opened.
    FromFriend(Box<Snapshot>),
    /// The same, as it is sent.
    ToFriend(Box<Outgoing>),
    Puzzle(Puzzle),
    /// The daily puzzle of a date, or of today.
    Daily(Option<Day>),
    Lesson(Lesson),
    /// Names and stars, from another device.
    Pupils(Pupils),
}

impl Link {
    /// A study of `game`. One that has ended opens on its review, and any other on its values.
    pub fn to_study(game: Game) -> Self {
        let shows_values = !game.position().is_over();
        Self { language: None, target: Some(Target::Study { game, shows_values }) }
    }
}

impl Target {
    /// The moves that it holds.
    pub const fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(&game.moves.game),
            Self::Study { game, .. } => Some(game),
            Self::Puzzle(puzzle) => Some(&puzzle.start),
            Self::FromFriend(_)
            | Self::ToFriend(_)
            | Self::Daily(_)
            | Self::Lesson(_)
            | Self::Pupils(_) => None,
        }
    }
}
