//! Validates a puzzle from a link, by proving that its aim can be met as stated.

use super::proof::{Prover, themed};
use super::say;
use crate::games::{Aim, Engines};
use crate::protocol::{Msg, Puzzle};

/// Returns the puzzle with its theme filled in, or a message that says why it is invalid.
pub fn check(engines: &mut Engines, puzzle: &Puzzle) -> Result<Puzzle, Msg> {
    let (player, kind, position) = (puzzle.player(), puzzle.start.kind(), puzzle.start.position());
    let prover = &mut Prover::with_large_budget(engines);
    let answers = match puzzle.aim {
        _ if position.is_over() => return Err(say::puzzle_claim_over()),
        Aim::WinIn(moves) | Aim::Chain(moves) => {
            match prover.fewest_moves(&position, puzzle.aim)? {
                None if puzzle.aim == Aim::Chain(moves) => Vec::new(),
                None => return Err(say::puzzle_claim_no_win(player, moves.into())),
                Some(fewest) if fewest < moves => {
                    return Err(say::puzzle_claim_sooner(player, moves.into()));
                }
                Some(_) => match prover.answers(&position, puzzle.aim, usize::MAX) {
                    // The win is proved, but listing all the answers ran out of budget. Accept it
                    // without a theme: on a solved board, judging a move has no budget.
                    Err(_) if kind.spec().is_solved => {
                        return Ok(Puzzle { theme: None, ..puzzle.clone() });
                    }
                    answers => answers?,
                },
            }
        }
        Aim::Save => match prover.answers(&position, Aim::Save, 2)?[..] {
            [] => return Err(say::puzzle_claim_no_save(player)),
            [only] => vec![only],
            _ => return Err(say::puzzle_claim_many_saves(player)),
        },
        Aim::Stop(moves) => match prover.answers(&position, puzzle.aim, usize::MAX)? {
            answers if answers.len() == position.legal_moves().len() => {
                return Err(say::puzzle_claim_no_win(player.other(), moves.into()));
            }
            answers => answers,
        },
        Aim::Hold if !kind.spec().is_solved => return Err(say::puzzle_no_such_kind()),
        // These aims make no claim about the position, so there is nothing to prove.
        Aim::Best | Aim::Hold => return Ok(puzzle.clone()),
        Aim::Send(_) | Aim::Capture => prover.answers(&position, puzzle.aim, 1)?,
    };
    if answers.is_empty() {
        return Err(say::puzzle_no_answer());
    }
    Ok(themed(puzzle.start.clone(), puzzle.aim, &answers))
}
