//! Times the generation of a hundred puzzles of each kind, each with empty caches.
//!
//! `cargo bench --bench puzzles`, or add `-- 6x6` for the kinds with that in their name.
//! `benches/coach/wasm.js` does the same as wasm.

#[path = "coach/table.rs"]
mod table;

use noughts_and_crosses::workshop::puzzle_jobs;

fn main() {
    let filter = table::arguments().join(" ");
    table::print(puzzle_jobs().into_iter().filter(|job| job.name.contains(&filter)));
}
