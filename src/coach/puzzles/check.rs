//! Whether a puzzle from a link is what it claims to be.

use super::proof::{Bar, Prover};
use super::{say, theme};
use crate::coach::sight::line_position;
use crate::engine::PAGE_BUDGET;
use crate::protocol::{Aim, Msg, Puzzle};
use crate::rules::{Position, Squares};

/// The puzzle with its theme, if its claim is true.
pub fn check(puzzle: &Puzzle) -> Result<Puzzle, Msg> {
    let prover = &mut Prover::new(PAGE_BUDGET);
    let position = line_position(&puzzle.start).ok_or_else(say::puzzle_no_such_kind)?;
    if position.is_over() {
        return Err(say::puzzle_claim_over());
    }
    let answers = match puzzle.aim {
        Aim::WinIn(moves) => winning_moves(&position, moves.into(), prover)?,
        Aim::Save => saving_move(&position, prover)?,
        // These claim nothing.
        Aim::Best | Aim::Hold => return Ok(puzzle.clone()),
        Aim::Send(_) | Aim::Capture => return Err(say::puzzle_no_such_kind()),
    };
    Ok(Puzzle { theme: theme::of(&position, puzzle.aim, answers), ..puzzle.clone() })
}

fn winning_moves(position: &Position, moves: usize, prover: &mut Prover) -> Result<Squares, Msg> {
    let (hero, bar) = (position.turn(), Bar::win_in(position, moves));
    let analysis = prover.attempt(position, bar);
    match analysis.bounds() {
        Some(value) if bar.is_missed(value) => Err(say::puzzle_claim_no_win(hero, moves)),
        Some(value) if bar.is_beaten(value) => Err(say::puzzle_claim_sooner(hero, moves)),
        Some(value) if value.is_exact() => Ok(analysis.strongest()),
        _ => Err(say::puzzle_too_hard()),
    }
}

fn saving_move(position: &Position, prover: &mut Prover) -> Result<Squares, Msg> {
    let answers = prover.answers(position, Bar::SAFE, 2);
    if answers.is_unique() {
        Ok(answers.proved)
    } else if answers.proved.has_many() {
        Err(say::puzzle_claim_many_saves(position.turn()))
    } else if answers.doubtful.is_empty() {
        Err(say::puzzle_claim_no_save(position.turn()))
    } else {
        Err(say::puzzle_too_hard())
    }
}
