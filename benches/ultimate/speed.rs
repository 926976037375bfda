//! A fixed piece of work for the Ultimate engine, which `speed.js` builds natively and as wasm.

use noughts_and_crosses::engine::Level;
use noughts_and_crosses::ultimate::{Engine, PAGE_BUDGET, Position};

/// Plays the first three moves of a game, and exits with a checksum of them.
fn main() -> std::process::ExitCode {
    let (mut engine, mut position, mut sum) = (Engine::new(), Position::new(), 0);
    for seed in 0..3 {
        let square = engine.choose(&position, Level::Perfect, PAGE_BUDGET, seed).unwrap();
        position = position.play(square).unwrap();
        sum = (7 * sum + square.number()) % 101;
    }
    (sum as u8).into()
}
