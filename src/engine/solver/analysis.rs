//! What has been proved about each move of a position.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Bounds, Score, Verdict};
use crate::rules::{Square, Squares};

/// What the solver proved about each legal move of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    #[serde(deserialize_with = "checked_moves")]
    pub(super) moves: Vec<(Square, Bounds)>,
}

/// Rejects a list that is unsorted or has impossible bounds. It cannot check that the bounds are
/// correct, as that would take a search.
fn checked_moves<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<(Square, Bounds)>, D::Error> {
    let moves: Vec<(Square, Bounds)> = Vec::deserialize(input)?;
    let sound = moves.is_sorted_by(|a, b| a.0 < b.0) && moves.iter().all(|it| it.1.is_possible());
    if sound { Ok(moves) } else { Err(D::Error::custom("no search gives this analysis")) }
}

impl Analysis {
    /// Each legal move in reading order, with what it leads to. A finished game has none.
    pub fn verdicts(&self) -> impl Iterator<Item = (Square, Verdict)> {
        self.moves.iter().map(|&(square, bounds)| (square, bounds.verdict()))
    }

    /// What the position is worth to the side to move: the verdict of its best move.
    ///
    /// A finished game has no move, and gives [`Verdict::Unknown`].
    pub fn value(&self) -> Verdict {
        self.bounds().map_or(Verdict::Unknown, Bounds::verdict)
    }

    pub(crate) fn bounds(&self) -> Option<Bounds> {
        let each = self.moves.iter().map(|&(_, bounds)| bounds);
        each.reduce(|a, b| Bounds { worst: a.worst.max(b.worst), best: a.best.max(b.best) })
    }

    pub(crate) fn bounds_of(&self, square: Square) -> Option<Bounds> {
        self.moves.iter().find(|entry| entry.0 == square).map(|entry| entry.1)
    }

    pub(crate) fn verdict_of(&self, square: Square) -> Verdict {
        self.bounds_of(square).map_or(Verdict::Unknown, Bounds::verdict)
    }

    pub(super) fn set(&mut self, squares: Squares, bounds: Bounds) {
        for entry in self.moves.iter_mut().filter(|entry| squares.contains(entry.0)) {
            entry.1 = bounds;
        }
    }

    /// The moves whose bounds pass `test`.
    pub(crate) fn moves_where(&self, test: impl Fn(Bounds) -> bool) -> Squares {
        self.moves.iter().filter(|entry| test(entry.1)).map(|entry| entry.0).collect()
    }

    /// The moves worth playing. If the position's value is exact, these are best moves. Otherwise
    /// they are those with the best guaranteed score, preferring moves that are not proved to lose.
    pub(crate) fn strongest(&self) -> Squares {
        let rank = |bounds: Bounds| (bounds.best >= Score::DRAW, bounds.worst);
        let top = self.moves.iter().map(|entry| rank(entry.1)).max();
        self.moves_where(|bounds| Some(rank(bounds)) == top)
    }
}
