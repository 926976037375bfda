//! A game of Ultimate with its position, and the pictures that are drawn on it.

use super::tactics::{Run, finishers};
use crate::coach::say;
use crate::coach::sight::extended;
use crate::games::{Family, Game, Line, Mark, Outcome, flat, nested};
use crate::protocol::{Film, Msg, Pointer, Scene};
use crate::ultimate::{Position, Square};

#[derive(Clone, Debug)]
pub struct Stage {
    pub(super) game: Game,
    pub(super) position: Position,
}

impl Stage {
    /// `None` for a game on a line board.
    pub fn of(game: &Game) -> Option<Self> {
        match game.position().family() {
            Family::Ultimate(position) => Some(Self { game: game.clone(), position }),
            Family::Lines(_) => None,
        }
    }

    /// With one more move, which must be legal.
    pub(super) fn after(&self, square: Square) -> Self {
        Self { game: extended(&self.game, flat(square)), position: self.position.after(square) }
    }

    /// The last move, and the game as it stood before it.
    pub(super) fn undone(&self) -> Option<(Self, Square)> {
        let square = nested(self.game.last_move()?)?;
        Some((Self::of(&self.game.truncated(self.game.len() - 1))?, square))
    }

    /// Each move, with the game as it stood before it, from the last move to the first.
    pub(super) fn turns_back(&self) -> impl Iterator<Item = (Self, Square)> + use<> {
        std::iter::successors(self.undone(), |(earlier, _)| earlier.undone())
    }

    /// The board, with any line that ended the game.
    pub(super) fn picture(&self) -> Picture {
        let lines = self.game.position().completed_lines();
        Picture(Scene { game: self.game.clone(), lines, ..Scene::default() })
    }

    /// A scene for each of `moves`, played on from here, and told to the player of `you`.
    pub(super) fn play_out(&self, moves: &[Square], you: Option<Mark>) -> Film {
        let mut stage = self.clone();
        let scene = |&square: &Square| {
            let mark = stage.position.turn();
            stage = stage.after(square);
            let (played, won) = match you == Some(mark) {
                true => (say::review_plays_you(flat(square)), say::review_wins_you()),
                false => (say::review_plays(mark, flat(square)), say::review_wins(mark)),
            };
            let has_won = stage.position.outcome() == Some(Outcome::Won(mark));
            stage.picture().say([played]).say(has_won.then_some(won)).done()
        };
        moves.iter().map(scene).collect()
    }
}

/// Builds a [`Scene`]. The line boards' `Sketch` takes sets of squares, which stop at 64.
#[must_use]
pub struct Picture(Scene);

impl Picture {
    pub fn point(mut self, pointer: Pointer, squares: impl IntoIterator<Item = Square>) -> Self {
        self.0.pointers.extend(squares.into_iter().map(|square| (flat(square), pointer)));
        self
    }

    pub fn draw(mut self, runs: impl IntoIterator<Item = Run>) -> Self {
        self.0.lines.extend(runs.into_iter().map(|[from, _, to]| Line(flat(from), flat(to))));
        self
    }

    /// Points at the moves with which the side to move in `position` would win the game.
    pub fn warn(self, position: &Position) -> Self {
        self.point(Pointer::Threat, finishers(position))
    }

    pub fn say(mut self, sentences: impl IntoIterator<Item = Msg>) -> Self {
        self.0.says.extend(sentences);
        self
    }

    pub fn done(self) -> Scene {
        self.0
    }
}
