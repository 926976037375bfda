//! Generates `daily.txt`, the table of daily puzzles. Only `examples/dailies.rs` runs it.

use std::collections::HashSet;

use super::daily;
use super::make::from_recipe;
use crate::engine::seeded;
use crate::games::Kind::{Five, Six};
use crate::games::{Engines, Game, Recipe};
use crate::protocol::Theme::{Chain, Fork, Quiet, StopFork};
use crate::protocol::{Aim, Day, Puzzle};

/// The dailies from Monday to Sunday.
const WEEK: [Recipe; 7] = [
    Recipe::win(Five, 2).by(Fork),
    Recipe::win(Five, 3).by(Chain),
    Recipe::save(Five).by(StopFork),
    Recipe::win(Six, 3).by(Chain),
    Recipe::win(Five, 3).by(Quiet),
    Recipe::win(Six, 3).by(Quiet),
    Recipe::win(Five, 4).by(Chain),
];

/// The daily puzzles that `tests/fixtures/daily.txt` fixes, and that a new table must keep. Each
/// number counts the days since the first daily.
const PINNED: [(u32, &str); 3] =
    [(358, "5x5 3 15,8,1,13,25,20,18"), (365, "5x5 3 13,8,19,7"), (789, "5x5 3 7,19,17,22")];

/// A table of dailies, in the form of `daily.txt`.
pub fn daily_table() -> Option<String> {
    let mut table = vec![None; daily::CYCLE as usize];
    let mut seen = HashSet::new();
    for (since, line) in PINNED {
        let puzzle = daily::parse(line)?;
        seen.extend(orientations(&puzzle.start).map(|orientation| orientation.position()));
        // `daily` applies a different symmetry in each cycle. Store the orientation that this
        // date's symmetry maps to the pinned puzzle.
        let start = orientations(&puzzle.start).find(|orientation| {
            daily::transformed(orientation, since / daily::CYCLE).as_ref() == Some(&puzzle.start)
        })?;
        table[(since % daily::CYCLE) as usize] = Some(Puzzle { start, ..puzzle });
    }
    let (engines, mut random) = (&mut Engines::new(|| 0.0), seeded(0));
    for (day, slot) in (Day::FIRST_DAILY.0..).map(Day).zip(&mut table) {
        while slot.is_none() {
            let puzzle = from_recipe(engines, WEEK[day.weekday() as usize], &mut random);
            if !seen.contains(&puzzle.start.position()) {
                seen.extend(orientations(&puzzle.start).map(|orientation| orientation.position()));
                *slot = Some(puzzle);
            }
        }
    }
    Some(table.iter().flatten().map(table_line).collect())
}

fn orientations(game: &Game) -> impl Iterator<Item = Game> {
    (0..8).filter_map(|number| daily::transformed(game, number))
}

fn table_line(puzzle: &Puzzle) -> String {
    let aim = match puzzle.aim {
        Aim::WinIn(moves) => moves.to_string(),
        _ => "save".into(),
    };
    let moves: Vec<String> = puzzle.start.moves().iter().map(ToString::to_string).collect();
    format!("{} {aim} {}\n", puzzle.start.kind(), moves.join(","))
}
