//! The claims of a review's headline, its notes, and the replays that other answers use too.

use super::Claim;
use super::gomoku::is_on_a_line_of;
use super::hints::blocks_a_pair;
use crate::coach::testing::oracle::{Oracle, threats};
use crate::games::{Game, Kind, Mark, Square};

pub(super) fn is_true(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    match name.trim_start_matches("review_") {
        name @ ("plays" | "threat" | "wins" | "instead") => replay(name, claim),
        name @ ("always" | "faultless" | "clean" | "gave_up" | "won" | "took_chance") => {
            whole_game(name, claim, oracle)
        }
        name if name.starts_with("can_") => reply(name, claim, oracle),
        name if name.starts_with("better_") => better_move(name, claim, oracle),
        name => one_move(name, claim, oracle),
    }
}

fn wins_at_once(game: &Game, square: Square) -> bool {
    game.position().after(square).is_won_by(game.turn())
}

fn misses_win(before: &Game, played: Square) -> bool {
    let mut moves = before.position().legal_moves().into_iter();
    !wins_at_once(before, played) && moves.any(|it| wins_at_once(before, it))
}

fn misses_block(before: &Game, played: Square) -> bool {
    let danger = threats(before, before.turn().other());
    !danger.is_empty() && !danger.contains(&played) && !wins_at_once(before, played)
}

/// Whether the legal move `square` makes two ways to win, of which one then succeeds.
fn forks(game: &Game, square: Square, oracle: &mut Oracle) -> Option<bool> {
    let (me, after) = (game.turn(), game.after(square));
    Some(threats(&after, me).len() > 1 && oracle.wins(&after, me)?)
}

/// A scene of a replay is about the last move on the board.
fn replay(name: &str, claim: &Claim) -> Option<bool> {
    let shown = &claim.context.shown;
    let is_true_of = |side: Mark| match name {
        "plays" => side != shown.turn() && shown.last_move() == Some(claim.square()),
        "threat" => claim.names_only(&threats(shown, side)),
        _ => shown.position().is_won_by(side),
    };
    Some(match name {
        "instead" => *shown == claim.before && claim.square() != claim.played(),
        _ => [Mark::X, Mark::O].into_iter().any(|side| claim.is_about(side) && is_true_of(side)),
    })
}

/// A headline that holds for the whole game, which is on the board.
fn whole_game(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    let (game, you) = (&claim.context.shown, claim.context.you);
    let side = [Mark::X, Mark::O]
        .into_iter()
        .find(|&it| claim.is_about(it) || claim.has_side("other", it));
    let mut turns =
        (game.set_up()..game.len()).map(|count| (game.truncated(count), game.moves()[count]));
    let is_lost_by = |side: Mark| game.position().is_won_by(side.other());
    Some(match name {
        "always" => {
            let winner = [Mark::X, Mark::O].into_iter().find(|&it| claim.has_side("other", it))?;
            turns.try_fold(true, |all, (before, _)| Some(all && oracle.wins(&before, winner)?))?
        }
        "faultless" => turns
            .filter(|(before, _)| you.is_none_or(|you| you == before.turn()))
            .try_fold(true, |all, (before, played)| {
                let me = before.turn();
                Some(
                    all && oracle.result(&before.after(played), me)?
                        == oracle.result(&before, me)?,
                )
            })?,
        "clean" => !game.kind().spec().is_solved,
        "gave_up" if !game.kind().spec().is_solved => !game.position().is_over(),
        "gave_up" => !game.position().is_over() && oracle.result(game, side?)? >= 0,
        "won" => !is_lost_by(side?) && misses_win(&claim.before, claim.played()),
        _ => !is_lost_by(side?),
    })
}

/// What the other side can do after the move.
fn reply(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    let (after, reply) = (claim.after, claim.square());
    let is_true = after.position().play(reply).is_ok()
        && match name {
            "can_fork" => forks(after, reply, oracle)?,
            "can_win" => oracle.wins(&after.after(reply), claim.other)?,
            "can_block" if after.kind() == Kind::Gomoku => is_on_a_line_of(after, reply, claim.me),
            "can_block" => blocks_a_pair(claim, claim.me),
            "can_play" => !after.kind().spec().is_solved,
            _ => panic!("review_{name} has no rule"),
        };
    Some(claim.is_about(claim.other) && is_true)
}

/// What the mover could have done instead.
fn better_move(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    let (before, me, better) = (&claim.before, claim.me, claim.square());
    let is_true = match name {
        "better_safe" => return Some(!before.position().after(better).is_won_by(claim.other)),
        "better_wins" => wins_at_once(before, better),
        "better_forks" => forks(before, better, oracle)?,
        "better_leads" => oracle.wins(&before.after(better), me)?,
        "better_draws" => {
            (oracle.result(&before.after(better), me)?, oracle.result(before, me)?) == (0, 0)
        }
        "better_blocks" => threats(before, claim.other) == [better].into(),
        "better_looks" => oracle.wins(before, claim.other) != Some(true),
        _ => panic!("review_{name} has no rule"),
    };
    Some(claim.is_about(me) && better != claim.played() && is_true)
}

/// What was right or wrong with the move itself, in a note or in the headline.
fn one_move(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    let &Claim { ref before, after, me, other, .. } = claim;
    let played = claim.played();
    let names_the_move = claim.said.arg("square").is_none() || claim.square() == played;
    let names_the_mover = name.starts_with("best_") || name == "slide_start" || claim.is_about(me);
    let is_the_only = |oracle: &mut Oracle, result: i8| {
        let is_worse =
            |oracle: &mut Oracle, it| Some(it == *after || oracle.result(&it, me)? < result);
        Some(oracle.result(after, me)? == result && oracle.all_moves(before, is_worse)?)
    };
    let is_true = match name.trim_start_matches("move_") {
        "played" => true,
        "missed_win" => misses_win(before, played),
        "missed_block" => misses_block(before, played),
        "always_block" => misses_block(before, played) && oracle.wins(&before.start(), other)?,
        "made_line" => {
            let loses = |_: &mut Oracle, it: Game| Some(it.position().is_won_by(other));
            after.position().is_won_by(other) && !oracle.all_moves(before, loses)?
        }
        "slipped" => (oracle.result(before, me)?, oracle.result(after, me)?) == (1, 0),
        "allowed_win" => !oracle.wins(before, other)? && oracle.wins(after, other)?,
        "allowed_fork" => {
            let is_no_fork =
                |oracle: &mut Oracle, it: Game| Some(!forks(after, it.last_move()?, oracle)?);
            !oracle.wins(before, other)? && !oracle.all_moves(after, is_no_fork)?
        }
        "lost_anyway" => oracle.wins(before, other)?,
        "doubt" | "slid" | "slide_start" => oracle.wins(before, other) != Some(true),
        "slide_end" => claim.number("high") > claim.number("low"),
        "praise_attack" | "best_attack" => oracle.wins(after, me)?,
        "praise_fork" => forks(before, played, oracle)?,
        "best_fork" => forks(before, played, oracle)? && claim.names_only(&threats(after, me)),
        "praise_win" | "best_win" => is_the_only(oracle, 1)?,
        "praise_save" | "best_save" => is_the_only(oracle, 0)?,
        "praise_block" | "best_block" => {
            threats(before, other).contains(&played) && !oracle.wins(after, other)?
        }
        _ => panic!("review_{name} has no rule"),
    };
    Some(names_the_move && names_the_mover && is_true)
}
