//! The daily puzzle, read from a table of 53 weeks that repeats.
//!
//! No two of its positions are equal, even after rotation or reflection, so none recurs within 371
//! days. As the table is stored, it also stays the same when the solver or the generator changes.
//!
//! From Monday it has a fork, a chain of 3, stopping a fork, a chain of 3 on 6×6, a quiet win in 3,
//! the same on 6×6, and a chain of 4. The three dates in `tests/fixtures/daily.txt` keep their wins
//! in 3, whatever the weekday. Replacing the table would change past puzzles too.

use crate::games::{Game, Kind, Square};
use crate::protocol::{Aim, Day, Puzzle};
use crate::rules::Rules;

/// One line per day: the board, the aim and the moves, as in a link. `examples/dailies.rs`
/// generates it.
const TABLE: &str = include_str!("daily.txt");

/// Whole weeks, so that each puzzle keeps its day of the week.
pub const CYCLE: u32 = 53 * 7;

/// The day's puzzle, without its theme. There is none before the first day.
pub fn puzzle_for(day: Day) -> Option<Puzzle> {
    puzzle_in(TABLE, day)
}

pub fn puzzle_in(table: &str, day: Day) -> Option<Puzzle> {
    let since = day.0.checked_sub(Day::FIRST_DAILY.0)?;
    let puzzle = parse(table.lines().nth((since % CYCLE) as usize)?)?;
    // Each cycle rotates or reflects the board differently, so that the answer's square changes.
    Some(Puzzle { start: transformed(&puzzle.start, since / CYCLE)?, ..puzzle })
}

/// Applies one of the board's eight symmetries to the game. Number 0 is the identity.
pub fn transformed(game: &Game, number: u32) -> Option<Game> {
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
