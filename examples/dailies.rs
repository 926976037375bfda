//! Writes a table of daily puzzles. Replacing the table changes the puzzles of past dates too.
//!
//! Run `cargo run --no-default-features --features coach --example dailies > daily.txt` and then
//! move the file to `src/coach/puzzles/`.

use noughts_and_crosses::workshop::daily_table;

fn main() {
    print!("{}", daily_table().expect("the pinned puzzles are legal games"));
}
