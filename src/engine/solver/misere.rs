//! The search for misère. The usual shortcuts are unsound there, so it tries every move.

use super::search::{Answer, Search};
use crate::rules::Squares;

impl Search {
    /// Whether the attacker can force the defender to complete a line within `plies`.
    ///
    /// `marks` holds the attacker's squares and then the defender's. Neither may have a line yet.
    pub(super) fn wins_misere(
        &mut self,
        marks: [Squares; 2],
        attacker_moves: bool,
        plies: usize,
    ) -> Answer {
        self.visit()?;
        let free = self.rules.squares() - marks[0] - marks[1];
        if plies == 0 || free.is_empty() {
            return Ok(false);
        }
        // Cache only positions with the attacker to move, as the key does not say whose turn it is.
        let remembered = attacker_moves;
        if remembered && let Some(known) = self.table.get(marks, plies) {
            return Ok(known);
        }

        let mover = usize::from(!attacker_moves);
        let lines = self.stack.of(&self.stack.empty_board).iter();
        let fatal: Squares =
            lines.map(|line| line.whole - marks[mover]).filter(|gaps| !gaps.has_many()).collect();
        let before = self.budget;
        // A side with no safe square loses. The attacker needs one good move, the defender one
        // escape.
        let mut wins = !attacker_moves;
        for square in (free - fatal).iter() {
            let mut next = marks;
            next[mover] |= square;
            if self.wins_misere(next, !attacker_moves, plies - 1)? == attacker_moves {
                wins = attacker_moves;
                break;
            }
        }
        if remembered {
            self.table.put(marks, plies, wins, before - self.budget);
        }
        Ok(wins)
    }
}
