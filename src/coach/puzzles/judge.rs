//! Whether a move meets a puzzle's aim, and the defender's answer to one that does.
//!
//! Every verdict is proved, except for [`Aim::Best`] in a position whose value is only estimated.
//! That is judged by the estimates, and its messages say so.

use super::proof::{Proved, Prover, aim_in};
use super::refute::refutation;
use super::say;
use crate::coach::hint::with_reason;
use crate::coach::scene_builder::SceneBuilder;
use crate::engine::Level;
use crate::games::{Aim, Effort, Engines, Game, Outcome, Position, Square, Value};
use crate::protocol::{Judgement, Msg, Pointer, Progress, Puzzle};

/// Judges the player's attempt, which is the last move of `game`.
pub fn judge(engines: &mut Engines, puzzle: &Puzzle, game: &Game) -> Judgement {
    verdict(&mut Prover::for_puzzle(engines, puzzle), puzzle, game)
        .unwrap_or_else(|why| single(Progress::Failed, SceneBuilder::of(game).say(why)))
}

pub(super) fn verdict(prover: &mut Prover, puzzle: &Puzzle, game: &Game) -> Proved<Judgement> {
    let square = game.last_move().ok_or_else(say::puzzle_no_answer)?;
    let start = game.truncated(game.len() - 1);
    let (before, after, aim) = (start.position(), game.position(), aim_in(puzzle, &start));
    if !prover.meets(&before, square, aim)? {
        let animation = refutation(prover, &start, square, aim)?;
        return Ok(Judgement { progress: Progress::Failed, animation });
    }
    let reply = match aim {
        Aim::WinIn(_) | Aim::Chain(_) | Aim::Hold if after.is_over() => None,
        Aim::Chain(_) => after.blocks().first().copied(),
        // A four may only put the threat off, so it is blocked and the puzzle goes on.
        Aim::Stop(2..) if !after.blocks().is_empty() => after.blocks().first().copied(),
        Aim::WinIn(moves) => longest_defence(prover, &after, moves - 1)?,
        Aim::Hold => {
            // Seed Perfect with a hash of the moves, so that a retry meets the same replies.
            let mix = |seed: u32, square: &Square| seed.wrapping_mul(67) ^ square.number() as u32;
            after.analyst().reply(prover.engines, Level::Perfect, game.moves().iter().fold(0, mix))
        }
        _ => return Ok(single(Progress::Solved, approval(prover.engines, &start, square, aim))),
    };
    let (other, last) = (puzzle.player().other(), reply.unwrap_or(square));
    let game = reply.map_or_else(|| game.clone(), |reply| game.after(reply));
    let words = match aim {
        _ if game.position().is_over() => {
            return Ok(single(Progress::Solved, ending(puzzle, &game, last)));
        }
        Aim::WinIn(moves) => say::puzzle_go_on(other, last, usize::from(moves) - 1),
        Aim::Chain(_) if game.position().threats(puzzle.player()).squares.is_empty() => {
            say::gomoku_chain_on(other, last)
        }
        Aim::Chain(_) => say::puzzle_go_on(other, last, 1),
        _ => say::puzzle_your_turn(other, last),
    };
    Ok(single(Progress::Open, SceneBuilder::of(&game).say(words)))
}

/// The defender's move, in a position that the attacker wins within `moves`. It delays the loss as
/// long as possible, and prefers a block even if that does not help.
fn longest_defence(prover: &mut Prover, position: &Position, moves: u8) -> Proved<Option<Square>> {
    let longest = match prover.distance(position, position.turn().other(), moves)? {
        Some(moves @ 1..) => prover.defences(position, moves - 1)?,
        _ => position.legal_moves(),
    };
    let values: Vec<_> = longest.iter().map(|&square| (square, Value::Loss(None))).collect();
    Ok(position.analyst().easiest_to_explain(&longest, &values))
}

/// Explains why `square`, played after `start`, solves a one-move puzzle.
fn approval(engines: &mut Engines, start: &Game, square: Square, aim: Aim) -> SceneBuilder {
    let (before, after) = (start.position(), start.position().after(square));
    let builder = SceneBuilder::of(&start.after(square)).point(Pointer::Better, square);
    let right = say::puzzle_right(square);
    match aim {
        Aim::Send(_) => return builder.say(right).say(destination(&after)),
        Aim::Capture | Aim::Stop(_) => {
            return with_reason(builder.say(right), &before, square, &[]);
        }
        _ => {}
    }
    let had = before.appraise(engines, Effort::Repeatable).value;
    let kept = after.appraise(engines, Effort::Repeatable).value.of_last_move(start.kind());
    let (words, value) = match aim {
        // The move is proved not to lose, even if this search cannot tell a draw from a win.
        Aim::Save if !kept.is_proved() => (right, Value::Draw),
        Aim::Best if !(kept.is_win() || had.is_proved() && kept.is_proved()) => {
            (say::puzzle_looks_right(square), kept)
        }
        _ => (right, kept),
    };
    let mut values = before.appraise(engines, Effort::EveryMove).values;
    values.retain(|entry| entry.0 != square);
    values.push((square, value));
    with_reason(builder.say(words), &before, square, &values)
}

/// A sentence that says to which small board the last move sent the side to move.
pub(super) fn destination(position: &Position) -> Msg {
    use crate::coach::say::{ultimate_frees, ultimate_sends};
    let mark = position.turn();
    position
        .forced_board()
        .map_or_else(|| ultimate_frees(mark), |board| ultimate_sends(mark, board))
}

/// The final scene of a solved puzzle, in which the move `last` has ended the game.
fn ending(puzzle: &Puzzle, game: &Game, last: Square) -> SceneBuilder {
    let (player, other) = (puzzle.player(), puzzle.player().other());
    let is_first_move = game.len() == puzzle.start.len() + 1;
    let mut builder = SceneBuilder::of(game);
    if is_first_move {
        builder = builder.point(Pointer::Better, last).say(say::puzzle_right(last));
    }
    builder.say(match game.position().outcome() {
        Some(Outcome::Draw) => say::puzzle_end_draw(other),
        _ if game.turn() == player => say::puzzle_end_cornered(other, last),
        _ if !is_first_move && ends_by_fork(game) => say::puzzle_end_fork(other),
        _ => say::puzzle_end_line(),
    })
}

/// Whether the side that made the last move had two threats just before the other side's last move.
pub(super) fn ends_by_fork(game: &Game) -> bool {
    let earlier = game.truncated(game.len().saturating_sub(2)).position();
    earlier.threats(game.turn().other()).squares.len() > 1
}

fn single(progress: Progress, builder: SceneBuilder) -> Judgement {
    Judgement { progress, animation: vec![builder.build()] }
}
