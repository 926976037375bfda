//! Setting a position up by hand.

use crate::games::{Arrangement, Game, Unreachable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    arrangement: Arrangement,
    /// What the marks come to. It is kept, as on Ultimate it takes a search.
    game: Result<Game, Unreachable>,
    /// For Undo, the latest last.
    earlier: Vec<Arrangement>,
}

impl Editor {
    pub fn new(arrangement: Arrangement) -> Self {
        Self { game: arrangement.game(), arrangement, earlier: Vec::new() }
    }

    pub const fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub fn game(&self) -> Result<Game, Unreachable> {
        self.game.clone()
    }

    pub fn set(&mut self, arrangement: Arrangement) {
        self.game = arrangement.game();
        self.earlier.push(std::mem::replace(&mut self.arrangement, arrangement));
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(arrangement) = self.earlier.pop() {
            (self.game, self.arrangement) = (arrangement.game(), arrangement);
        }
    }
}
