//! One study: a main line, its variations, and the place in them that is shown.

use crate::games::Game;
use crate::store::MoveList;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// A study of the game in play has the id of that game.
    pub id: u32,
    /// The line that is being followed, which is one of `lines`.
    pub moves: MoveList,
    /// The main line and then the variations, each whole. No line is the start of another.
    lines: Vec<Game>,
    pub shows_values: bool,
}

impl Default for Study {
    fn default() -> Self {
        Self::new(0, MoveList::default(), false)
    }
}

impl Study {
    pub const MOST_LINES: usize = 200;

    pub fn new(id: u32, moves: MoveList, shows_values: bool) -> Self {
        Self::with_lines(id, Vec::new(), moves, shows_values)
    }

    pub fn with_lines(id: u32, mut lines: Vec<Game>, moves: MoveList, shows_values: bool) -> Self {
        if !lines.contains(&moves.game) {
            lines.push(moves.game.clone());
        }
        Self { id, moves, lines, shows_values }
    }

    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    pub fn main_line(&self) -> &Game {
        &self.lines[0]
    }

    pub fn has_line(&self, game: &Game) -> bool {
        self.lines.iter().any(|line| line.continues(game) && line.set_up() == game.set_up())
    }

    pub fn is_on_main_line(&self) -> bool {
        self.moves.game == *self.main_line()
    }

    /// Follows a line that has the moves of `game`, and shows them all. If none has, `game` makes a
    /// line longer, or is a new one. Returns false if there is no room for another line.
    pub fn follow(&mut self, game: Game) -> bool {
        let count = game.len();
        let known =
            [&self.moves.game].into_iter().chain(&self.lines).find(|it| it.continues(&game));
        let line = known.cloned().unwrap_or(game);
        if let Some(shorter) = self.lines.iter_mut().rfind(|old| line.continues(old)) {
            shorter.clone_from(&line);
        } else if self.lines.len() < Self::MOST_LINES {
            self.lines.push(line.clone());
        } else {
            return false;
        }
        self.moves = MoveList::new(line, count);
        true
    }

    /// Shows the first `count` moves of one of the lines.
    pub fn go_to(&mut self, line: usize, count: usize) {
        if let Some(game) = self.lines.get(line) {
            self.moves = MoveList::new(game.clone(), count);
        }
    }

    /// Goes back to the main line, at the point where the study left it.
    pub fn rejoin(&mut self) {
        self.go_to(0, self.main_line().shared_with(&self.moves.game));
    }

    /// Removes the line that is being followed, unless it is the main one.
    pub fn delete_variation(&mut self) {
        let followed = self.moves.game.clone();
        self.retain_variations(|line| *line != followed);
    }

    /// Removes the other variations. If one was being followed, the study rejoins the main line.
    pub(super) fn retain_variations(&mut self, is_kept: impl Fn(&Game) -> bool) {
        let main = self.main_line().clone();
        self.lines.retain(|line| *line == main || is_kept(line));
        if !self.lines.contains(&self.moves.game) {
            self.rejoin();
        }
    }
}
