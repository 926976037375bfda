//! Builds a [`Scene`] a piece at a time.

use super::say;
use crate::games::{Game, Line, Mark, Pattern, Square};
use crate::protocol::{Msg, Pointer, Scene};

/// A [`Scene`] under construction.
#[must_use]
pub struct SceneBuilder(Scene);

impl SceneBuilder {
    /// The board after `game`, with any line that ended it.
    pub fn of(game: &Game) -> Self {
        let lines = game.position().completed_lines();
        Self(Scene { game: game.clone(), lines, ..Scene::default() })
    }

    pub fn point(mut self, pointer: Pointer, square: Square) -> Self {
        self.0.pointers.push((square, pointer));
        self
    }

    pub fn draw(mut self, mut lines: Vec<Line>) -> Self {
        lines.retain(|line| !self.0.lines.contains(line));
        self.0.lines.extend(lines);
        self
    }

    /// Draws a pattern's lines, and marks its first three squares as threats.
    pub fn show(self, pattern: Pattern) -> Self {
        let mark = |builder: Self, square| builder.point(Pointer::Threat, square);
        pattern.squares_to_name().into_iter().fold(self, mark).draw(pattern.lines)
    }

    /// Shows and says where `mark` could win with its next move, if anywhere.
    pub fn warn(self, mark: Mark, audience: Audience) -> Self {
        let threats = self.0.game.position().threats(mark);
        if threats.squares.is_empty() {
            return self;
        }
        let squares = threats.squares_to_name();
        let words = audience.about(mark, squares, say::review_threat, say::review_threat_you);
        self.show(threats).say(words)
    }

    /// Adds a sentence. Does nothing if given `None`.
    pub fn say(mut self, sentence: impl Into<Option<Msg>>) -> Self {
        self.0.says.extend(sentence.into());
        self
    }

    pub fn build(self) -> Scene {
        self.0
    }
}

/// The side that messages address as "you". It is `None` in a game between two people, where both
/// sides are called X and O.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience(pub Option<Mark>);

impl Audience {
    pub fn is(self, mark: Mark) -> bool {
        self.0 == Some(mark)
    }

    /// Builds a message about `mark` with one more argument, `fact`. Uses the `you` form if `mark`
    /// is the side addressed, and otherwise the `named` form.
    pub fn about<T>(
        self,
        mark: Mark,
        fact: T,
        named: fn(Mark, T) -> Msg,
        you: fn(T) -> Msg,
    ) -> Msg {
        if self.is(mark) { you(fact) } else { named(mark, fact) }
    }

    /// Like [`about`](Self::about), for a message with no other argument.
    pub fn of(self, mark: Mark, named: fn(Mark) -> Msg, you: fn() -> Msg) -> Msg {
        if self.is(mark) { you() } else { named(mark) }
    }
}
