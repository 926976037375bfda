//! Entry points for this package's benchmarks and table generators. They are not part of the
//! library's API.

use strum::VariantArray;

pub use super::puzzles::daily_table;
use super::puzzles::{from_recipe, judge, make, solution};
use super::values::values;
use super::{Coach, quick};
pub use crate::engine::book::{TOO_SLOW, openings, work_out};
use crate::engine::{Extent, Level, Solver, Verdict, seeded};
use crate::games::{Engines, Game, Kind, Mark, Square};
use crate::protocol::{Day, PuzzleSpec, Request};
use crate::rules::{self, Variant};

/// A benchmark: the work to time, and the setup for each run of it.
pub struct Job {
    /// What is timed, for the benchmark's table.
    pub name: String,
    /// How many times to run it.
    pub runs: u32,
    /// Does the untimed setup for the run with this number, and returns the work to time.
    pub prepare: Box<dyn Fn(u32) -> Box<dyn FnOnce()>>,
}

impl Job {
    fn new<T: 'static, R>(
        name: &str,
        runs: u32,
        prepare: impl Fn(u32) -> T + 'static,
        work: impl Fn(T) -> R + Copy + 'static,
    ) -> Self {
        let prepare = move |run| -> Box<dyn FnOnce()> {
            let input = prepare(run);
            Box::new(move || drop(std::hint::black_box(work(input))))
        };
        Self { name: name.into(), runs, prepare: Box::new(prepare) }
    }
}

/// New engines with empty caches, as in a worker that has just started.
fn cold() -> Engines {
    Engines::new(|| 0.0)
}

/// Proves the result of every square after `moves` on 6×6, which is the worker's first step.
/// Returns how many positions it visited, or `None` if a move is illegal or a square is not proved.
pub fn prove_squares(moves: &[Square]) -> Option<u64> {
    let empty = rules::Position::new(Variant::Six.rules());
    let position = moves.iter().try_fold(empty, |at, &square| at.play(square)).ok()?;
    let mut solver = Solver::new();
    let analysis = solver.prove(&position, Extent::EveryMove, &mut |_| ());
    analysis.verdicts().all(|entry| entry.1 != Verdict::Unknown).then(|| solver.visited())
}

/// Two benchmarks for a 6×6 position, written as in a link (`3,7`): proving every square, and
/// computing the whole answer with its distances. Returns `None` if the moves are not a legal game.
pub fn value_jobs(numbers: &str) -> Option<[Job; 2]> {
    let squares = numbers.split_terminator(',').map(|it| Kind::Six.square(it.parse().ok()?));
    let moves: Vec<Square> = squares.collect::<Option<_>>()?;
    let game = Game::replay(Kind::Six, &moves).ok()?;
    let [proved, whole] = ["every square", "whole answer"].map(|it| format!("{it}, {numbers}"));
    Some([
        Job::new(&proved, 1, move |_| moves.clone(), |moves| prove_squares(&moves)),
        Job::new(&whole, 1, move |_| game.clone(), |game| values(&mut cold(), &game, &mut |_| ())),
    ])
}

/// Benchmarks of a new worker's first answer on Vanishing, which includes solving the game.
pub fn vanishing_jobs() -> Vec<Job> {
    const RUNS: u32 = 20;
    let game = |run: u32| Game::new(Kind::Vanishing).after(Square::at(run as usize % 9));
    let reply = move |run| Request::Reply(game(run), Level::Perfect);
    let work = |request: Request| Coach::new(|| 0.0).work(&request, 0, &mut drop);
    vec![
        Job::new("vanishing, Perfect's reply", RUNS, reply, work),
        Job::new("vanishing, values", RUNS, move |run| Request::Values(game(run)), work),
    ]
}

/// Benchmarks of a new worker's review of a whole game, on each board that is judged by estimates.
/// Medium loses the games to Hard, so there are mistakes to explain.
pub fn review_jobs() -> Vec<Job> {
    const RUNS: u32 = 10;
    let job = |&kind: &Kind| {
        let play = move |run: u32| {
            let (mut game, engines) = (Game::new(kind), &mut cold());
            while !game.position().is_over() {
                let level = [Level::Medium, Level::Hard][(game.len() + run as usize) % 2];
                let seed = run << 8 | game.len() as u32;
                game = game.after(game.position().analyst().reply(engines, level, seed)?);
            }
            Request::review_of(&game, None, None)
        };
        let review = |request: Option<Request>| Coach::new(|| 0.0).work(&request?, 0, &mut drop);
        Job::new(&format!("{kind}, review"), RUNS, play, review)
    };
    Kind::VARIANTS.iter().filter(|kind| !kind.spec().is_solved).map(job).collect()
}

/// Benchmarks of generating every kind of puzzle, and of judging and solving the hardest.
pub fn puzzle_jobs() -> Vec<Job> {
    const RUNS: u32 = 100;
    let mut jobs = Vec::new();
    let ladders = [Kind::Classic, Kind::Vanishing, Kind::Ultimate, Kind::Gomoku].map(Kind::ladder);
    for (step, &recipes) in ladders.into_iter().flat_map(|ladder| (1..).zip(ladder)) {
        for &recipe in recipes {
            let name = format!("step {step}, {}", recipe.name());
            let make = move |seed: u32| from_recipe(&mut cold(), recipe, &mut seeded(seed.into()));
            jobs.push(Job::new(&name, RUNS, |seed| seed, make));
        }
    }
    let daily = |seed| PuzzleSpec::Daily(Day(Day::FIRST_DAILY.0 + seed));
    let hardest = |seed| {
        make(&mut cold(), &PuzzleSpec::Ladder { step: u8::MAX, theme: None, kind: None, seed }).ok()
    };
    let any_try = move |seed: u32| {
        let puzzle = hardest(seed)?;
        let moves = puzzle.start.position().legal_moves();
        Some((puzzle.start.after(moves[seed as usize % moves.len()]), puzzle))
    };
    jobs.extend([
        Job::new("daily", RUNS, daily, |spec| make(&mut cold(), &spec)),
        Job::new("own, the first in 30 games of 6x6", RUNS, history, |spec| {
            make(&mut cold(), &spec)
        }),
        Job::new("own, none left in 30 games of 6x6", 5, exhausted_history, |spec| {
            make(&mut cold(), &spec)
        }),
        Job::new("judging a try, top step", 20, any_try, |it| {
            it.map(|it| judge(&mut cold(), &it.1, &it.0))
        }),
        Job::new("solution, top step", 20, hardest, |puzzle| {
            puzzle.map(|it| solution(&mut cold(), &it))
        }),
    ]);
    jobs
}

fn history(seed: u32) -> PuzzleSpec {
    PuzzleSpec::Own { games: casual_games(seed), done: Vec::new() }
}

/// The worst case for "From my games": every mistake is already done, so every game is searched.
fn exhausted_history(seed: u32) -> PuzzleSpec {
    let (games, mut done) = (casual_games(seed), Vec::new());
    for game in &games {
        while let Ok(puzzle) =
            make(&mut cold(), &PuzzleSpec::Own { games: vec![game.clone()], done: done.clone() })
        {
            done.push(puzzle.start);
        }
    }
    PuzzleSpec::Own { games, done }
}

/// As many games as the page sends, on 6×6, between players who only win and block.
fn casual_games(seed: u32) -> Vec<(Game, Mark)> {
    const GAMES: u32 = 30;
    let play = |number: u32| {
        let mut game = Game::new(Kind::Six);
        while let Some(square) = quick::reply(&game, Level::Medium, number << 8 | game.len() as u32)
        {
            game = game.after(square);
        }
        (game, Mark::X)
    };
    (seed * GAMES..(seed + 1) * GAMES).map(play).collect()
}
