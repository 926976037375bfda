//! A list of moves that can be stepped through.

use crate::games::{Game, Square};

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
