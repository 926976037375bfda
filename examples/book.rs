//! Writes the solver's book: the 6×6 openings that take too long to prove while a player waits.
//!
//! Run `cargo run --profile bench --no-default-features --features coach --example book > book.txt`
//! and then move the file to `src/engine/solver/`.

use noughts_and_crosses::workshop::{TOO_SLOW, openings, work_out};

fn main() {
    for moves in openings() {
        let (line, visited) = work_out(&moves);
        if visited > TOO_SLOW {
            println!("{line}");
        }
    }
}
