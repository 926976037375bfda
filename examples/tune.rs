//! Trains the Ultimate engine's network by self-play, and overwrites `weights.bin`.
//!
//! `cargo run --no-default-features --profile worker --example tune`

const ROUNDS: usize = 60;
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ultimate/engine/weights.bin");

fn main() -> std::io::Result<()> {
    let mut report = |round, error| println!("round {round} of {ROUNDS}: squared error {error:.4}");
    std::fs::write(WEIGHTS, noughts_and_crosses::tune_ultimate(ROUNDS, &mut report))
}
