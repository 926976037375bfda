//! A plain search over the public rules, for tests. It shares no code with the engine.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Position, Square};
use crate::rules::{Mark, Outcome};

/// The free squares of the boards that are still open. [`Reference`] can search about 16 in full.
pub fn room(position: &Position) -> usize {
    let is_free = |it: &Square| {
        position.mark_at(*it).is_none() && position.board_outcome(it.board()).is_none()
    };
    (11..=99).filter_map(Square::new).filter(is_free).count()
}

/// Remembers who can force a win within how many moves, found by trying everything.
#[derive(Default)]
pub struct Reference {
    known: HashMap<(Position, Mark, u8), bool>,
    /// When each side's squares last settled a question. The latest is tried first.
    settled: [HashMap<usize, usize>; 2],
}

impl Reference {
    const EVER: u8 = u8::MAX;

    /// It looks for a quick win first, as a search with no limit can wander far past one.
    pub fn ever_wins(&mut self, position: &Position, mark: Mark) -> bool {
        [1, 2, 3, 4, Self::EVER].into_iter().any(|moves| self.wins(position, mark, moves))
    }

    pub fn wins(&mut self, position: &Position, mark: Mark, moves: u8) -> bool {
        if position.is_over() || moves == 0 {
            return position.outcome() == Some(Outcome::Won(mark));
        }
        if boards_needed(position, mark).is_none_or(|boards| boards > moves.into()) {
            return false;
        }
        if let Some(&known) = self.known.get(&(*position, mark, moves)) {
            return known;
        }
        let (mover, attacks) = (position.turn(), position.turn() == mark);
        let left = moves - u8::from(attacks && moves != Self::EVER);
        let mut nexts: Vec<_> =
            position.legal_moves().map(|it| (it.number(), position.play(it).unwrap())).collect();
        nexts.sort_by_key(|(number, next)| {
            let has_won = next.outcome() == Some(Outcome::Won(mover));
            Reverse((has_won, self.settled[mover as usize].get(number)))
        });
        let success = nexts.iter().find(|(_, next)| self.wins(next, mark, left) == attacks);
        if let Some(&(number, _)) = success {
            self.settled[mover as usize].insert(number, self.known.len());
        }
        let wins = success.is_some() == attacks;
        self.known.insert((*position, mark, moves), wins);
        wins
    }

    /// The result for the side that plays `square`: 1, 0 or -1.
    pub fn result(&mut self, position: &Position, square: Square) -> i8 {
        let (after, me) = (position.play(square).unwrap(), position.turn());
        i8::from(self.ever_wins(&after, me)) - i8::from(self.ever_wins(&after, me.other()))
    }
}

/// The fewest small boards that would give `mark` a line of them, if any would.
fn boards_needed(position: &Position, mark: Mark) -> Option<usize> {
    let lines =
        [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
    let needs = |board| match position.board_outcome(board) {
        None => Some(1),
        Some(outcome) => (outcome == Outcome::Won(mark)).then_some(0),
    };
    lines.into_iter().filter_map(|line| line.into_iter().map(needs).sum()).min()
}
