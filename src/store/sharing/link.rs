//! What a link can hold. `formats::link` reads and writes it.

use crate::games::{Arrangement, Game, Illegal, Square};
use crate::protocol::{Day, Lesson, Msg, Puzzle};
use crate::records::Pupils;
use crate::records::friend::{Outgoing, Snapshot};
use crate::store::game::OpenGame;
use crate::store::{Language, say};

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
    /// A main line and its variations, from pasted text.
    Lines(Vec<Game>),
    Unarranged(Box<Unarranged>),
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

impl From<Target> for Link {
    fn from(target: Target) -> Self {
        Self { language: None, target: Some(target) }
    }
}

/// A link that must wait for the worker to find a game that leads to its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unarranged {
    pub start: Arrangement,
    /// The moves from there, which are not yet checked against the rules.
    pub moves: Vec<Square>,
    /// What it opens, but on an empty board.
    pub target: Target,
}

impl Unarranged {
    /// What it opens, given the game that leads to its start.
    pub fn target(&self, mut game: Game) -> Result<Target, Msg> {
        for &square in &self.moves {
            let name = game.kind().square_name(square);
            game.play(square).map_err(|why| match why {
                Illegal::GameOver => say::link_after_end(),
                _ if game.kind().spec().marks_vanish => say::link_taken(&name),
                _ if game.moves().contains(&square) => say::link_repeats(&name),
                _ => say::link_wrong_board(&name),
            })?;
        }
        Ok(match self.target.clone() {
            Target::Game(sent) => Target::Game(OpenGame {
                resignation: sent.resignation.filter(|_| !game.position().is_over()),
                values: sent.values,
                waits_to_reply: sent.waits_to_reply,
                ..OpenGame::from_link(sent.id, sent.setup, game)
            }),
            Target::Study { shows_values, .. } => Target::Study { game, shows_values },
            Target::Puzzle(puzzle) => Target::Puzzle(Puzzle { start: game, ..puzzle }),
            other => other,
        })
    }
}

impl Target {
    /// The moves that it holds.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(&game.moves.game),
            Self::Study { game, .. } => Some(game),
            Self::Puzzle(puzzle) => Some(&puzzle.start),
            Self::Lines(lines) => lines.first(),
            Self::Unarranged(_)
            | Self::FromFriend(_)
            | Self::ToFriend(_)
            | Self::Daily(_)
            | Self::Lesson(_)
            | Self::Pupils(_) => None,
        }
    }
}
