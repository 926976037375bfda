//! Model players climb the ladder, playing real puzzles against the real judge.
//!
//! For each puzzle a player's sight is drawn afresh: it sees one move further, by either side,
//! with a chance that is its skill. It plays the best move within that sight, and among equals one
//! of the three that look best. With no sight it plays anywhere. These are models, and say nothing
//! of how well people do.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::kinds::plain_ladder;
use crate::coach::ladder::PuzzleLevel;
use crate::coach::puzzles::from_recipe;
use crate::coach::testing::cold::judge;
use crate::coach::testing::{at, engines};
use crate::engine::{Goal, Random, Solver, most_promising, seeded};
use crate::games::Game;
use crate::protocol::{Aim, Judgement, Progress, Puzzle};
use crate::rules::Squares;

/// The skills of a weak, a middling and a strong player, in percent.
const SKILLS: [u32; 3] = [75, 88, 94];

/// The puzzles of each step, and a memory of the work done on them.
struct Club {
    steps: Vec<Vec<Puzzle>>,
    solver: Solver,
    choices: HashMap<(Game, usize), Squares>,
    judgements: HashMap<(Puzzle, Game), Judgement>,
}

impl Club {
    /// With this many puzzles of each kind.
    fn new(each: usize) -> Self {
        let random = &mut seeded(0);
        let steps = plain_ladder().map(|recipes| {
            let kinds = recipes.iter().cycle().take(each * recipes.len());
            kinds.map(|&recipe| from_recipe(&mut engines(), recipe, random)).collect()
        });
        let (solver, choices, judgements) = Default::default();
        Self { steps: steps.into(), solver, choices, judgements }
    }

    /// Whether a player solves a puzzle of this step at the first try.
    fn solves(&mut self, step: u8, skill: u32, random: &mut Random) -> bool {
        let puzzle = self.steps[usize::from(step)].choose(random).unwrap().clone();
        // To look further than the puzzle goes would change nothing but the test's time.
        let furthest = if let Aim::WinIn(moves) = puzzle.aim { 2 * moves } else { 12 };
        let sight = (0..furthest).take_while(|_| random.random_ratio(skill, 100)).count();
        let mut game = puzzle.start.clone();
        loop {
            let choices = self.choices.entry((game.clone(), sight)).or_insert_with(|| {
                let position = at(&game);
                if sight == 0 {
                    return position.free();
                }
                let seen = self.solver.solve(&position, Goal::Horizon(sight), 100_000, &mut |_| ());
                most_promising(&position, seen.strongest(), 3)
            });
            game = game.after(choices.iter().choose(random).unwrap());
            let judgement = (self.judgements.entry((puzzle.clone(), game.clone())))
                .or_insert_with(|| judge(&puzzle, &game));
            match judgement.progress {
                Progress::Open => game = judgement.animation[0].game.clone(),
                end => return end == Progress::Solved,
            }
        }
    }

    /// The percentage solved and the mean step, over `count` puzzles that follow a first 50.
    fn settle(&mut self, skill: u32, count: usize, random: &mut Random) -> (usize, f64) {
        let (mut level, mut solved, mut steps) = (PuzzleLevel::default(), 0, 0);
        for number in 0..50 + count {
            let is_solved = self.solves(level.step(), skill, random);
            if number >= 50 {
                solved += usize::from(is_solved);
                steps += usize::from(level.step()) + 1;
            }
            level = if is_solved { level.after_clean_solve() } else { level.after_miss() };
        }
        (100 * solved / count, steps as f64 / count as f64)
    }

    fn assert_all_settle(&mut self, count: usize) {
        let results = SKILLS.map(|skill| self.settle(skill, count, &mut seeded(skill.into())));
        println!("percent solved, and mean step from 1: {results:.1?}");
        assert!(results.iter().all(|result| (60..=85).contains(&result.0)), "{results:?}");
        assert!(
            results.is_sorted_by(|weaker, stronger| weaker.1 + 1.0 < stronger.1),
            "{results:?}"
        );
    }
}

#[test]
fn weak_middling_and_strong_players_settle_apart_and_each_solves_most_but_not_all() {
    Club::new(1).assert_all_settle(150);
}

#[test]
#[ignore = "slow"]
fn over_many_puzzles_the_players_settle_and_the_steps_get_harder() {
    let (mut club, random) = (Club::new(10), &mut seeded(1));
    club.assert_all_settle(1000);
    for skill in SKILLS {
        let rate = |step| (0..400).filter(|_| club.solves(step, skill, random)).count() / 4;
        let rates: Vec<usize> = (0..PuzzleLevel::STEPS).map(rate).collect();
        println!("skill {skill}, percent solved on each step: {rates:?}");
        assert!(rates.windows(4).all(|steps| steps[0] > steps[3]), "{rates:?}");
    }
}
