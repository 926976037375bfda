//! Whether a puzzle from a link is what it claims to be.

use super::proof::{Prover, themed};
use super::say;
use crate::games::{Aim, Engines};
use crate::protocol::{Msg, Puzzle};

/// The puzzle with its theme, if its claim is true.
pub fn check(engines: &mut Engines, puzzle: &Puzzle) -> Result<Puzzle, Msg> {
    let (hero, kind, position) = (puzzle.player(), puzzle.start.kind(), puzzle.start.position());
    let prover = &mut Prover::patient(engines);
    let answers = match puzzle.aim {
        _ if position.is_over() => return Err(say::puzzle_claim_over()),
        Aim::WinIn(moves) => match prover.distance(&position, hero, moves)? {
            None => return Err(say::puzzle_claim_no_win(hero, moves.into())),
            Some(fewest) if fewest < moves => {
                return Err(say::puzzle_claim_sooner(hero, moves.into()));
            }
            Some(_) => match prover.answers(&position, puzzle.aim, usize::MAX) {
                // The claim is true, and on a solved board the judge can settle the other moves.
                Err(_) if kind.spec().is_solved => {
                    return Ok(Puzzle { theme: None, ..puzzle.clone() });
                }
                answers => answers?,
            },
        },
        Aim::Save => match prover.answers(&position, Aim::Save, 2)?[..] {
            [] => return Err(say::puzzle_claim_no_save(hero)),
            [only] => vec![only],
            _ => return Err(say::puzzle_claim_many_saves(hero)),
        },
        Aim::Hold if !kind.spec().is_solved => return Err(say::puzzle_no_such_kind()),
        // These claim nothing.
        Aim::Best | Aim::Hold => return Ok(puzzle.clone()),
        Aim::Send(_) | Aim::Capture => prover.answers(&position, puzzle.aim, 1)?,
    };
    if answers.is_empty() {
        return Err(say::puzzle_no_answer());
    }
    Ok(themed(puzzle.start.clone(), puzzle.aim, &answers))
}
