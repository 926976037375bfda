//! The Ultimate engine at the page's budget, for `open_spiel_match.py` to play against.
//!
//! It reads a game's moves on a line, such as `55 51 15`, and prints its reply.

use std::error::Error;

use noughts_and_crosses::engine::Level;
use noughts_and_crosses::ultimate::{Engine, PAGE_BUDGET, Position, Square};

fn main() -> Result<(), Box<dyn Error>> {
    let mut engine = Engine::new();
    for (seed, line) in (0..).zip(std::io::stdin().lines()) {
        let mut position = Position::new();
        for word in line?.split_whitespace() {
            position =
                position.play(Square::new(word.parse()?).ok_or("There is no such square.")?)?;
        }
        let reply = engine.choose(&position, Level::Perfect, PAGE_BUDGET, seed);
        println!("{}", reply.ok_or("The game is over.")?);
    }
    Ok(())
}
