//! A fixed piece of work for the five-in-a-row engine, which `speed.js` builds natively and as
//! wasm.

use noughts_and_crosses::engine::Level;
use noughts_and_crosses::gomoku::{Engine, PAGE_BUDGET, Position};

/// Undecided, so that each reply takes its whole budget.
const GAMES: [&str; 3] = [
    "h8 i9 f6",
    "i8 j8 h9 j7 j9 h7 i7 i9 i10 h11 h10 g10 f9 g9 k10 g8 l11 m12 g7 k12",
    "i7 i8 j6 h8 j8 h6 h7 k7 k5 j5 j10 k9 k10 j7 j12 i10 k6 j11 l6 m6",
];

/// Replies to each game, and exits with a checksum of the replies.
fn main() -> std::process::ExitCode {
    let (mut engine, mut sum) = (Engine::new(), 0);
    for game in GAMES {
        let squares = game.split(' ').map(|name| name.parse().unwrap());
        let position = squares.fold(Position::new(), |position, it| position.play(it).unwrap());
        let reply = engine.choose(&position, Level::Perfect, PAGE_BUDGET, 0).unwrap();
        sum = (7 * sum + reply.number()) % 101;
    }
    assert!(engine.visited() == 3 * PAGE_BUDGET);
    (sum as u8).into()
}
