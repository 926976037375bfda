//! Tries a script in each notation from every start, and lets the rules say which fit.

use super::notation::Notation;
use super::ranking::{Cause, Fault, Ranking};
use super::replay::{Played, Replay};
use super::script::{Layout, Script};
use super::start::Start;
use super::steps::{self, Move, Step};
use super::{Finder, Reading};
use crate::games::{Arrangement, Mark};
use crate::store::say;
use crate::store::sharing::Target;

pub fn read(
    script: &Script,
    notations: &[Notation],
    starts: &[Start],
    finder: &mut Finder,
    ranking: &mut Ranking,
) {
    let has_moves = script.words().next().is_some();
    if !has_moves && !starts.iter().any(|start| start.is_given) {
        return ranking.refuse(say::paste_nothing());
    }
    for &notation in notations.iter().take(if has_moves { usize::MAX } else { 1 }) {
        // With hyphens, `0-1` is a result and never a move.
        if notation == Notation::RowAndColumnFromZero && script.layout == Layout::Hyphens {
            continue;
        }
        let is_likely = notation.is_likely(script);
        let steps = match steps::of(script, notation) {
            Ok(steps) => steps,
            Err(fault) => {
                ranking.add(Err(fault), is_likely);
                continue;
            }
        };
        for start in starts.iter().filter(|start| notation.suits(start.game.kind())) {
            let replay = Replay { start: &start.game, notation };
            let played = match steps::lists(&steps) {
                Some(lists) => play_lists(replay, &lists, &steps, finder),
                None => steps::check_sides(&steps).and_then(|()| replay.play(&steps)),
            };
            let reading = played.map(|Played { lines, has_other_result }| {
                let of_moves = has_moves.then(|| notation.name(start.game.kind()));
                let notations = start.notation.iter().cloned().chain(of_moves).collect();
                Reading { target: Target::Lines(lines), notations, has_other_result }
            });
            // Almost any numbers are a game of five in a row, whose players write letters.
            let is_usual = start.is_given || notation.is_usual_on(start.game.kind());
            ranking.add(reading, is_likely && is_usual && start.is_likely);
        }
    }
}

/// Plays X's squares and O's in turn. If that order breaks the rules, they are a position.
fn play_lists(
    replay: Replay,
    lists: &[Vec<Move>; 2],
    steps: &[Step],
    finder: &mut Finder,
) -> Result<Played, Fault> {
    let remarks = steps.iter().copied().filter(|step| !matches!(step, Step::Move(_)));
    let mover = usize::from(replay.start.turn() == Mark::O);
    let turn =
        |index| [mover, 1 - mover].into_iter().filter_map(move |side| lists[side].get(index));
    let turns = (0..lists[0].len().max(lists[1].len())).flat_map(turn);
    let in_turns = Vec::from_iter(turns.copied().map(Step::Move).chain(remarks.clone()));
    let fault = match replay.play(&in_turns) {
        Err(fault) if replay.start.len() == 0 => fault,
        played => return played,
    };

    let mut arrangement = Arrangement::new(replay.start.kind());
    for (mark, list) in [Mark::X, Mark::O].into_iter().zip(lists) {
        for entry in list {
            match replay.notation.square(arrangement.kind, entry.place) {
                Some(square) if arrangement.mark_at(square).is_none() => {
                    arrangement.marks.push((square, mark));
                }
                _ => return Err(fault),
            }
        }
    }
    let start =
        finder.game(&arrangement).map_err(|why| Fault::new(usize::MAX, Cause::Illegal, why))?;
    Replay { start: &start, ..replay }.play(&Vec::from_iter(remarks))
}
