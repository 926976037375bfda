//! Trains an engine's network by seeded self-play, and overwrites its `weights.bin`.
//!
//! `cargo run --no-default-features --profile worker --example tune [ultimate | gomoku]`

use std::process::ExitCode;

use noughts_and_crosses::{tune_gomoku, tune_ultimate};

type Tune = fn(usize, &mut dyn FnMut(usize, f32)) -> Vec<u8>;

fn main() -> std::io::Result<ExitCode> {
    let game = std::env::args().nth(1).map_or("ultimate".into(), |it| it.trim().to_lowercase());
    let (tune, rounds): (Tune, _) = match game.as_str() {
        "ultimate" => (tune_ultimate, 60),
        "gomoku" => (tune_gomoku, 50),
        _ => {
            eprintln!("There is no engine \"{game}\". Try ultimate or gomoku.");
            return Ok(ExitCode::FAILURE);
        }
    };
    let mut report = |round, error| println!("round {round} of {rounds}: squared error {error:.4}");
    let path = format!("{}/src/{game}/engine/weights.bin", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(path, tune(rounds, &mut report)).map(|()| ExitCode::SUCCESS)
}
