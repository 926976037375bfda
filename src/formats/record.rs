//! A record as one line: its key, a space, and its value.

use super::fields::{Reader, moves_field};
use super::word;
use crate::protocol::{Aim, Day, Theme};
use crate::store::Setup;
use crate::store::records::{
    Bookmark, Carried, GameRecord, Pairing, PuzzleRecord, Record, Setting, Tally,
};

/// The last date that a record may have, in the year 9999.
const LAST_DAY: u32 = 2_932_896;

pub fn value(record: &Record) -> String {
    match record {
        Record::Game(game) => write_game(game),
        Record::Puzzle(puzzle) => write_puzzle(puzzle),
        Record::Stars(..) => "earned".into(),
        Record::Bookmark(Bookmark { step, slips, .. }) => format!("{step} {slips}"),
        // The colon keeps an empty value from ending its line in a space, which editors drop.
        Record::Setting(_, value) => format!(":{value}"),
        Record::Carried(carried) => {
            let tallies: String = carried.tallies.iter().map(write_tally).collect();
            format!("{}{tallies}", carried.puzzles_solved)
        }
    }
}

pub fn parse(text: &str) -> Option<Record> {
    let mut line = Reader::new(text);
    let record = match line.word()? {
        "game" => {
            let (id, fingerprint) = (line.parse()?, line.parse()?);
            Record::Game(read_game(&mut line, id, fingerprint)?)
        }
        "puzzle" => Record::Puzzle(read_puzzle(&mut line)?),
        "stars" => {
            let (lesson, stars) = (line.parse()?, line.parse()?);
            line.skips("earned").then_some(Record::Stars(lesson, stars))?
        }
        "lesson" => Record::Bookmark(Bookmark {
            lesson: line.parse()?,
            step: line.parse()?,
            slips: line.parse()?,
        }),
        "setting" => {
            let value = text.split_once(':')?.1;
            let is_short = value.chars().nth(Setting::LONGEST).is_none();
            return is_short.then_some(Record::Setting(line.parse()?, value.into()));
        }
        "carried" => {
            let (origin, puzzles_solved) = (line.parse()?, line.parse()?);
            let mut tallies = Vec::new();
            while !line.is_done() {
                tallies.push(read_tally(&mut line)?);
            }
            Record::Carried(Carried { origin, puzzles_solved, tallies })
        }
        _ => return None,
    };
    line.is_done().then_some(record)
}

pub(super) fn write_game(game: &GameRecord) -> String {
    let GameRecord { shown, standing, stamp, day: Day(day), .. } = *game;
    let Setup { kind, opponent, you, takes_turns } = game.setup;
    let (you, turns) = (word::side(you), word::switch(takes_turns));
    let moves = game.moves.as_deref().map_or("gone".into(), moves_field);
    let result = word::result(game.outcome);
    format!("{kind} {opponent} {you} {turns} {moves} {shown} {result} {standing} {stamp} {day}")
}

pub(super) fn read_game(line: &mut Reader, id: u32, fingerprint: u32) -> Option<GameRecord> {
    let setup = Setup {
        kind: line.parse()?,
        opponent: line.parse()?,
        you: word::parse_side(line.word()?)?,
        takes_turns: line.switch()?,
    };
    Some(GameRecord {
        id,
        fingerprint,
        setup,
        moves: if line.skips("gone") { None } else { Some(line.moves(setup.kind)?) },
        shown: line.parse()?,
        outcome: word::parse_result(line.word()?)?,
        standing: line.parse()?,
        stamp: line.parse()?,
        day: read_day(line)?,
    })
}

fn write_puzzle(puzzle: &PuzzleRecord) -> String {
    let PuzzleRecord { source, kind, progress, misses, hints, stamp, .. } = puzzle;
    let (moves, goal) = (moves_field(&puzzle.moves), write_goal(puzzle.aim, puzzle.theme));
    format!("{source} {kind} {moves} {goal} {progress} {misses} {hints} {stamp}")
}

fn read_puzzle(line: &mut Reader) -> Option<PuzzleRecord> {
    let (id, source, kind) = (line.parse()?, line.parse()?, line.parse()?);
    let moves = line.moves(kind)?;
    let (aim, theme) = read_goal(line)?;
    let (progress, misses, hints, stamp) =
        (line.parse()?, line.parse()?, line.parse()?, line.parse()?);
    let puzzle =
        PuzzleRecord { id, source, kind, moves, aim, theme, progress, misses, hints, stamp };
    puzzle.has_fitting_id(LAST_DAY).then_some(puzzle)
}

pub(super) fn read_day(line: &mut Reader) -> Option<Day> {
    line.parse().filter(|&day| day <= LAST_DAY).map(Day)
}

pub(super) fn write_goal(aim: Aim, theme: Option<Theme>) -> String {
    let aim = match aim {
        Aim::WinIn(moves) => format!("win {moves}"),
        Aim::Send(board) => format!("send {board}"),
        Aim::Save => "save".into(),
        Aim::Best => "best".into(),
        Aim::Hold => "hold".into(),
        Aim::Capture => "capture".into(),
    };
    format!("{aim} {}", theme.map_or("-".into(), |theme| theme.to_string()))
}

pub(super) fn read_goal(line: &mut Reader) -> Option<(Aim, Option<Theme>)> {
    let word = line.word()?;
    let mut small = || line.parse().filter(|number| (1..=41).contains(number));
    let aim = match word {
        "win" => Aim::WinIn(small()?),
        "send" => Aim::Send(small()?),
        "save" => Aim::Save,
        "best" => Aim::Best,
        "hold" => Aim::Hold,
        "capture" => Aim::Capture,
        _ => return None,
    };
    Some((aim, if line.skips("-") { None } else { Some(line.parse()?) }))
}

/// It starts with a space.
fn write_tally(&((kind, opponent), tally): &(Pairing, Tally)) -> String {
    let Tally { counts: [wins, draws, losses], streak: (finish, run) } = tally;
    format!(" {kind} {opponent} {wins} {draws} {losses} {finish} {run}")
}

pub(super) fn read_tally(line: &mut Reader) -> Option<(Pairing, Tally)> {
    let pairing = (line.parse()?, line.parse()?);
    let counts = [line.parse()?, line.parse()?, line.parse()?];
    Some((pairing, Tally { counts, streak: (line.parse()?, line.parse()?) }))
}
