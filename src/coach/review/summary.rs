//! What to say of a game as a whole, and which move to praise.

use crate::coach::say;
use crate::coach::scene_builder::Audience;
use crate::coach::turn::{Fault, Merit, Turn};
use crate::games::Mark;
use crate::protocol::Msg;

/// The headline and key moves of a review. Moves are identified by their index in the game.
pub struct Summary {
    pub headline: Msg,
    /// Whether the headline names a mistake.
    pub is_critical: bool,
    /// The move that the headline is about, or else the winner's worst mistake.
    pub main: Option<usize>,
    /// The best move of the game, if any is worth praising.
    pub praised: Option<usize>,
}

impl Summary {
    /// Summarises a game from all its `turns` and their `merits`. If one side is addressed as
    /// "you", the summary covers only that side's moves.
    pub fn of(turns: &[Turn], merits: &[Option<Merit>], audience: Audience) -> Self {
        let own = || turns.iter().filter(|turn| !audience.is(turn.mark().other()));
        let was_careless = |mark| turns.iter().any(|it| it.mark() == mark && it.is_careless());
        let praiseworthy = own().filter_map(|turn| Some((merits[turn.index()]?, turn)));
        let best = praiseworthy.filter(|it| !was_careless(it.1.mark())).max_by_key(|it| it.0);
        let praised = best.map(|it| it.1.index());

        let winner = turns.last().and_then(|last| {
            let mark = if last.kept.is_win() { last.mark() } else { last.mark().other() };
            (last.kept.is_win() || last.kept.is_loss()).then_some(mark)
        });
        let has_won = |turn: &Turn| Some(turn.mark()) == winner;
        let has_lost = |turn: &Turn| Some(turn.mark().other()) == winner;
        let faults = || own().filter(|turn| turn.fault.is_some());
        // On some boards the second player is lost from the start, even with best play.
        let is_doomed = turns.iter().all(|turn| !has_lost(turn) || turn.had.is_loss());

        // Prefer the loser's last move that turned a proved draw or win into a loss.
        let fatal = faults().rfind(|it| {
            has_lost(it) && it.had.is_proved() && it.kept.is_loss() && !it.had.is_loss()
        });
        let worst = faults().filter(|turn| !has_won(turn)).max_by_key(|turn| turn.severity());
        if let Some(turn) = fatal.or(worst) {
            let headline = blame(turn, audience, is_doomed && has_lost(turn));
            return Self { headline, is_critical: true, main: Some(turn.index()), praised };
        }

        // Any remaining fault is the winner's. The headline does not blame it, but it has a note.
        let slip = faults().max_by_key(|turn| turn.severity()).map(Turn::index);
        let is_proved = turns.iter().all(|turn| turn.had.is_proved());
        let merit = best.map(|it| it.0).filter(|_| audience.0.is_some());
        let (headline, main) = match (merit, winner) {
            (_, Some(winner)) if is_doomed && !audience.is(winner) => {
                (say::review_always(winner), slip)
            }
            (Some(Merit::Fork), _) => (say::review_praise_fork_you(), praised),
            (_, Some(winner)) if slip.is_some() => {
                (audience.of(winner, say::review_won, say::review_won_you), slip)
            }
            (Some(Merit::OnlyWin), _) => (say::review_praise_win_you(), praised),
            (Some(Merit::OnlySave), None) => (say::review_praise_save_you(), praised),
            (Some(Merit::Block), None) => (say::review_praise_block_you(), praised),
            _ => (no_faults(audience.0, is_proved), None),
        };
        Self { headline, is_critical: false, main, praised }
    }
}

fn no_faults(you: Option<Mark>, is_proved: bool) -> Msg {
    match (you, is_proved) {
        (Some(_), true) => say::review_faultless_you(),
        (None, true) => say::review_faultless(),
        (Some(_), false) => say::ultimate_review_clean_you(),
        (None, false) => say::ultimate_review_clean(),
    }
}

fn blame(turn: &Turn, audience: Audience, is_doomed: bool) -> Msg {
    let (mark, other) = (turn.mark(), turn.mark().other());
    // Name the fault only if it was careless or is proved. Otherwise just call the move doubtful.
    match turn.severity().0 {
        Some(Fault::MissedWin) => {
            audience.of(mark, say::review_missed_win, say::review_missed_win_you)
        }
        Some(Fault::MissedBlock) if is_doomed => {
            audience.about(mark, other, say::review_always_block, say::review_always_block_you)
        }
        Some(Fault::MissedBlock) => {
            audience.of(mark, say::review_missed_block, say::review_missed_block_you)
        }
        Some(Fault::MadeLine) => {
            audience.of(mark, say::review_made_line, say::review_made_line_you)
        }
        Some(Fault::AllowedFork) => {
            audience.about(mark, other, say::review_allowed_fork, say::review_allowed_fork_you)
        }
        Some(Fault::AllowedWin | Fault::HandedOver) => {
            audience.about(mark, other, say::review_allowed_win, say::review_allowed_win_you)
        }
        Some(Fault::MissedFork | Fault::Slipped) => {
            audience.of(mark, say::review_slipped, say::review_slipped_you)
        }
        Some(Fault::Doubtful) | None => {
            audience.of(mark, say::ultimate_review_doubt, say::ultimate_review_doubt_you)
        }
    }
}
