//! What to say of a game as a whole, and which move to praise.

use std::cmp::Reverse;

use super::slide::Slide;
use crate::coach::say;
use crate::coach::scene_builder::Audience;
use crate::coach::turn::{Fault, HOPELESS, Merit, Turn};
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
    /// Summarises a game from the `turns` that were played and their `merits`. If one side is
    /// addressed as "you", the summary covers only that side's moves.
    pub fn of(
        turns: &[Turn],
        merits: &[Option<Merit>],
        winner: Option<Mark>,
        slide: Option<Slide>,
        audience: Audience,
    ) -> Self {
        let is_own = |turn: &Turn| !audience.is(turn.mark().other());
        let was_careless = |mark| turns.iter().any(|it| it.mark() == mark && it.is_careless());
        let best = (turns.iter().zip(merits))
            .filter(|(turn, _)| is_own(turn) && !was_careless(turn.mark()))
            .filter_map(|(turn, merit)| Some(((*merit)?, turn.index())))
            .min_by_key(|&(merit, index)| (Reverse(merit), index));
        let praised = best.map(|(_, index)| index);
        let critical = |headline, turn: &Turn| Self {
            headline,
            is_critical: true,
            main: Some(turn.index()),
            praised,
        };

        let is_proved = turns.iter().all(|turn| turn.had.is_proved());
        let has_won = |turn: &Turn| Some(turn.mark()) == winner;
        let faults = || turns.iter().filter(|turn| is_own(turn) && turn.fault.is_some());
        // On some boards the second player is lost from the start, even with best play.
        let is_doomed = winner.is_some()
            && turns.iter().all(|turn| match has_won(turn) {
                true => turn.had.is_win() && turn.kept.is_win(),
                false => turn.had.is_loss(),
            });

        if let Some(Slide { first, .. }) = slide.filter(|slide| is_own(slide.first)) {
            return critical(
                audience.of(first.mark(), say::review_slid, say::review_slid_you),
                first,
            );
        }
        let blamed = faults().filter(|turn| !has_won(turn));
        let worst = if is_proved {
            // Prefer the loser's last move that turned a draw or a win into a loss.
            let is_fatal = |it: &&Turn| winner.is_some() && it.kept.is_loss() && !it.had.is_loss();
            blamed.clone().rfind(is_fatal).or(blamed.max_by_key(|turn| turn.severity()))
        } else {
            blamed.max_by_key(|turn| turn.weight())
        };
        if let Some(turn) = worst {
            return critical(blame(turn, audience, is_doomed), turn);
        }

        // Any remaining fault is the winner's. The headline does not blame it, but it has a note.
        let slip = faults().max_by_key(|turn| turn.severity());
        let slip_index = slip.map(Turn::index);
        let merit = best.map(|(merit, _)| merit).filter(|_| audience.0.is_some());
        let (headline, main) = match (merit, winner) {
            (_, Some(winner)) if !audience.is(winner) && had_a_chance(turns, winner.other()) => {
                (audience.of(winner.other(), say::review_gave_up, say::review_gave_up_you), None)
            }
            (_, Some(winner)) if is_doomed && !audience.is(winner) => {
                (say::review_always(winner), slip_index)
            }
            (Some(Merit::Attack), Some(winner)) if audience.is(winner) => {
                (say::review_praise_attack_you(), praised)
            }
            (Some(Merit::Fork), _) => (say::review_praise_fork_you(), praised),
            (_, Some(winner)) if slip.is_some_and(|it| it.fault == Some(Fault::MissedWin)) => {
                (audience.of(winner, say::review_won, say::review_won_you), slip_index)
            }
            (_, Some(winner)) if slip.is_some() => {
                let (named, you) = (say::review_took_chance, say::review_took_chance_you);
                (audience.of(winner, named, you), slip_index)
            }
            (Some(Merit::OnlyWin), _) => (say::review_praise_win_you(), praised),
            (Some(Merit::OnlySave), None) => (say::review_praise_save_you(), praised),
            (Some(Merit::Block), None) => (say::review_praise_block_you(), praised),
            _ => (no_faults(audience.0, is_proved), None),
        };
        Self { headline, is_critical: false, main, praised }
    }
}

/// Whether the last position was not lost for the loser, who must therefore have resigned.
fn had_a_chance(turns: &[Turn], loser: Mark) -> bool {
    turns.last().is_some_and(|last| {
        let value = if last.mark() == loser { last.kept } else { last.kept.opposite() };
        value.expected_score() > HOPELESS
    })
}

fn no_faults(you: Option<Mark>, is_proved: bool) -> Msg {
    match (you, is_proved) {
        (Some(_), true) => say::review_faultless_you(),
        (None, true) => say::review_faultless(),
        (Some(_), false) => say::review_clean_you(),
        (None, false) => say::review_clean(),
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
        Some(Fault::MissedThree) => {
            audience.of(mark, say::gomoku_missed_three, say::gomoku_missed_three_you)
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
        Some(Fault::Doubtful) | None => audience.of(mark, say::review_doubt, say::review_doubt_you),
    }
}
