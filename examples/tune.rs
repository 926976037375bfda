//! Makes the weights of the Ultimate engine by self-play, and writes them over the present ones.
//!
//! `cargo run --no-default-features --profile worker --example tune`

const ROUNDS: usize = 60;
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ultimate/engine/weights.bin");

fn main() -> std::io::Result<()> {
    let mut report = |round, error| println!("round {round} of {ROUNDS}: squared error {error:.4}");
    std::fs::write(WEIGHTS, noughts_and_crosses::tune_ultimate(ROUNDS, &mut report))
}
