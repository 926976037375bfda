//! Looking into the game in play: its review, and any moves tried for either side.

use super::MoveList;
use crate::games::{Game, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// The game's own moves, until the player tries others.
    pub moves: MoveList,
    pub shows_values: bool,
    /// Whether to turn to the review's main note as soon as there is one.
    pub seeks_note: bool,
}

impl Study {
    /// Goes on from `board`, which a film may have taken beyond the moves.
    pub fn adopt(&mut self, board: Game) {
        if self.moves.game.continues(&board) {
            self.jump(board.len());
        } else {
            self.moves = MoveList::whole(board);
        }
    }

    pub fn play(&mut self, mut board: Game, square: Square) {
        if board.play(square).is_ok() {
            self.adopt(board);
        }
    }

    /// Goes back to the moves of `game`, at the point where the study left them.
    pub fn rejoin(&mut self, game: &Game) {
        let pairs = game.moves().iter().zip(self.moves.game.moves());
        let shared = pairs.take_while(|(played, tried)| played == tried).count();
        self.moves = MoveList::new(game.clone(), shared);
    }

    pub fn jump(&mut self, count: usize) {
        self.moves.jump(count);
        self.seeks_note = false;
    }
}
