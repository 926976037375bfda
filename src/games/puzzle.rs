//! The kinds of puzzle that a game can offer.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Kind, gomoku, plain, ultimate, vanishing};
use crate::engine::Random;

/// What the side to move must do. Any move that does it is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    /// Win within this many moves, against the best defence.
    WinIn(u8),
    /// In five in a row: win within this many moves, each of which but the last makes a four.
    Chain(u8),
    /// Make one move that does not lose.
    Save,
    /// Make one move after which the other side cannot force a win within this many moves. It takes
    /// the place of `Save` on a board where that could not be proved.
    Stop(u8),
    /// Make one move that preserves the position's proved result, or without a proof its estimated
    /// chances. In a lost position, any move that is not a careless mistake will do.
    Best,
    /// Play to the end against Perfect, and do not lose.
    Hold,
    /// On Ultimate: make one move that sends the other side to this small board.
    Send(u8),
    /// On Ultimate: make one move that wins a small board.
    Capture,
}

impl Aim {
    /// How many moves the player has in which to win, if the aim is to win.
    pub const fn moves_to_win(self) -> Option<u8> {
        if let Self::WinIn(moves) | Self::Chain(moves) = self { Some(moves) } else { None }
    }

    /// What is left of the aim once the player has made so many moves.
    #[must_use]
    pub const fn after(self, moves_made: usize) -> Self {
        match self {
            Self::WinIn(moves) => Self::WinIn(moves.saturating_sub(moves_made as u8)),
            Self::Chain(moves) => Self::Chain(moves.saturating_sub(moves_made as u8)),
            aim => aim,
        }
    }
}

/// The tactic that solves a puzzle. It is derived from the solver's answers.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// A win in one.
    Finish,
    Block,
    Fork,
    StopFork,
    /// A win in which every move makes a threat.
    Chain,
    /// The answer makes no threat and blocks none.
    Quiet,
}

pub const LADDER_STEPS: u8 = 10;

/// The puzzle ladder: the kinds of puzzle at each step of difficulty, easiest first.
pub type Ladder = [&'static [Recipe]; LADDER_STEPS as usize];

impl Kind {
    /// The board's puzzle ladder. The plain boards all share one.
    pub const fn ladder(self) -> &'static Ladder {
        match self {
            Self::Classic | Self::Misere | Self::Four | Self::Five | Self::Six => &plain::LADDER,
            Self::Vanishing => &vanishing::LADDER,
            Self::Ultimate => &ultimate::LADDER,
            Self::Gomoku => &gomoku::LADDER,
        }
    }

    /// The lowest step of the board's ladder that has puzzles with this aim and theme.
    pub fn ladder_step(self, aim: Aim, theme: Option<Theme>) -> Option<usize> {
        let fits = |recipe: &Recipe| {
            (recipe.kind, recipe.aim) == (self, aim)
                && recipe.theme.is_none_or(|it| Some(it) == theme)
        };
        self.ladder().iter().position(|recipes| recipes.iter().any(fits))
    }
}

/// A kind of puzzle with exactly one right first move: a win in so many moves, or a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Kind,
    pub aim: Aim,
    /// `None` accepts any theme.
    pub theme: Option<Theme>,
    /// For a save: the longest that any wrong move may delay the loss, in the winner's moves. At
    /// least one wrong move must take exactly that long. `None` accepts any length.
    pub slowest_loss: Option<u8>,
}

impl Recipe {
    pub const fn new(kind: Kind, aim: Aim) -> Self {
        Self { kind, aim, theme: None, slowest_loss: None }
    }

    pub const fn win(kind: Kind, moves: u8) -> Self {
        Self::new(kind, Aim::WinIn(moves))
    }

    pub const fn save(kind: Kind) -> Self {
        Self::new(kind, Aim::Save)
    }

    #[must_use]
    pub const fn by(self, theme: Theme) -> Self {
        Self { theme: Some(theme), ..self }
    }

    #[must_use]
    pub const fn or_lose_in(self, moves: u8) -> Self {
        Self { slowest_loss: Some(moves), ..self }
    }

    /// Its board, aim and theme, such as "5x5, win in 3, chain".
    pub fn name(self) -> String {
        let aim = match self.aim {
            Aim::WinIn(moves) => format!("win in {moves}"),
            Aim::Chain(moves) => format!("fours in {moves}"),
            Aim::Stop(moves) => format!("stop {moves}"),
            _ => "save".into(),
        };
        let theme = self.theme.map(|theme| format!(", {theme}")).unwrap_or_default();
        format!("{}, {aim}{theme}", self.kind)
    }
}

/// A random one of `items`. It draws a `u32`, because a `usize` could differ between platforms.
pub fn pick<T: Copy>(items: &[T], random: &mut Random) -> Option<T> {
    (!items.is_empty()).then(|| items[random.random_range(0..items.len() as u32) as usize])
}
