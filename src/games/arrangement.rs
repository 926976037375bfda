//! A position that was set up in the editor, and the search for a legal game that reaches it.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Game, Kind, Mark, Position, Square, plain, ultimate, vanishing};

/// The value of [`Arrangement::next_board`] when the next move may be in any small board.
pub const ANYWHERE: usize = 0;
/// How often the search for an order of moves on Ultimate starts again, before it gives up.
const MOST_TRIES: usize = 200;

/// Marks placed freely on a board. It may be that no legal game reaches them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    pub kind: Kind,
    /// In the order that they were placed. On Vanishing, that order decides which mark is oldest.
    pub marks: Vec<(Square, Mark)>,
    /// On Vanishing, how many marks have come and gone. That decides whose turn it is and how many
    /// moves are left. It matters only when each side has three marks.
    pub vanished: usize,
    /// On Ultimate, the small board of the next move, or [`ANYWHERE`]. `None` accepts any board
    /// that is consistent with the marks.
    pub next_board: Option<usize>,
}

/// Why no game leads to an [`Arrangement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreachable {
    /// The sides cannot have taken turns. These are X's and O's counts.
    Counts(usize, usize),
    /// Marks were added after a line had ended the game.
    EndedSooner,
    /// This side has more marks than Vanishing allows.
    TooMany(Mark),
    /// Marks were added to this small board after it was won.
    BoardEndedSooner(usize),
    /// This side was sent to this small board more often than it has played there.
    Unanswered(Mark, usize),
    /// The next move cannot be in this small board, which is finished.
    Closed(usize),
    /// Every possible order of the moves puts one of them in the wrong small board.
    NoOrder,
    /// The search for a legal order of moves gave up. One may still exist.
    NoOrderFound,
}

impl Arrangement {
    pub fn new(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// The position at the end of `game`.
    pub fn of(game: &Game) -> Self {
        let (kind, position) = (game.kind(), game.position());
        let mut marks: Vec<(Square, Mark)> = Vec::new();
        for &square in game.moves() {
            marks.retain(|old| old.0 != square);
            marks.extend(position.mark_at(square).map(|mark| (square, mark)));
        }
        let has_next_board = kind.spec().has_small_boards && !position.is_over();
        let next_board = has_next_board.then(|| position.forced_board().unwrap_or(ANYWHERE));
        Self { kind, vanished: game.len() - marks.len(), marks, next_board }
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks.iter().find(|entry| entry.0 == square).map(|entry| entry.1)
    }

    /// Changes a square from free to X, to O, and to free again.
    pub fn cycle(&mut self, square: Square) {
        let next =
            self.mark_at(square).map_or(Some(Mark::X), |it| (it == Mark::X).then_some(Mark::O));
        self.marks.retain(|entry| entry.0 != square);
        self.marks.extend(next.map(|mark| (square, mark)));
    }

    /// A side's squares, from the oldest.
    pub fn squares_of(&self, mark: Mark) -> Vec<Square> {
        self.marks.iter().filter(|entry| entry.1 == mark).map(|entry| entry.0).collect()
    }

    /// A game that reaches this position, with all its moves marked as set-up moves. The same
    /// position always gives the same game. On Ultimate the search can take a second, so the page
    /// calls [`quick_game`](Self::quick_game), and leaves this to the worker.
    pub fn game(&self) -> Result<Game, Unreachable> {
        self.search(MOST_TRIES)
    }

    /// What [`game`](Self::game) returns, or `None` if finding that out takes a long search.
    pub fn quick_game(&self) -> Option<Result<Game, Unreachable>> {
        Some(self.search(1)).filter(|found| *found != Err(Unreachable::NoOrderFound))
    }

    fn search(&self, tries: usize) -> Result<Game, Unreachable> {
        let [x, o] = [Mark::X, Mark::O].map(|mark| self.squares_of(mark).len());
        if x != o && x != o + 1 {
            return Err(Unreachable::Counts(x, o));
        }
        let game = match Position::new(self.kind) {
            Position::Plain(_) | Position::Gomoku(_) => plain::arrange(self),
            Position::Ultimate(_) => ultimate::arrange(self, tries),
            Position::Vanishing(_) => vanishing::arrange(self),
        };
        game.map(|game| game.with_set_up(usize::MAX))
    }
}

/// The game in which X and O play their squares in turn, if the rules allow it.
pub(super) fn in_turns(kind: Kind, x: &[Square], o: &[Square]) -> Option<Game> {
    let turn = |index: usize| x.get(index).into_iter().chain(o.get(index)).copied();
    Game::replay(kind, &(0..x.len()).flat_map(turn).collect::<Vec<_>>()).ok()
}
