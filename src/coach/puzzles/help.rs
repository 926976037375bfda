//! Hints inside a puzzle, and its whole solution.

use super::judge::judge_by;
use super::proof::Prover;
use super::say;
use crate::coach::hint::{self, explain};
use crate::coach::reason::plainest_move;
use crate::coach::replay::play_out;
use crate::coach::sight::{Sketch, extended, line_position};
use crate::games::Game;
use crate::protocol::{Film, Hint, Pointer, Progress, Puzzle};
use crate::rules::Square;

/// Advice for the hero's next move in `game`.
///
/// After a miss it is advice for the last turn at which the aim could be met. Its scene then shows
/// that turn, and `way_back` says which it is.
pub fn hint(puzzle: &Puzzle, game: &Game) -> Hint {
    let prover = &mut Prover::exact();
    let tried = if game.continues(&puzzle.start) { game } else { &puzzle.start };
    let mut turns = (puzzle.start.len()..tried.len() + 1).step_by(2).rev();
    let advice = turns.find_map(|count| {
        let (_, advice) = right_move(prover, puzzle, &tried.truncated(count))?;
        Some(Hint { way_back: (count < game.len()).then_some(count), ..advice })
    });
    // Only a puzzle whose claim is false has none.
    advice.unwrap_or_else(|| hint::hint(game))
}

/// The puzzle solved from its start, against the defence that the judge would put up.
pub fn solution(puzzle: &Puzzle) -> Film {
    solve(puzzle)
        .unwrap_or_else(|| vec![Sketch::of(&puzzle.start).say(say::puzzle_no_answer()).done()])
}

fn solve(puzzle: &Puzzle) -> Option<Film> {
    let (start, prover) = (&puzzle.start, &mut Prover::exact());
    let (key, advice) = right_move(prover, puzzle, start)?;
    let mut game = extended(start, key);
    let mut end = loop {
        let mut judgement = judge_by(prover, puzzle, &game)?;
        let scene = judgement.film.pop()?;
        match judgement.progress {
            Progress::Open => {
                game = extended(&scene.game, right_move(prover, puzzle, &scene.game)?.0);
            }
            Progress::Solved => break scene,
            Progress::Failed => return None,
        }
    };
    let (_, earlier) = end.game.moves()[start.len()..].split_last()?;
    if !earlier.is_empty() {
        // The last scene stays, so it must tell the answer to someone who missed the rest.
        end.says.insert(0, say::puzzle_key_move(key));
        end.pointers.insert(0, (key, Pointer::Better));
    }
    Some([vec![advice.answer], play_out(start, earlier, Some(puzzle.hero())), vec![end]].concat())
}

/// The plainest of the strongest moves, with its hint, unless the aim is out of reach.
fn right_move(prover: &mut Prover, puzzle: &Puzzle, game: &Game) -> Option<(Square, Hint)> {
    let position = line_position(game)?;
    let bar = prover.bar(puzzle, &position);
    let analysis = prover.attempt(&position, bar);
    let square = plainest_move(&position, &analysis)?;
    bar.is_cleared(analysis.bounds()?).then(|| (square, explain(game, &analysis, square)))
}
