//! Makes the puzzle that a [`PuzzleSpec`] describes. A ladder puzzle is found by playing
//! semi-random games until one reaches a suitable position.

use super::proof::{Proved, Prover, themed};
use super::{check, daily, own, say};
use crate::engine::{Random, seeded};
use crate::games::{
    Aim, Engines, Game, Kind, LADDER_STEPS, NO_MOVE_LIMIT, Position, Recipe, Square, Theme, pick,
};
use crate::protocol::{Msg, Puzzle, PuzzleSpec};

/// The longest chain of fours that is looked for in a position that is shared as a puzzle.
const LONGEST_CHAIN: u8 = 15;

/// The puzzle that `spec` asks for, or why there is none.
pub fn make(engines: &mut Engines, spec: &PuzzleSpec) -> Result<Puzzle, Msg> {
    match *spec {
        PuzzleSpec::Daily(day) => {
            check(engines, &daily::puzzle_for(day).ok_or_else(say::puzzle_no_daily)?)
        }
        PuzzleSpec::Ladder { step, theme, kind, seed } => {
            let random = &mut seeded(u64::from(step) << 32 | u64::from(seed));
            let recipe = nearest(step, theme, kind, random).ok_or_else(say::puzzle_no_such_kind)?;
            Ok(from_recipe(engines, recipe, random))
        }
        PuzzleSpec::Own { ref games, ref done } => {
            own::first_mistake(engines, games, done).ok_or_else(say::puzzle_no_mistakes)
        }
        PuzzleSpec::Position(ref start) => {
            let aim = only_aim(&mut Prover::with_large_budget(engines), start)?;
            // Check it with empty caches, as the browser that opens its link will have to.
            engines.forget_proofs();
            check(engines, &Puzzle { start: start.clone(), aim, theme: None })
        }
    }
}

/// The aim for a puzzle at `start`: the fastest win, or a save if there is no win. Fails if several
/// moves win equally fast.
fn only_aim(prover: &mut Prover, start: &Game) -> Proved<Aim> {
    let (position, player) = (start.position(), start.turn());
    if let Some(horizon) = start.kind().spec().horizon {
        return only_aim_within(prover, &position, horizon);
    }
    let may_win =
        !start.kind().spec().is_solved || prover.wins(&position, player, NO_MOVE_LIMIT)?;
    let longest = start.kind().spec().longest_game.div_ceil(2) as u8;
    let distance = if may_win { prover.distance(&position, player, longest)? } else { None };
    let Some(moves) = distance else { return Ok(Aim::Save) };
    only_win(prover, &position, Aim::WinIn(moves))
}

/// The same on a board where nothing can be ruled out beyond a `horizon` of so many moves: a win
/// within it, or else a chain of fours, or else the quickest threat that only one move stops.
fn only_aim_within(prover: &mut Prover, position: &Position, horizon: u8) -> Proved<Aim> {
    if let Some(moves) = prover.fewest_moves(position, Aim::WinIn(horizon))? {
        return only_win(prover, position, Aim::WinIn(moves));
    }
    if let Some(moves) = prover.fewest_moves(position, Aim::Chain(LONGEST_CHAIN))? {
        return only_win(prover, position, Aim::Chain(moves));
    }
    for aim in (1..=horizon).map(Aim::Stop) {
        match prover.answers(position, aim, 2)?[..] {
            [] => return Err(say::puzzle_claim_no_save(position.turn())),
            [only] if position.analyst().theme(aim, &[only]).is_some() => return Ok(aim),
            _ => {}
        }
    }
    Err(say::puzzle_no_one_answer())
}

fn only_win(prover: &mut Prover, position: &Position, aim: Aim) -> Proved<Aim> {
    match prover.answers(position, aim, 2)?.len() {
        0 | 1 => Ok(aim),
        _ => Err(say::puzzle_many_wins(position.turn())),
    }
}

/// Picks a recipe with this theme and board from the nearest step that has one, preferring the
/// easier step in a tie. If no board is given, it uses the ladder of the plain boards.
///
/// If `step` is above every matching recipe, it picks any of the hardest three. On a small board,
/// the hardest recipe alone has so few positions that they would soon repeat.
pub(super) fn nearest(
    step: u8,
    theme: Option<Theme>,
    kind: Option<Kind>,
    random: &mut Random,
) -> Option<Recipe> {
    let ladder = *kind.unwrap_or_default().ladder();
    let suits = |recipe: &Recipe| {
        theme.is_none_or(|theme| Some(theme) == recipe.theme)
            && kind.is_none_or(|kind| kind == recipe.kind)
    };
    let from = |step: u8| ladder.into_iter().skip(step.into()).flatten().copied().filter(suits);
    if from(step.min(LADDER_STEPS - 1)).next().is_none() {
        return pick(&from(0).rev().take(3).collect::<Vec<_>>(), random);
    }
    let offering = (0..LADDER_STEPS).zip(ladder).filter(|(_, recipes)| recipes.iter().any(suits));
    let (_, recipes) = offering.min_by_key(|(number, _)| number.abs_diff(step))?;
    pick(&recipes.iter().copied().filter(suits).collect::<Vec<_>>(), random)
}

/// Plays games until one yields a puzzle for `recipe`. It has no limit, so use it only for recipes
/// that the tests show to be common.
pub fn from_recipe(engines: &mut Engines, recipe: Recipe, random: &mut Random) -> Puzzle {
    let empty = Position::new(recipe.kind);
    loop {
        let candidates = empty.analyst().puzzle_candidates(recipe, random).into_iter();
        for start in candidates.flat_map(|moves| Game::replay(recipe.kind, &moves)) {
            let prover = &mut Prover::with_small_budget(engines);
            if let Ok(Some(answer)) = only_answer(prover, &start.position(), recipe) {
                let puzzle = themed(start, recipe.aim, &[answer]);
                if recipe.theme.is_none() || puzzle.theme == recipe.theme {
                    return puzzle;
                }
            }
        }
    }
}

/// The one move that meets the recipe's aim, if the position is as hard as the recipe says.
fn only_answer(prover: &mut Prover, position: &Position, recipe: Recipe) -> Proved<Option<Square>> {
    let me = position.turn();
    let is_as_hard = match (recipe.aim, recipe.slowest_loss) {
        (Aim::WinIn(moves), _) => prover.distance(position, me, moves)? == Some(moves),
        // A chain is no puzzle if a double threat wins much sooner.
        (Aim::Chain(moves), _) => {
            prover.fewest_moves(position, recipe.aim)? == Some(moves)
                && !prover.wins(position, me, 3.min(moves - 1))?
        }
        // A quicker threat would make it an easier puzzle, and would leave one defence at most.
        (Aim::Stop(1), _) => true,
        (Aim::Stop(moves), _) => prover.answers(position, Aim::Stop(moves - 1), 2)?.len() > 1,
        (_, Some(moves)) => {
            prover.defences(position, moves - 1)?.len() > 1
                && prover.defences(position, moves)?.len() == 1
                && !prover.wins(position, me, moves)?
        }
        (_, None) => true,
    };
    let answers = if is_as_hard { prover.answers(position, recipe.aim, 2)? } else { Vec::new() };
    let &[answer] = &answers[..] else { return Ok(None) };
    // A defence is not worth finding if the game is lost a little later all the same.
    let is_in_vain = matches!(recipe.aim, Aim::Stop(_))
        && prover.wins(&position.after(answer), me.other(), NO_MOVE_LIMIT) == Ok(true);
    Ok((!is_in_vain).then_some(answer))
}
