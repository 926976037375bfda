//! The search for misère, where any square may be the one that saves a side, so all are tried.

use super::search::{Answer, Search};
use crate::rules::Squares;

impl Search {
    /// Whether the defender can be made to complete a line within `plies`.
    ///
    /// `marks` are the attacker's and the defender's, and hold no line.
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
        // With equal numbers of marks, the key alone would not say whose turn it is.
        let remembered = attacker_moves;
        if remembered && let Some(known) = self.table.get(marks, plies) {
            return Ok(known);
        }

        let mover = usize::from(!attacker_moves);
        let lines = self.stack.of(&self.stack.empty_board).iter();
        let fatal: Squares =
            lines.map(|line| line.whole - marks[mover]).filter(|gaps| !gaps.has_many()).collect();
        let before = self.budget;
        // A side with no safe square loses. The attacker needs one good move, the defender one escape.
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
