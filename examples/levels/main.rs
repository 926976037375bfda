//! Measures the levels against each other and against two models of a person, and fits a strength
//! to each. The games are seeded, so the figures repeat.
//!
//! `cargo run --no-default-features --profile worker --example levels [BOARD [GAMES]]`
//!
//! `GAMES` is the length of a match. A match with the top level is a tenth as long.
//!
//! Each family of boards has a file that says how to play one game, and a place in `boards`.

mod gomoku;
mod lines;
mod matches;
mod plain;
mod strengths;
mod ultimate;
mod vanishing;

use std::process::ExitCode;

use matches::Match;
use noughts_and_crosses::engine::Level::{self, Easy, Hard, Medium, Perfect};
use noughts_and_crosses::rules::Outcome;
use rand::rngs::Xoshiro128PlusPlus as Random;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    Computer(Level),
    /// Takes a win, but misses threats and has hardly any plan.
    Child,
    /// Has no look-ahead. It wins, else blocks, else takes the square on the most and fullest open
    /// lines. Levels that only play each other can hide a weakness that they share.
    Greedy,
}

impl Player {
    const fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Child => "child",
            Self::Greedy => "no look-ahead",
        }
    }
}

/// Plays one game between X and O.
type Play = dyn Fn([Player; 2], &mut Random) -> Outcome;

struct Board {
    name: &'static str,
    /// The length of a match, unless the command line gives one.
    games: usize,
    play: Box<Play>,
}

fn boards() -> Vec<Board> {
    plain::boards().chain([vanishing::board(), ultimate::board(), gomoku::board()]).collect()
}

const PAIRS: [[Player; 2]; 8] = {
    use Player::{Child, Computer, Greedy};
    [
        [Child, Computer(Easy)],
        [Computer(Medium), Computer(Easy)],
        [Computer(Hard), Computer(Medium)],
        [Computer(Perfect), Computer(Hard)],
        [Computer(Easy), Greedy],
        [Computer(Medium), Greedy],
        [Computer(Hard), Greedy],
        [Computer(Perfect), Greedy],
    ]
};

fn main() -> ExitCode {
    match read_arguments() {
        Ok(boards) => {
            boards.iter().for_each(measure);
            ExitCode::SUCCESS
        }
        Err(why) => {
            eprintln!("{why}");
            ExitCode::FAILURE
        }
    }
}

/// The boards that the command line asks for, each with its number of games.
fn read_arguments() -> Result<Vec<Board>, String> {
    let (mut arguments, mut boards) = (std::env::args().skip(1), boards());
    let Some(name) = arguments.next() else { return Ok(boards) };
    let plain = |name: &str| name.trim().to_lowercase().replace('×', "x").replace('è', "e");
    let Some(index) = boards.iter().position(|board| plain(board.name) == plain(&name)) else {
        let names: Vec<&str> = boards.iter().map(|board| board.name).collect();
        return Err(format!("There is no board \"{name}\". Try {}.", names.join(", ")));
    };
    let mut board = boards.swap_remove(index);
    if let Some(games) = arguments.next() {
        let count = games.trim().parse().ok().filter(|count| (20..=1_000_000).contains(count));
        board.games = count.ok_or(format!("\"{games}\" is not a number from 20 to 1000000."))?;
    }
    Ok(vec![board])
}

fn measure(board: &Board) {
    println!("## {}\n", board.name);
    println!("| match | as X: won, drawn, lost | as O | points, % |");
    println!("| --- | --- | --- | --- |");
    let matches = PAIRS.map(|players| {
        let is_slow = players.contains(&Player::Computer(Perfect));
        let games = if is_slow { board.games / 10 } else { board.games };
        let played = Match::play(players, games, &board.play);
        println!("{played}");
        played
    });
    println!("\n| player | strength |\n| --- | --- |");
    for (player, strength, margin) in strengths::with_margins(&matches) {
        println!("| {} | {strength:.0} ± {:.0} |", player.name(), margin.ceil());
    }
    println!();
}
