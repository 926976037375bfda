//! The coach's claims on Ultimate are held against a plain search over the public rules.

mod advice;
mod puzzles;
mod strategy;

use crate::coach::Coach;
use crate::coach::testing::{self, assert_scene_is_sound, key};
use crate::games::{self, Engines, Game, Kind, Mark, Outcome};
use crate::protocol::{Answer, Arg, Msg, Request, Scene};
use crate::ultimate::reference::{Reference, room};
use crate::ultimate::{Position, Square};

fn ask(request: Request) -> Answer {
    Coach::new(|| 0.0).answer(&request, 0)
}

/// The library's position after a game of Ultimate.
fn at(game: &Game) -> Position {
    let games::Position::Ultimate(position) = game.position() else { panic!("{game:?}") };
    position
}

fn flat(square: Square) -> games::Square {
    crate::testing::square(square.number())
}

fn nested(square: games::Square) -> Square {
    Square::new(square.number()).unwrap()
}

fn random_game(seed: u64) -> Game {
    testing::random_game(Kind::Ultimate, seed)
}

/// A random game as it stood before each of its moves, from the last to the first.
fn turns_back(seed: u64) -> impl Iterator<Item = Game> {
    let game = random_game(seed);
    (0..game.len()).rev().map(move |count| game.truncated(count))
}

/// The numbers that fill one of a message's placeholders.
fn numbers(message: &Msg, name: &str) -> Vec<usize> {
    message.arg(name).map(Arg::numbers).unwrap_or_default()
}

fn keys(scene: &Scene) -> Vec<&str> {
    scene.says.iter().map(key).collect()
}
