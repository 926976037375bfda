//! The jobs of `benches/puzzles.rs` and `benches/values.rs`, those of a new worker on
//! Vanishing, and reviews, for `wasm.js` to build and time.
//!
//! The worker's wasm target has no clock, arguments or output. So the arguments are passed at build
//! time, and each call of `main` does one step of the work and reports which in its exit code.

use std::cell::RefCell;
use std::iter::{once, once_with};
use std::process::ExitCode;

use noughts_and_crosses::workshop::{Job, puzzle_jobs, review_jobs, value_jobs, vanishing_jobs};

// Any other code is the next byte of a job's name.
const ALL_DONE: u8 = 0;
const JOB_DONE: u8 = 1;
const PREPARED: u8 = 2;
const WORKED: u8 = 3;

thread_local! {
    static PARTS: RefCell<Box<dyn Iterator<Item = u8>>> =
        RefCell::new(Box::new(jobs().into_iter().flat_map(parts)));
}

fn main() -> ExitCode {
    PARTS.with_borrow_mut(Iterator::next).unwrap_or(ALL_DONE).into()
}

fn jobs() -> Vec<Job> {
    let arguments = env!("ARGUMENTS");
    match env!("BENCHMARK") {
        "values" => arguments.split(' ').flat_map(|moves| value_jobs(moves).unwrap()).collect(),
        "reviews" => review_jobs(),
        "vanishing" => vanishing_jobs(),
        _ => puzzle_jobs().into_iter().filter(|job| job.name.contains(arguments)).collect(),
    }
}

fn parts(Job { name, runs, prepare }: Job) -> impl Iterator<Item = u8> {
    let runs = (0..runs).map(prepare).flat_map(|work| {
        once(PREPARED).chain(once_with(|| {
            work();
            WORKED
        }))
    });
    name.into_bytes().into_iter().chain(runs).chain(once(JOB_DONE))
}
