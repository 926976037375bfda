//! The claims of the answers to a move in a puzzle, and of the reasons for refusing a puzzle.

use super::Claim;
use super::gomoku::wins_by_fours;
use crate::coach::testing::oracle::{Oracle, threats};
use crate::games::{Aim, Game, Outcome};

pub(super) fn is_true(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    let name = name.trim_start_matches("puzzle_");
    if claim.context.subject.is_none() {
        return refusal(name, claim, oracle);
    }
    let &Claim { ref before, after, me, other, .. } = claim;
    let (shown, puzzle) = (&claim.context.shown, claim.context.puzzle.as_ref()?);
    let (end, ago) = (shown.position(), |moves: usize| shown.truncated(shown.len() - moves));
    let is_reply = shown.len() == after.len() + 1;
    let names_last = || shown.last_move() == Some(claim.square());
    let moves_left = claim.moves_left();
    let is_right = |oracle: &mut Oracle| match puzzle.aim {
        Aim::WinIn(_) => oracle.wins_within(after, me, moves_left),
        Aim::Chain(_) => Some(wins_by_fours(before, claim.played(), moves_left)),
        Aim::Stop(moves) => Some(!oracle.wins_within(after, other, moves.into())?),
        Aim::Save | Aim::Hold => Some(!oracle.wins(after, other)?),
        // In a lost position, a move is right if it is not careless. The notes' tests check that.
        Aim::Best => {
            let had = Some(oracle.result(before, me)?).filter(|&had| had >= 0)?;
            Some(oracle.result(after, me)? == had)
        }
        Aim::Send(board) => Some(after.position().forced_board() == Some(board.into())),
        Aim::Capture => {
            Some(after.position().boards_won_by(me) > before.position().boards_won_by(me))
        }
    };
    let is_cornered = |oracle: &mut Oracle| {
        oracle.all_moves(&ago(1), |_, it| Some(it.position().is_won_by(shown.turn())))
    };
    Some(match name {
        "go_on" => is_reply && names_last() && oracle.wins_in(shown, me, claim.number("count"))?,
        "your_turn" | "miss_answers" => is_reply && names_last(),
        "right" | "key_move" => claim.square() == claim.played() && is_right(oracle)?,
        "wrong" => claim.square() == claim.played() && !is_right(oracle)?,
        "looks_right" | "looks_wrong" => {
            claim.square() == claim.played() && !before.kind().spec().is_solved
        }
        "watch" => shown == after,
        "end_line" => end.is_won_by(me),
        "end_fork" => {
            let made = threats(&ago(2), me);
            end.is_won_by(me) && made.len() > 1 && made.contains(&ago(1).last_move()?)
        }
        "end_cornered" => end.is_won_by(me) && names_last() && is_cornered(oracle)?,
        "end_draw" | "miss_draw" => end.outcome() == Some(Outcome::Draw),
        "miss_wins" => end.is_won_by(other) && names_last(),
        "miss_fork" => end.is_won_by(other) && names_last() && threats(&ago(2), other).len() > 1,
        "miss_blocks" => names_last() && threats(&ago(1), me).contains(&claim.square()),
        "miss_line" => end.is_won_by(other) && shown == after,
        "miss_cornered" => end.is_won_by(other) && names_last() && is_cornered(oracle)?,
        "miss_no_win" => oracle.result(shown, me)? == 0,
        "miss_late" => !oracle.wins_within(shown, me, moves_left)? && oracle.wins(after, me)?,
        "miss_unsure" => !oracle.wins_within(shown, me, moves_left)?,
        _ => panic!("puzzle_{name} has no rule"),
    })
}

/// Why the position on the board is not the puzzle that a link says it is.
fn refusal(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    let (start, me) = (&claim.context.shown, claim.me);
    let mut count_moves = |holds: &dyn Fn(&mut Oracle, &Game) -> Option<bool>| {
        let games = start.position().legal_moves().into_iter().map(|it| start.after(it));
        games.map(|game| holds(oracle, &game).map(usize::from)).sum::<Option<usize>>()
    };
    let saves = |oracle: &mut Oracle, game: &Game| Some(!oracle.wins(game, me.other())?);
    let is_true = match name {
        "claim_over" => return Some(start.position().is_over()),
        "too_hard" | "no_answer" | "no_such_kind" | "no_one_answer" => return None,
        "claim_no_save" => count_moves(&saves)? == 0,
        "claim_many_saves" => count_moves(&saves)? > 1,
        "many_wins" => count_moves(&|oracle, game| oracle.wins(game, me))? > 1,
        "claim_no_win" => !oracle.wins_within(start, me, claim.number("count"))?,
        "claim_sooner" => oracle.wins_within(start, me, claim.number("count") - 1)?,
        _ => panic!("puzzle_{name} has no rule"),
    };
    Some(claim.has_side("mark", me) && is_true)
}
