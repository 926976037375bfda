//! Endgame puzzles: made to order, checked from a link, or found in the player's own games.

use rand::seq::IteratorRandom;

use super::Stage;
use super::proof::{Bar, Proof, Proved};
use super::tactics::{can_finish, captures};
use crate::coach::ladder::Rating;
use crate::coach::puzzles::say;
use crate::engine::{Random, seeded};
use crate::games::{Game, Kind, Mark, flat};
use crate::protocol::{Aim, Msg, Puzzle, Theme};
use crate::ultimate::{MOST_MOVES, OutOfBudget, Position, Square};

/// A kind of puzzle. Each has just one answer.
#[derive(Clone, Copy, Debug)]
enum Recipe {
    /// A win in so many moves, and no fewer.
    Win(u8),
    /// One move never loses. The slowest of the others loses in so many moves.
    Save(u8),
}

const LADDER: [Recipe; Rating::STEPS as usize] = {
    use Recipe::{Save, Win};
    [Win(1), Save(1), Win(2), Save(2), Win(3), Save(3), Win(4), Save(4), Win(5), Win(6)]
};

/// With fewer moves to choose from, a guess would do.
const FEWEST_CHOICES: usize = 4;
/// A puzzle starts within so many moves of the end of a random game.
const LAST_MOVES: usize = 16;
/// A position that takes more than this to prove is passed over.
const GLANCE: u64 = 50_000;
/// A win or a loss further off than this makes no fair puzzle from a game.
const SIGHT: u8 = 4;

/// A puzzle from this step of the ladder, or with this theme.
pub fn make(step: u8, theme: Option<Theme>, seed: u32) -> Result<Puzzle, Msg> {
    let recipe = match theme {
        None => LADDER[usize::from(step).min(LADDER.len() - 1)],
        Some(Theme::Finish) => Recipe::Win(1),
        Some(Theme::Block) => Recipe::Save(1),
        Some(_) => return Err(say::puzzle_no_such_kind()),
    };
    let mut random = seeded(u64::from(step) << 32 | u64::from(seed));
    let mut proof = Proof::new(0);
    loop {
        let turns = random_game(&mut random);
        let suits = |(position, _): &(Position, Square)| {
            position.legal_moves().count() >= FEWEST_CHOICES
                && recipe.fits(proof.allow(GLANCE), position) == Ok(true)
        };
        let first = turns.len().saturating_sub(LAST_MOVES);
        if let Some(index) = turns[first..].iter().position(suits) {
            let moves: Vec<_> = turns[..first + index].iter().map(|turn| flat(turn.1)).collect();
            let start =
                Game::replay(Kind::Ultimate, &moves).map_err(|_| say::puzzle_no_answer())?;
            return Ok(themed(start, &turns[first + index].0, recipe.aim()));
        }
    }
}

impl Recipe {
    const fn aim(self) -> Aim {
        match self {
            Self::Win(moves) => Aim::WinIn(moves),
            Self::Save(_) => Aim::Save,
        }
    }

    fn fits(self, proof: &mut Proof, position: &Position) -> Proved<bool> {
        let me = position.turn();
        match self {
            Self::Win(moves) => Ok(proof.distance(position, me, moves)? == Some(moves)
                && proof.answers(position, Bar::WinIn(moves))?.len() == 1),
            Self::Save(moves) => {
                let mut lasting = |moves| -> Proved<Vec<Square>> {
                    let mut squares = Vec::new();
                    for square in position.legal_moves() {
                        let loses = proof.wins(&position.after(square), me.other(), moves)?;
                        squares.extend((!loses).then_some(square));
                    }
                    Ok(squares)
                };
                let [only] = lasting(moves)?[..] else { return Ok(false) };
                Ok(lasting(moves - 1)?.len() > 1
                    && !proof.wins(position, me, moves)?
                    && proof.clears(position, only, Bar::Safe)?)
            }
        }
    }
}

/// Each position and move of a game whose players take the small boards that they can, and do not
/// hand over the game if they can help it.
fn random_game(random: &mut Random) -> Vec<(Position, Square)> {
    let (mut position, mut turns) = (Position::new(), Vec::new());
    loop {
        let safe = position.legal_moves().filter(|&square| !can_finish(&position.after(square)));
        let safe: Vec<Square> = safe.collect();
        let capture = safe.iter().filter(|&&square| captures(&position, square)).choose(random);
        let choice = capture.or_else(|| safe.iter().choose(random)).copied();
        let Some(square) = choice.or_else(|| position.legal_moves().choose(random)) else {
            return turns;
        };
        turns.push((position, square));
        position = position.after(square);
    }
}

/// The puzzle with its theme, if its claim is true.
pub fn check(puzzle: &Puzzle, start: &Stage) -> Result<Puzzle, Msg> {
    match objection(&mut Proof::new(Proof::CLAIM), puzzle, &start.position) {
        Ok(None) => Ok(themed(start.game.clone(), &start.position, puzzle.aim)),
        Ok(Some(why)) => Err(why),
        Err(OutOfBudget) => Err(say::puzzle_too_hard()),
    }
}

/// What is wrong with a puzzle's claim. It settles every first move, so the judge can too.
fn objection(proof: &mut Proof, puzzle: &Puzzle, position: &Position) -> Proved<Option<Msg>> {
    let hero = puzzle.hero();
    if position.is_over() {
        return Ok(Some(say::puzzle_claim_over()));
    }
    if let Aim::WinIn(moves) = puzzle.aim {
        match proof.distance(position, hero, moves)? {
            None => return Ok(Some(say::puzzle_claim_no_win(hero, moves.into()))),
            Some(fewest) if fewest < moves => {
                return Ok(Some(say::puzzle_claim_sooner(hero, moves.into())));
            }
            Some(_) => {}
        }
    }
    let Some(bar) = proof.bar(puzzle, position)? else {
        return Ok(Some(say::puzzle_no_such_kind()));
    };
    Ok(match (puzzle.aim, proof.answers(position, bar)?.len()) {
        (Aim::Save, 0) => Some(say::puzzle_claim_no_save(hero)),
        (Aim::Save, 2..) => Some(say::puzzle_claim_many_saves(hero)),
        (_, 0) => Some(say::puzzle_no_answer()),
        _ => None,
    })
}

/// The first mistake of `side` whose position is not that of one in `done`.
pub fn first_mistake(stage: &Stage, side: Mark, done: &[Game]) -> Option<Puzzle> {
    let done: Vec<_> = done.iter().map(Game::position).collect();
    let mut turns: Vec<_> = stage.turns_back().collect();
    turns.retain(|(start, _)| {
        start.position.turn() == side && !done.contains(&start.game.position())
    });
    let mut proof = Proof::new(0);
    turns.into_iter().rev().find_map(|(start, played)| {
        let aim = missed_aim(proof.allow(GLANCE), &start.position, played).ok()??;
        Some(themed(start.game, &start.position, aim))
    })
}

/// A second try at the move `played`, if it is proved to have missed something within sight.
pub fn retry(start: &Stage, played: Square) -> Option<Puzzle> {
    let aim = missed_aim(&mut Proof::new(Proof::CLAIM / 10), &start.position, played).ok()??;
    Some(themed(start.game.clone(), &start.position, aim))
}

/// The aim that `played` missed. A slower win is no mistake, unless there was one on the spot.
fn missed_aim(proof: &mut Proof, position: &Position, played: Square) -> Proved<Option<Aim>> {
    let (me, after) = (position.turn(), position.after(played));
    if let Some(moves) = proof.distance(position, me, SIGHT)? {
        let is_missed = !proof.answers(position, Bar::WinIn(moves))?.contains(&played)
            && (moves == 1 || !proof.wins(&after, me, MOST_MOVES)?);
        return Ok(is_missed.then_some(Aim::WinIn(moves)));
    }
    if !proof.wins(&after, me.other(), SIGHT)? {
        return Ok(None);
    }
    // A save promises a single answer. With several, "the best move" asks the same thing of the
    // player, provided that it does not ask for a win beyond their sight.
    Ok(match proof.answers(position, Bar::Safe)?.len() {
        0 => None,
        1 => Some(Aim::Save),
        _ => (!proof.wins(position, me, MOST_MOVES)?).then_some(Aim::Best),
    })
}

/// The line boards' other themes are about threats that must be answered, which Ultimate lacks.
fn themed(start: Game, position: &Position, aim: Aim) -> Puzzle {
    let lasting = position.legal_moves().filter(|&square| !can_finish(&position.after(square)));
    let theme = match aim {
        Aim::WinIn(1) => Some(Theme::Finish),
        Aim::Save if lasting.count() == 1 => Some(Theme::Block),
        _ => None,
    };
    Puzzle { start, aim, theme }
}
