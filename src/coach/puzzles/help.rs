//! Hints inside a puzzle, and its whole solution.

use super::judge::{destination, verdict};
use super::proof::{Proved, Prover, aim_in};
use super::say;
use crate::coach::animation::play_out;
use crate::coach::hint::{pointing_at, recommend};
use crate::coach::say::ultimate_idea_send;
use crate::coach::scene_builder::{Audience, SceneBuilder};
use crate::games::{Aim, Effort, Engines, Game, Square, Value};
use crate::protocol::{Animation, Hint, Pointer, Progress, Puzzle};

/// A hint for the player's next move in `game`. Returns `None` if no move is proved to meet the
/// aim.
///
/// After a wrong move, the hint is for the last turn at which the aim could still be met. Its scene
/// then shows that turn, and `way_back` is the length of the game at that turn.
pub fn hint(engines: &mut Engines, puzzle: &Puzzle, game: &Game) -> Option<Hint> {
    let prover = &mut Prover::for_puzzle(engines, puzzle);
    let tried = if game.continues(&puzzle.start) { game } else { &puzzle.start };
    (puzzle.start.len()..tried.len() + 1).step_by(2).rev().find_map(|count| {
        let (_, advice) = right_move(prover, puzzle, &tried.truncated(count)).ok()?;
        Some(Hint { way_back: (count < game.len()).then_some(count), ..advice })
    })
}

/// The puzzle solved from its start, against the same defence that `judge` plays.
pub fn solution(engines: &mut Engines, puzzle: &Puzzle) -> Animation {
    solve(&mut Prover::for_puzzle(engines, puzzle), puzzle)
        .unwrap_or_else(|why| vec![SceneBuilder::of(&puzzle.start).say(why).build()])
}

fn solve(prover: &mut Prover, puzzle: &Puzzle) -> Proved<Animation> {
    let start = &puzzle.start;
    let (key, advice) = right_move(prover, puzzle, start)?;
    let mut game = start.after(key);
    let mut end = loop {
        let mut judgement = verdict(prover, puzzle, &game)?;
        match (judgement.progress, judgement.animation.pop()) {
            (Progress::Open, Some(scene)) => {
                game = scene.game.after(right_move(prover, puzzle, &scene.game)?.0);
            }
            (Progress::Solved, Some(scene)) => break scene,
            _ => return Err(say::puzzle_no_answer()),
        }
    };
    let earlier = &end.game.moves()[start.len()..end.game.len() - 1];
    let middle = play_out(start, earlier, Audience(Some(puzzle.player())));
    if !middle.is_empty() {
        // The last scene stays on screen, so it repeats the first move for anyone who missed it.
        end.says.insert(0, say::puzzle_key_move(key));
        end.pointers.insert(0, (key, Pointer::Better));
    }
    Ok([vec![advice.answer], middle, vec![end]].concat())
}

/// The best move that is easiest to explain, with its hint. Fails if the aim can no longer be met.
fn right_move(prover: &mut Prover, puzzle: &Puzzle, game: &Game) -> Proved<(Square, Hint)> {
    let (position, me) = (game.position(), game.turn());
    let (aim, value) = match aim_in(puzzle, game) {
        Aim::WinIn(moves) => {
            let fewest =
                prover.distance(&position, me, moves)?.ok_or_else(say::puzzle_no_answer)?;
            (Aim::WinIn(fewest), Value::Win(Some(fewest)))
        }
        aim @ Aim::Chain(_) => {
            let fewest = prover.fewest_moves(&position, aim)?.ok_or_else(say::puzzle_no_answer)?;
            (Aim::Chain(fewest), Value::Win(None))
        }
        aim @ (Aim::Send(_) | Aim::Capture | Aim::Stop(_)) => (aim, Value::Unknown),
        aim => {
            let appraisal = position.appraise(prover.engines, Effort::Repeatable);
            if let Some(best) = appraisal.best_move()
                && (aim == Aim::Best || matches!(appraisal.value, Value::Win(_) | Value::Draw))
            {
                return Ok((best, recommend(game, best, &appraisal.values)));
            }
            (aim, Value::Draw)
        }
    };
    let answers = prover.answers(&position, aim, usize::MAX)?;
    let values: Vec<_> = answers.iter().map(|&square| (square, value)).collect();
    let square = position
        .analyst()
        .easiest_to_explain(&answers, &values)
        .ok_or_else(say::puzzle_no_answer)?;
    if let Aim::Send(_) = aim {
        let answer = pointing_at(game, square).say(destination(&position.after(square))).build();
        return Ok((square, Hint { idea: ultimate_idea_send(me.other()), answer, way_back: None }));
    }
    Ok((square, recommend(game, square, &values)))
}
