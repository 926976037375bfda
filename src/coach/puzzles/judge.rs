//! Whether a move meets a puzzle's aim, and the defender's answer to one that does.
//!
//! The judge has no budget, so every verdict is a proof.

use super::proof::{Bar, Prover, moves_left};
use super::refute::refutation;
use super::say;
use crate::coach::hint::with_reason;
use crate::coach::reason::plainest_move;
use crate::coach::sight::{Sketch, extended, line_position};
use crate::engine::{Extent, Level};
use crate::games::Game;
use crate::protocol::{Aim, Judgement, Pointer, Progress, Puzzle};
use crate::rules::{Outcome, Position, Square};

/// Judges the hero's move that ends `game`.
pub fn judge(puzzle: &Puzzle, game: &Game) -> Judgement {
    judge_by(&mut Prover::exact(), puzzle, game).unwrap_or_else(|| {
        single(Progress::Failed, Sketch::of(game).say(say::puzzle_no_such_kind()))
    })
}

/// Gives `None` if `game` has no move, or is not on a line board.
pub(super) fn judge_by(prover: &mut Prover, puzzle: &Puzzle, game: &Game) -> Option<Judgement> {
    let square = game.last_move()?;
    let before = line_position(&game.truncated(game.len() - 1))?;
    let after = before.after(square);
    let bar = prover.bar(puzzle, &before);
    let (worth, replies) = prover.weigh(&after, bar);
    if !bar.is_cleared(worth) {
        let film = refutation(game, &after, bar, &replies, prover)?;
        return Some(Judgement { progress: Progress::Failed, film });
    }
    let (game, position) = match puzzle.aim {
        Aim::WinIn(_) | Aim::Hold if after.is_over() => (game.clone(), after),
        Aim::Hold if !Bar::WIN.is_cleared(worth) => {
            replied(game, &after, perfect_reply(game, &after)?)
        }
        // A lost defender holds out as long as it can, and blocks even when that is no use.
        Aim::WinIn(_) | Aim::Hold => replied(game, &after, plainest_move(&after, &replies)?),
        Aim::Save | Aim::Best | Aim::Send(_) | Aim::Capture => {
            let known = prover.solver.prove(&before, Extent::EveryMove, &mut |_| ());
            let why = with_reason(approval(game, square), &before, &known, square);
            return Some(single(Progress::Solved, why));
        }
    };
    let (other, last) = (puzzle.hero().other(), game.last_move()?);
    let words = match puzzle.aim {
        _ if position.is_over() => {
            return Some(single(Progress::Solved, ending(puzzle, &game, &position, last)));
        }
        Aim::WinIn(moves) => say::puzzle_go_on(other, last, moves_left(puzzle, moves, &position)),
        _ => say::puzzle_your_turn(other, last),
    };
    Some(single(Progress::Open, Sketch::of(&game).say(words)))
}

fn replied(game: &Game, position: &Position, reply: Square) -> (Game, Position) {
    (extended(game, reply), position.after(reply))
}

/// Perfect's move. The moves so far choose among its equals, so a second try meets the same trap.
fn perfect_reply(game: &Game, position: &Position) -> Option<Square> {
    let mix = |seed: u64, square: &Square| seed.wrapping_mul(67) ^ square.number() as u64;
    Level::Perfect.choose(position, game.moves().iter().fold(0, mix))
}

fn approval(game: &Game, square: Square) -> Sketch {
    Sketch::of(game).point(Pointer::Better, square).say(say::puzzle_right(square))
}

/// A game that the `last` move has ended, and the hero has not lost.
fn ending(puzzle: &Puzzle, game: &Game, position: &Position, last: Square) -> Sketch {
    let (hero, other) = (puzzle.hero(), puzzle.hero().other());
    let is_first_move = game.len() == puzzle.start.len() + 1;
    let sketch = if is_first_move { approval(game, last) } else { Sketch::of(game) };
    if position.outcome() == Some(Outcome::Draw) {
        return sketch.say(say::puzzle_end_draw(other));
    }
    let sketch = sketch.draw(position.completed_lines());
    if position.rules().is_misere() {
        return sketch.say(say::puzzle_end_cornered(other, last));
    }
    match line_position(&game.truncated(game.len() - 2)) {
        Some(forked) if !is_first_move && forked.completing(hero).has_many() => {
            sketch.say(say::puzzle_end_fork(other))
        }
        _ => sketch.say(say::puzzle_end_line()),
    }
}

fn single(progress: Progress, sketch: Sketch) -> Judgement {
    Judgement { progress, film: vec![sketch.done()] }
}
