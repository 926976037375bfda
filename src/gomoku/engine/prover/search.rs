//! The search behind every proof: can the attacker force five within so many moves?
//!
//! Two facts keep it small without making it inexact. An extra mark never harms its owner, so an
//! attack that fails against a pass fails against every move. And a square that is in no run of
//! five that either side has time to fill is no better than a pass.

use super::Prover;
use crate::engine::{Budget, OutOfBudget};
use crate::gomoku::Square;
use crate::gomoku::engine::board::{Board, scramble};
use crate::gomoku::engine::geometry::in_line_with;
use crate::gomoku::engine::shape::Threat;
use crate::gomoku::engine::tactics::Situation;
use crate::gomoku::squares::Squares;

/// Which moves the attacker may use. The defender may always use any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Fours,
    /// Fours and threes. The attack fails as soon as the defender has nothing to answer.
    Threats,
    /// As `Threats`, except that the defender may have nothing to answer at first.
    ThreatsToCome,
    Everything,
}

/// The number of moves of an attack that no limit would be enough for.
pub const NEVER: u8 = u8::MAX;

/// The range of priorities among the moves that are likely to be tried.
const SPREAD: i32 = 100;

/// The result of a search with a limit on the attacker's moves.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    /// If it is within the limit, the attacker wins in at most so many moves. Otherwise it needs at
    /// least so many.
    pub moves: u8,
    /// The mover's best square, unless nothing sets one apart.
    pub square: Option<Square>,
}

impl Finding {
    const fn at(square: Square, moves: u8) -> Self {
        Self { moves, square: Some(square) }
    }

    const fn anywhere(moves: u8) -> Self {
        Self { moves, square: None }
    }
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy)]
pub struct Entry {
    at_least: u8,
    /// The quickest win found.
    win: Option<(Square, u8)>,
}

type Found = Result<Finding, OutOfBudget>;

impl Prover {
    /// Searches a board on which the attacker is to move.
    pub(super) fn attack(
        &mut self,
        board: &Board,
        limit: u8,
        scope: Scope,
        budget: &mut Budget,
    ) -> Found {
        budget.spend()?;
        let only_fours = scope == Scope::Fours;
        let at_least = match board.situation() {
            // A double three wins, but not by fours.
            Situation::Wins(square, 3)
                if only_fours && !board.fours(board.mover).contains(square) =>
            {
                3
            }
            Situation::Wins(square, moves) => return Ok(Finding::at(square, moves)),
            Situation::Loses(square) => return Ok(Finding::at(square, NEVER)),
            Situation::MustBlock(square) if limit < 2 => return Ok(Finding::at(square, 2)),
            Situation::MustBlock(square) => {
                let rest = self.defend(&board.after(square), limit - 1, scope, budget)?;
                return Ok(Finding::at(square, rest.moves.saturating_add(1)));
            }
            Situation::Open => 3,
        };
        if limit < at_least {
            return Ok(Finding::anywhere(at_least));
        }

        let scope = if scope == Scope::ThreatsToCome { Scope::Threats } else { scope };
        if scope == Scope::Everything {
            // Most wins are by threats, and every win in three is.
            let by_threats = self.attack(board, limit, Scope::Threats, budget)?;
            if by_threats.moves <= limit {
                return Ok(by_threats);
            } else if limit == 3 {
                return Ok(Finding::anywhere(4));
            }
        }

        let key = board.hash ^ scramble(1000 + scope as u64);
        let mut entry = self.table.get(key).unwrap_or(Entry { at_least, win: None });
        match entry.win {
            Some((square, moves)) if moves <= limit => return Ok(Finding::at(square, moves)),
            _ if entry.at_least > limit => return Ok(Finding::anywhere(entry.at_least)),
            _ => {}
        }
        let found = self.try_attacks(board, limit, scope, budget)?;
        match found.square {
            Some(square) => entry.win = Some((square, found.moves)),
            None => entry.at_least = found.moves,
        }
        self.table.put(key, entry);
        Ok(found)
    }

    fn try_attacks(
        &mut self,
        board: &Board,
        limit: u8,
        scope: Scope,
        budget: &mut Budget,
    ) -> Found {
        let (own, other) = (board.mover, board.mover.other());
        let mut squares = match scope {
            Scope::Fours => board.fours(own),
            Scope::Threats | Scope::ThreatsToCome => threats(board),
            Scope::Everything => match board.within_reach(own, limit) {
                Squares::NONE => Squares::NONE,
                useful => useful | board.within_reach(other, limit - 1),
            },
        };
        if let Some((answers, _)) = board.answers() {
            squares = squares & answers;
        }
        let killer = self.attacks[usize::from(limit)];
        let mut moves = self.stack.push(squares, SPREAD, |square| {
            let worth = |mark| i32::from(board.pattern(mark, square).worth);
            i32::from(killer == Some(square)) * 1000 + 4 * worth(own) + worth(other)
        });
        // With a higher limit, more squares would be within reach.
        let mut found =
            Finding::anywhere(if scope == Scope::Everything { limit + 1 } else { NEVER });
        while let Some((square, _)) = self.stack.next(&mut moves) {
            let rest = self.defend(&board.after(square), limit - 1, scope, budget)?;
            if rest.moves < limit {
                self.attacks[usize::from(limit)] = Some(square);
                found = Finding::at(square, rest.moves + 1);
                break;
            }
            found.moves = found.moves.min(rest.moves.saturating_add(1));
        }
        self.stack.pop(moves);
        Ok(found)
    }

    /// Searches a board on which the defender is to move.
    pub(super) fn defend(
        &mut self,
        board: &Board,
        limit: u8,
        scope: Scope,
        budget: &mut Budget,
    ) -> Found {
        budget.spend()?;
        let (own, attacker) = (board.mover, board.mover.other());
        match board.situation() {
            Situation::Wins(square, _) => return Ok(Finding::at(square, NEVER)),
            Situation::Loses(square) => return Ok(Finding::at(square, 1)),
            Situation::MustBlock(square) if limit < 2 => return Ok(Finding::at(square, 2)),
            Situation::MustBlock(square) => {
                let rest = self.attack(&board.after(square), limit, scope, budget)?;
                return Ok(Finding::at(square, rest.moves));
            }
            Situation::Open if scope == Scope::Fours => return Ok(Finding::anywhere(NEVER)),
            Situation::Open => {}
        }

        // What happens if the defender does nothing useful, and the moves that might be useful.
        let (unopposed, squares) = match board.answers() {
            Some((answers, moves)) => (Finding::anywhere(moves), answers),
            None if scope == Scope::Threats => return Ok(Finding::anywhere(NEVER)),
            None => {
                let mut passed = board.clone();
                passed.pass();
                let found = self.attack(&passed, limit, scope, budget)?;
                if found.moves > limit {
                    return Ok(Finding::anywhere(found.moves));
                }
                let useful = board.within_reach(own, limit) | board.within_reach(attacker, limit);
                // The squares left out were shown to be useless only within this limit.
                (Finding { moves: limit, ..found }, useful)
            }
        };
        if unopposed.moves > limit {
            return Ok(unopposed);
        }

        let killer = self.defences[usize::from(limit)];
        let mut moves = self.stack.push(squares, SPREAD, |square| {
            let worth = |mark| i32::from(board.pattern(mark, square).worth);
            let is_likely = killer == Some(square) || unopposed.square == Some(square);
            i32::from(is_likely) * 200 + 2 * worth(attacker) + worth(own)
        });
        let mut longest = Finding::anywhere(0);
        while let Some((square, _)) = self.stack.next(&mut moves) {
            let rest = self.attack(&board.after(square), limit, scope, budget)?;
            if rest.moves > longest.moves {
                longest = Finding::at(square, rest.moves);
            }
            if rest.moves > limit {
                self.defences[usize::from(limit)] = Some(square);
                break;
            }
        }
        self.stack.pop(moves);
        Ok(Finding { moves: longest.moves.max(unopposed.moves), ..longest })
    }
}

/// The mover's fours, and every move after which it might make an open four or two fours.
fn threats(board: &Board) -> Squares {
    let fours = board.fours(board.mover).into_iter();
    let by_fours = fours.fold(Squares::NONE, |all, square| all | in_line_with(square));
    board.making_at_least(board.mover, Threat::OpenThree)
        | board.making(board.mover, Threat::Three) & by_fours
}
