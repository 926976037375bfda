//! The coach's claims on Ultimate are held against a plain search over the public rules.

mod advice;
mod puzzles;
mod strategy;

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::coach::Coach;
use crate::coach::testing::{self, assert_scene_is_sound, key};
use crate::games::{self, Engines, Game, Kind, Mark, Outcome};
use crate::protocol::{Answer, Arg, Msg, Request, Scene};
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

/// Remembers who can force a win within how many moves, found by trying everything.
#[derive(Default)]
struct Reference {
    known: HashMap<(Position, Mark, u8), bool>,
    /// When each side's squares last settled a question. The latest is tried first.
    settled: [HashMap<usize, usize>; 2],
}

impl Reference {
    const EVER: u8 = u8::MAX;

    /// It looks for a quick win first, as a search with no limit can wander far past one.
    fn ever_wins(&mut self, position: &Position, mark: Mark) -> bool {
        [1, 2, 3, 4, Self::EVER].into_iter().any(|moves| self.wins(position, mark, moves))
    }

    fn wins(&mut self, position: &Position, mark: Mark, moves: u8) -> bool {
        if position.is_over() || moves == 0 {
            return position.outcome() == Some(Outcome::Won(mark));
        }
        if boards_needed(position, mark).is_none_or(|boards| boards > moves.into()) {
            return false;
        }
        if let Some(&known) = self.known.get(&(*position, mark, moves)) {
            return known;
        }
        let (mover, attacks) = (position.turn(), position.turn() == mark);
        let left = moves - u8::from(attacks && moves != Self::EVER);
        let mut nexts: Vec<_> =
            position.legal_moves().map(|it| (it.number(), position.play(it).unwrap())).collect();
        nexts.sort_by_key(|(number, next)| {
            let has_won = next.outcome() == Some(Outcome::Won(mover));
            Reverse((has_won, self.settled[mover as usize].get(number)))
        });
        let success = nexts.iter().find(|(_, next)| self.wins(next, mark, left) == attacks);
        if let Some(&(number, _)) = success {
            self.settled[mover as usize].insert(number, self.known.len());
        }
        let wins = success.is_some() == attacks;
        self.known.insert((*position, mark, moves), wins);
        wins
    }

    /// The result for the side that plays `square`: 1, 0 or -1.
    fn result(&mut self, position: &Position, square: Square) -> i8 {
        let (after, me) = (position.play(square).unwrap(), position.turn());
        i8::from(self.ever_wins(&after, me)) - i8::from(self.ever_wins(&after, me.other()))
    }
}

/// The fewest small boards that would give `mark` a line of them, if any would.
fn boards_needed(position: &Position, mark: Mark) -> Option<usize> {
    let lines =
        [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
    let needs = |board| match position.board_outcome(board) {
        None => Some(1),
        Some(outcome) => (outcome == Outcome::Won(mark)).then_some(0),
    };
    lines.into_iter().filter_map(|line| line.into_iter().map(needs).sum()).min()
}

/// The numbers that fill one of a message's placeholders.
fn numbers(message: &Msg, name: &str) -> Vec<usize> {
    message.arg(name).map(Arg::numbers).unwrap_or_default()
}

fn named(message: &Msg, name: &str) -> Vec<Square> {
    numbers(message, name).into_iter().map(|number| Square::new(number).unwrap()).collect()
}

fn keys(scene: &Scene) -> Vec<&str> {
    scene.says.iter().map(key).collect()
}
