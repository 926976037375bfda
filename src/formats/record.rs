//! A record as one line: its key, a space, and its value.

use super::fields::{Reader, Writer};
use crate::games::Keyword;
use crate::protocol::{Aim, Day, Theme};
use crate::store::Setup;
use crate::store::records::{Carried, GameRecord, Pairing, PuzzleRecord, Record, Setting, Tally};

/// The last date that a record may have, in the year 9999.
const LAST_DAY: u32 = 2_932_896;

pub fn value(record: &Record) -> String {
    let mut line = Writer(String::new());
    match record {
        Record::Game(game) => write_game(&mut line, game),
        Record::Puzzle(puzzle) => {
            line.keyword(puzzle.source).keyword(puzzle.kind).moves(&puzzle.moves);
            write_goal(&mut line, puzzle.aim, puzzle.theme);
            line.keyword(puzzle.progress).number(puzzle.misses).number(puzzle.hints);
            line.number(puzzle.stamp);
        }
        Record::Stars(..) => return "earned".into(),
        // The colon keeps an empty value from ending its line in a space, which editors drop.
        Record::Setting(_, value) => return String::from(":") + value,
        Record::Carried(carried) => {
            line.number(carried.puzzles_solved);
            for &((kind, opponent), Tally { counts, streak }) in &carried.tallies {
                line.keyword(kind).keyword(opponent);
                line.number(counts[0]).number(counts[1]).number(counts[2]);
                line.keyword(streak.0).number(streak.1);
            }
        }
    }
    line.0
}

pub fn parse(text: &str) -> Option<Record> {
    let mut line = Reader::new(text);
    let record = match line.word()? {
        "game" => {
            let (id, hash) = (line.number()?, line.number()?);
            Record::Game(read_game(&mut line, id, hash)?)
        }
        "puzzle" => {
            let (id, source, kind) = (line.number()?, line.keyword()?, line.keyword()?);
            let (moves, (aim, theme)) = (line.moves(kind)?, read_goal(&mut line)?);
            let (progress, misses, hints) = (line.keyword()?, line.number()?, line.number()?);
            let stamp = line.number()?;
            let puzzle = PuzzleRecord {
                id,
                source,
                kind,
                moves,
                aim,
                theme,
                progress,
                misses,
                hints,
                stamp,
            };
            Record::Puzzle(Some(puzzle).filter(|it| it.has_fitting_id(LAST_DAY))?)
        }
        "stars" => {
            let (lesson, stars) = (line.keyword()?, line.number()?);
            line.skips("earned").then_some(Record::Stars(lesson, stars))?
        }
        "setting" => {
            let value = text.split_once(':')?.1;
            let is_short = value.chars().nth(Setting::LONGEST).is_none();
            return is_short.then_some(Record::Setting(line.keyword()?, value.into()));
        }
        "carried" => {
            let (origin, puzzles_solved) = (line.number()?, line.number()?);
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

pub(super) fn write_game(line: &mut Writer, game: &GameRecord) {
    let Setup { kind, opponent, you, takes_turns } = game.setup;
    line.keyword(kind).keyword(opponent).keyword(you).keyword(takes_turns);
    match &game.moves {
        Some(moves) => line.moves(moves),
        None => line.word("gone"),
    };
    line.number(game.shown as u32).keyword(game.outcome).keyword(game.standing);
    line.number(game.stamp).number(game.day.0);
}

pub(super) fn read_game(line: &mut Reader, id: u32, hash: u32) -> Option<GameRecord> {
    let (kind, opponent) = (line.keyword()?, line.keyword()?);
    let setup = Setup { kind, opponent, you: line.keyword()?, takes_turns: line.keyword()? };
    let moves = if line.skips("gone") { None } else { Some(line.moves(kind)?) };
    let (shown, outcome, standing) = (line.number()? as usize, line.keyword()?, line.keyword()?);
    let (stamp, day) = (line.number()?, read_day(line)?);
    Some(GameRecord { id, line: hash, setup, moves, shown, outcome, standing, stamp, day })
}

pub(super) fn read_day(line: &mut Reader) -> Option<Day> {
    line.number().filter(|&day| day <= LAST_DAY).map(Day)
}

pub(super) fn write_goal(line: &mut Writer, aim: Aim, theme: Option<Theme>) {
    match aim {
        Aim::WinIn(moves) => line.word("win").number(moves.into()),
        Aim::Send(board) => line.word("send").number(board.into()),
        Aim::Save => line.word("save"),
        Aim::Best => line.word("best"),
        Aim::Hold => line.word("hold"),
        Aim::Capture => line.word("capture"),
    };
    line.word(theme.map_or("-", Theme::keyword));
}

pub(super) fn read_goal(line: &mut Reader) -> Option<(Aim, Option<Theme>)> {
    let word = line.word()?;
    let mut small = || line.number().filter(|number| (1..=41).contains(number)).map(|it| it as u8);
    let aim = match word {
        "win" => Aim::WinIn(small()?),
        "send" => Aim::Send(small()?),
        "save" => Aim::Save,
        "best" => Aim::Best,
        "hold" => Aim::Hold,
        "capture" => Aim::Capture,
        _ => return None,
    };
    Some((aim, if line.skips("-") { None } else { Some(line.keyword()?) }))
}

pub(super) fn read_tally(line: &mut Reader) -> Option<(Pairing, Tally)> {
    let pairing = (line.keyword()?, line.keyword()?);
    let counts = [line.number()?, line.number()?, line.number()?];
    Some((pairing, Tally { counts, streak: (line.keyword()?, line.number()?) }))
}
