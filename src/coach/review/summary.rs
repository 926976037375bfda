//! What to say of a game as a whole, and which move to praise.

use super::turn::{Fault, Prospect, Turn};
use crate::coach::say;
use crate::protocol::Msg;
use crate::rules::Mark;

/// Moves are known here by how many came before them.
pub struct Summary {
    pub headline: Msg,
    /// The move that the headline speaks of.
    pub main: Option<usize>,
    /// The best move of the game, if any deserves the name.
    pub praised: Option<usize>,
}

impl Summary {
    /// Sums up all the `turns` of a game. If it is told to one side, it is about that side's play.
    pub fn of(turns: &[Turn], you: Option<Mark>) -> Self {
        let own = || turns.iter().filter(|turn| you.is_none_or(|you| you == turn.mark()));
        let was_careless = |mark: Mark| {
            (turns.iter())
                .any(|turn| turn.mark() == mark && turn.fault.is_some_and(Fault::is_careless))
        };
        let praised = (own().filter(|turn| turn.merit.is_some() && !was_careless(turn.mark())))
            .max_by_key(|turn| turn.merit)
            .map(Turn::index);

        // A loser most needs to see where the game was lost for good.
        let loser = turns.last().and_then(|last| match last.kept {
            Prospect::Win => Some(last.mark().other()),
            Prospect::Loss => Some(last.mark()),
            Prospect::Draw => None,
        });
        let fatal = own().rfind(|turn| Some(turn.mark()) == loser && turn.had > Prospect::Loss);
        let plainest = || own().max_by_key(|turn| (turn.kept < turn.had, turn.fault));
        let careless = own().filter(|turn| turn.fault.is_some_and(Fault::is_careless));
        let main = fatal.or(careless.max_by_key(|turn| turn.fault)).or_else(plainest);

        // On 6×6 the second side may never have had a chance.
        let doomed = loser.filter(|&loser| {
            turns.iter().all(|turn| turn.mark() != loser || turn.had == Prospect::Loss)
        });
        if let Some(turn) = main
            && let Some(fault) = turn.fault
        {
            let mark = turn.mark();
            let headline = blame(fault, mark, you.is_some(), doomed == Some(mark));
            return Self { headline, main: Some(turn.index()), praised };
        }
        let (headline, main) = match (doomed, you) {
            (Some(loser), _) if you != Some(loser.other()) => {
                (say::review_always(loser.other()), None)
            }
            (_, Some(_)) if praised.is_some() => (say::review_faultless_best_you(), praised),
            (_, Some(_)) => (say::review_faultless_you(), None),
            (_, None) => (say::review_faultless(), None),
        };
        Self { headline, main, praised }
    }
}

fn blame(fault: Fault, mark: Mark, is_you: bool, is_doomed: bool) -> Msg {
    let other = mark.other();
    match (fault, is_you) {
        (Fault::MissedWin, true) => say::review_missed_win_you(),
        (Fault::MissedWin, false) => say::review_missed_win(mark),
        (Fault::MissedBlock, true) if is_doomed => say::review_always_block_you(other),
        (Fault::MissedBlock, false) if is_doomed => say::review_always_block(other, mark),
        (Fault::MissedBlock, true) => say::review_missed_block_you(),
        (Fault::MissedBlock, false) => say::review_missed_block(mark),
        (Fault::MadeLine, true) => say::review_made_line_you(),
        (Fault::MadeLine, false) => say::review_made_line(mark),
        (Fault::AllowedFork(_), true) => say::review_allowed_fork_you(other),
        (Fault::AllowedFork(_), false) => say::review_allowed_fork(mark, other),
        (Fault::AllowedWin(_), true) => say::review_allowed_win_you(other),
        (Fault::AllowedWin(_), false) => say::review_allowed_win(mark, other),
        (Fault::MissedFork | Fault::Slipped, true) => say::review_slipped_you(),
        (Fault::MissedFork | Fault::Slipped, false) => say::review_slipped(mark),
    }
}
