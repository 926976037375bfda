//! The daily puzzle: a table of 53 weeks, walked in a cycle.
//!
//! No two of its positions are alike or mirror images, so none comes back within 371 days. Being
//! data, it also stays the same when the solver or the making of puzzles changes.

use crate::games::{Game, Kind, Square};
use crate::protocol::{Aim, Day, Puzzle};
use crate::rules::Rules;

/// A line a day: the board, the aim and the moves, as in a link. `examples/dailies.rs` wrote it.
const TABLE: &str = include_str!("daily.txt");

/// Whole weeks, so that each puzzle keeps its day of the week.
pub const CYCLE: u32 = 53 * 7;

/// The day's puzzle, without its theme. There is none before the first day.
pub fn claim(day: Day) -> Option<Puzzle> {
    claim_in(TABLE, day)
}

pub fn claim_in(table: &str, day: Day) -> Option<Puzzle> {
    let since = day.0.checked_sub(Day::FIRST_DAILY.0)?;
    let puzzle = parse(table.lines().nth((since % CYCLE) as usize)?)?;
    // Each time round, the board is turned another way, so that an answer's square is new.
    Some(Puzzle { start: turned(&puzzle.start, since / CYCLE)?, ..puzzle })
}

/// The game under one of its board's eight symmetries, of which number 0 changes nothing.
pub fn turned(game: &Game, number: u32) -> Option<Game> {
    let side = game.kind().side() as u8;
    let symmetry = Rules::new(side, side, side)?.symmetries().nth(number as usize % 8)?;
    let moves: Vec<Square> = game.moves().iter().map(|&at| symmetry.of_square(at)).collect();
    Game::replay(game.kind(), &moves).ok()
}

/// Reads a line of the table.
pub fn parse(line: &str) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let kind = words.next()?.parse::<Kind>().ok()?;
    let aim = match words.next()? {
        "save" => Aim::Save,
        moves => Aim::WinIn(moves.parse().ok()?),
    };
    let squares = words.next()?.split(',').map(|number| kind.square(number.parse().ok()?));
    let start = Game::replay(kind, &squares.collect::<Option<Vec<_>>>()?).ok()?;
    Some(Puzzle { start, aim, theme: None })
}
