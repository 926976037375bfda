//! A list of moves that can be stepped through.

use super::say;
use crate::games::{Game, Kind, Mark, Square};
use crate::protocol::{Msg, NoteKind, Review};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    /// Every move, including those undone.
    pub game: Game,
    /// How many of them are on the board.
    pub shown: usize,
}

impl MoveList {
    pub fn new(game: Game, shown: usize) -> Self {
        Self { shown: shown.clamp(game.set_up(), game.len()), game }
    }

    pub fn whole(game: Game) -> Self {
        Self::new(game, usize::MAX)
    }

    pub fn on_board(&self) -> Game {
        self.game.truncated(self.shown)
    }

    /// Whether there are moves to redo.
    pub fn has_more(&self) -> bool {
        self.shown < self.game.len()
    }

    /// How many moves would be shown one step back.
    pub fn previous(&self) -> Option<usize> {
        (self.shown > self.game.set_up()).then(|| self.shown - 1)
    }

    /// How many moves would be shown one step on.
    pub fn next(&self) -> Option<usize> {
        self.has_more().then_some(self.shown + 1)
    }

    pub fn jump(&mut self, count: usize) {
        self.shown = count.clamp(self.game.set_up(), self.game.len());
    }

    /// Plays a legal move from the position shown, dropping any later ones.
    pub fn play(&mut self, square: Square) {
        let mut game = self.on_board();
        if game.play(square).is_ok() {
            *self = Self::whole(game);
        }
    }
}

/// One move, as the list of moves and the timeline show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// From 1.
    pub number: usize,
    pub mark: Mark,
    pub square: Square,
    pub kind: Kind,
    /// What the review says of it.
    pub note: Option<NoteKind>,
}

impl Move {
    /// The moves that were played in `game`, with what its review says of each.
    pub fn list(game: &Game, review: Option<&Review>) -> Vec<Self> {
        let notes = review.map_or(&[][..], |review| &review.notes);
        let describe = |(index, &square): (usize, &Square)| {
            let note = notes.iter().find(|note| note.index == index).map(|note| note.kind);
            Self {
                number: index + 1,
                mark: Mark::to_move_after(index),
                square,
                kind: game.kind(),
                note,
            }
        };
        game.moves().iter().enumerate().skip(game.set_up()).map(describe).collect()
    }

    pub fn name(self) -> Msg {
        let Self { number, mark, square, kind, note } = self;
        let name = match note {
            Some(NoteKind::Praise) => say::move_praised(number, mark, square),
            Some(NoteKind::Mistake) => say::move_faulted(number, mark, square),
            Some(NoteKind::Slide) => say::move_turned(number, mark, square),
            None => say::move_plain(number, mark, square),
        };
        name.on_board(kind)
    }
}
