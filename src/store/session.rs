//! One game as a person plays it: against whom, and how far back they have stepped.

use super::{Opponent, Settings};
use crate::engine::Level;
use crate::rules::{Game, IllegalMove, Mark, Position, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    opponent: Opponent,
    you: Mark,
    /// Every move, including those undone.
    game: Game,
    /// How many of them are on the board.
    shown: usize,
    /// Whether its ending is still to be added to the score.
    pub(super) counts: bool,
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        Self::from_game(Game::new(settings.variant), settings.opponent, settings.you)
    }

    /// A game that someone else may have begun, in which case it does not count.
    pub fn from_game(game: Game, opponent: Opponent, you: Mark) -> Self {
        Self { opponent, you, shown: game.moves().len(), counts: game.moves().is_empty(), game }
    }

    pub const fn settings(&self) -> Settings {
        Settings { variant: self.game.variant(), opponent: self.opponent, you: self.you }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn shown(&self) -> usize {
        self.shown
    }

    pub fn position(&self) -> Position {
        self.game.position_at(self.shown)
    }

    /// Whether a person makes the move that follows the first `count`.
    pub fn is_persons_turn(&self, count: usize) -> bool {
        self.settings().computer(Mark::to_move_after(count)).is_none()
    }

    /// The level that should move now. It waits while the player looks back, as its move would
    /// wipe out the later ones.
    pub fn thinker(&self) -> Option<Level> {
        let live = self.redo_target().is_none() && !self.position().is_over();
        self.settings().computer(Mark::to_move_after(self.shown)).filter(|_| live)
    }

    /// Whether the player has stepped back to a turn of the computer's.
    pub fn is_paused(&self) -> bool {
        self.redo_target().is_some() && !self.is_persons_turn(self.shown)
    }

    /// Whether it holds a person's moves and has no result yet.
    pub fn is_in_progress(&self) -> bool {
        (0..self.game.moves().len()).any(|count| self.is_persons_turn(count))
            && !self.game.position().is_over()
    }

    /// Whether it has the same players as `earlier`, and all of its moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.settings() == earlier.settings() && self.game.moves().starts_with(earlier.game.moves())
    }

    /// Plays from the position shown, dropping any later moves.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let mut game = self.game.truncated(self.shown);
        game.play(square)?;
        self.game = game;
        self.shown += 1;
        Ok(())
    }

    pub fn jump(&mut self, count: usize) {
        self.shown = count.min(self.game.moves().len());
    }

    /// Drops the moves after the position shown.
    pub fn branch(&mut self) {
        self.game = self.game.truncated(self.shown);
    }

    /// A person's previous turn.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.shown).rfind(|&count| self.is_persons_turn(count))
    }

    /// A person's next turn, or the last move.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.shown + 1..=end).find(|&count| count == end || self.is_persons_turn(count))
    }
}
