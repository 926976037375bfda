//! "Win in N" puzzles: making them from a seed, checking their claim, and judging moves.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::words::count;
use crate::engine::{Analysis, Goal, Level, Score, Solver, Verdict, seeded};
use crate::rules::{Game, Mark, Outcome, Square, Variant};

/// Everything that decides a puzzle: the same recipe gives the same one on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub variant: Variant,
    pub moves: u8,
    seed: u64,
}

impl Recipe {
    /// The steps of the ladder, from the easiest.
    pub(super) const STEPS: [(Variant, u8); 8] = [
        (Variant::Classic, 2),
        (Variant::Classic, 3),
        (Variant::Five, 2),
        (Variant::Five, 3),
        (Variant::Six, 3),
        (Variant::Five, 4),
        (Variant::Six, 5),
        (Variant::Six, 6),
    ];
    const PUZZLES_PER_STEP: u32 = 2;

    /// A puzzle for someone who has solved this many.
    pub fn ladder(solved: u32, seed: u64) -> Self {
        let step = (solved / Self::PUZZLES_PER_STEP).min(Self::STEPS.len() as u32 - 1);
        let (variant, moves) = Self::STEPS[step as usize];
        Self { variant, moves, seed }
    }

    /// The puzzle of a date, written as the number YYYYMMDD.
    pub fn daily(date: u32) -> Self {
        Self { variant: Variant::Five, moves: 3, seed: date.into() }
    }

    /// Plays sensible games until one reaches a position with exactly one way to win in time,
    /// and no faster one. Gives `None` if `budget` runs out first.
    pub fn make(self, budget: u64) -> Option<Puzzle> {
        let (mut solver, mut random) = (Solver::new(), seeded(self.seed));
        let mut puzzle = Puzzle { start: Game::new(self.variant), moves: self.moves };
        while solver.visited() < budget {
            let position = puzzle.start.position();
            let left = budget - solver.visited();
            // With a line to block, the first move would find itself.
            if position.moves_played() > 1
                && position.completing(position.turn().other()).is_empty()
            {
                let goal = Goal::Horizon(puzzle.plies());
                let analysis = solver.pursue(&position, goal, left, &mut |_| ());
                let in_time =
                    analysis.moves_where(|bounds| bounds.best >= Score::win(puzzle.plies()));
                if in_time.len() == 1 && puzzle.fault(&analysis).is_none() {
                    return Some(puzzle);
                }
            }
            // Both levels take every win and block. Medium's moves give Hard something to punish.
            let level = if random.random_ratio(1, 3) { Level::Medium } else { Level::Hard };
            let square = level.pick(&position, &mut solver, left, &mut random);
            if square.is_none_or(|square| puzzle.start.play(square).is_err()) {
                puzzle.start = Game::new(self.variant);
            }
        }
        None
    }
}

/// The claim that the side to move after `start` wins in `moves`, and no sooner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub start: Game,
    pub moves: u8,
}

/// The coach's answer to a move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The best defence, which after a wrong move is also the proof that it is wrong.
    pub reply: Option<Square>,
    /// Why the move fails, if it does.
    pub failure: Option<String>,
}

impl Puzzle {
    /// The side that is to win.
    pub fn hero(&self) -> Mark {
        Mark::to_move_after(self.start.moves().len())
    }

    /// The moves of both sides that the win takes. In misère the loser makes the last one.
    fn plies(&self) -> usize {
        2 * usize::from(self.moves) - usize::from(!self.start.variant().rules().is_misere())
    }

    /// Why the claim cannot be trusted, given an analysis of the start.
    pub fn fault(&self, analysis: &Analysis) -> Option<String> {
        let (hero, moves, claimed) = (self.hero(), self.moves, Score::win(self.plies()));
        let Some(value) = analysis.bounds() else {
            return Some("That puzzle is wrong: its game is already over.".into());
        };
        if value.best < claimed {
            Some(format!("That puzzle is wrong: {hero} cannot force a win in {moves}."))
        } else if value.worst > claimed {
            Some(format!("That puzzle is wrong: {hero} can win in fewer than {moves} moves."))
        } else if value.is_exact() {
            None
        } else {
            Some(format!("That puzzle is too hard to check, so {hero} may not win in {moves}."))
        }
    }

    /// Judges the hero's move that ends `game`, given an analysis of the position after it.
    pub fn judge(&self, game: &Game, analysis: &Analysis) -> Judgement {
        let position = game.position();
        let square = game.moves().last().map_or(0, |square| square.number());
        let other = position.turn();
        let reply = analysis.strongest().first();
        let left =
            (self.start.moves().len() + self.plies()).saturating_sub(position.moves_played());
        let deadline = -Score::win(left);
        let failure = match (reply, analysis.bounds()) {
            (Some(_), Some(value)) if value.best <= deadline => None,
            (Some(reply), Some(value)) if value.worst > deadline => {
                let blocks = !position.rules().is_misere()
                    && position.completing(other.other()).contains(reply);
                let answer = if blocks { "blocks at" } else { "answers at" };
                let result = match value.verdict() {
                    Verdict::Win(Some(1)) => "and wins".into(),
                    Verdict::Win(_) => "and can go on to win".into(),
                    Verdict::Draw => "and can hold the draw".into(),
                    _ => {
                        format!("and lasts past your {}", count(self.moves.into(), "move", "moves"))
                    }
                };
                Some(format!("Not square {square}: {other} {answer} {reply} {result}."))
            }
            (Some(_), _) => Some(format!("Square {square} is too hard for the coach to check.")),
            (None, _) => match position.outcome() {
                Some(Outcome::Won(mark)) if mark != other => None,
                Some(Outcome::Won(_)) => {
                    Some(format!("Not square {square}: it makes a line, so you lose."))
                }
                _ => Some(format!("Not square {square}: that is only a draw.")),
            },
        };
        Judgement { reply, failure }
    }
}
