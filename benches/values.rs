//! Times the evaluation of 6×6 positions as the worker does it, each with empty caches.
//!
//! `cargo bench --bench values` proves every position of up to three moves, without rotations and
//! reflections, and then times the slowest and those in the book again.
//! `cargo bench --bench values -- 3,7 1,2,9` times just those.
//! `benches/coach/wasm.js` does that as wasm.

#[path = "coach/table.rs"]
mod table;

use noughts_and_crosses::rules::Square;
use noughts_and_crosses::workshop::{openings, prove_squares, value_jobs};

fn main() {
    let chosen = table::arguments();
    let positions = if chosen.is_empty() { hardest_openings(10) } else { chosen };
    table::print(positions.iter().flat_map(|moves| value_jobs(moves).expect("a game on 6×6")));
}

fn hardest_openings(count: usize) -> Vec<String> {
    let prove = |moves: Vec<Square>| {
        let (visited, time) = table::time(|| prove_squares(&moves));
        let numbers: Vec<String> = moves.iter().map(Square::to_string).collect();
        (time, visited.expect("every square is proved"), numbers.join(","))
    };
    let mut runs: Vec<_> = openings().into_iter().map(prove).collect();
    runs.sort();
    let (median, slowest) = (runs[runs.len() / 2].0, runs[runs.len() - 1].0);
    let most = runs.iter().map(|run| run.1).max().unwrap_or_default();
    println!("Every square of {} positions is proved.", runs.len());
    println!("CPU time: median {median:.2?}, slowest {slowest:.2?}. Most visited: {most}.");
    // An opening in the book needs no proof, but its distances still have to be searched.
    let slowest = runs.split_off(runs.len() - count);
    let in_book = runs.into_iter().filter(|run| run.1 == 0);
    slowest.into_iter().rev().chain(in_book).map(|run| run.2).collect()
}
