//! A record as one line: its full key, a space, and its value.

use super::fields::{Reader, moves_field, name_field, parse_name, set_up_tag, tag};
use super::game_record::{self, LAST_DAY, names_field, read_names};
use super::study_record::{read_arrangement, read_line, write_arrangement, write_line};
use super::{friend, word};
use crate::coach::ladder::PuzzleLevel;
use crate::protocol::{Aim, Theme};
use crate::records::{
    Avatar, Bookmark, FIRST_PLAYER, Flag, ImportedScore, Join, Pairing, PlayerId, PlayerRecord,
    PuzzleRecord, Record, Tally, Totals,
};

/// X's moves in a game of Ultimate that fills the board.
const LONGEST_WIN: u8 = 113;

pub fn value(record: &Record) -> String {
    match record {
        Record::Game(game) => game_record::write(game),
        Record::Puzzle(puzzle) => write_puzzle(puzzle),
        Record::Level { level, timestamp } => format!("{} {timestamp}", level.0),
        Record::Stars(..) => "earned".into(),
        Record::Bookmark(Bookmark { step, slips, timestamp, .. }) => {
            format!("{step} {slips} {timestamp}")
        }
        Record::StudyLine(line) => write_line(line),
        Record::Position { arrangement, timestamp } => {
            format!("{} {timestamp}", write_arrangement(arrangement))
        }
        Record::Totals(totals) => write_totals(totals),
        Record::Friend(it) => friend::write_friend(it),
        Record::Player(PlayerRecord {
            identity, name, avatar, removals, since, timestamp, ..
        }) => {
            let Avatar { shape, frame } = avatar;
            format!(
                "{identity} {shape} {frame} {} {timestamp} name={}{}",
                removals.0,
                name_field(name),
                tag("since", (*since > 0).then_some(since))
            )
        }
        Record::Join(join) => join.is_joined.0.to_string(),
        // The colon keeps an empty value from ending its line in a space, which editors drop.
        Record::Setting(_, value) => format!(":{value}"),
        Record::Damaged(_) => "reported".into(),
    }
}

/// A record and its owner, if the line is complete and valid.
pub fn parse(text: &str) -> Option<(PlayerId, Record)> {
    let line = &mut Reader::new(text);
    let first = line.word()?;
    let (owner, kind) = match first.strip_prefix('@') {
        Some(id) => (id.parse().ok()?, line.word()?),
        None => (FIRST_PLAYER, first),
    };
    let record = match kind {
        "game" => {
            let (id, hash) = (line.parse()?, line.parse()?);
            Record::Game(game_record::read(line, id, hash).filter(game_record::is_valid)?)
        }
        "puzzle" => Record::Puzzle(read_puzzle(line)?),
        "level" => Record::Level { level: PuzzleLevel(line.parse()?), timestamp: line.parse()? },
        "stars" => {
            let (lesson, stars) = (line.parse()?, line.parse().filter(|it| (1..=3).contains(it))?);
            line.skips("earned").then_some(Record::Stars(lesson, stars))?
        }
        "lesson" => Record::Bookmark(Bookmark {
            lesson: line.parse()?,
            step: line.parse()?,
            slips: line.parse()?,
            timestamp: line.parse()?,
        }),
        "line" => Record::StudyLine(read_line(line)?),
        "position" => {
            Record::Position { arrangement: read_arrangement(line)?, timestamp: line.parse()? }
        }
        "friend" => Record::Friend(Box::new(friend::read_friend(line)?)),
        "carried" => Record::Totals(read_totals(line)?),
        "player" => Record::Player(read_player(line)?),
        "same" => Record::Join(Join {
            identities: Some([line.parse()?, line.parse()?]).filter(|[a, b]| a < b)?,
            is_joined: Flag(line.parse()?),
        }),
        "setting" => {
            let (setting, (_, value)) = (line.parse()?, text.split_once(':')?);
            return Some((owner, Record::Setting(setting, value.trim().into())));
        }
        "damaged" => Record::Damaged(line.parse().filter(|_| line.skips("reported"))?),
        _ => return None,
    };
    line.is_done().then_some((owner, record))
}

fn read_player(line: &mut Reader) -> Option<PlayerRecord> {
    let (id, identity, shape) = (line.parse()?, line.parse()?, line.parse()?);
    let avatar = Avatar { shape, frame: line.parse().filter(|&frame| frame < Avatar::FRAMES)? };
    let (removals, timestamp) = (Flag(line.parse()?), line.parse()?);
    let name = parse_name(line.tag("name")?);
    let since = line.count("since")?;
    Some(PlayerRecord { id, identity, name, avatar, removals, since, timestamp })
}

fn write_puzzle(puzzle: &PuzzleRecord) -> String {
    let PuzzleRecord { source, kind, progress, misses, hints, timestamp, .. } = puzzle;
    let (moves, goal) = (moves_field(&puzzle.moves), write_goal(puzzle.aim, puzzle.theme));
    let from = set_up_tag(puzzle.set_up);
    let late = tag("late", puzzle.is_late.then_some("on"));
    format!("{source} {kind} {moves} {goal} {progress} {misses} {hints} {timestamp}{from}{late}")
}

fn read_puzzle(line: &mut Reader) -> Option<PuzzleRecord> {
    let (id, source, kind) = (line.parse()?, line.parse()?, line.parse()?);
    let moves = line.moves(kind)?;
    let (aim, theme) = read_goal(line)?;
    let (progress, misses, hints, timestamp) =
        (line.parse()?, line.parse()?, line.parse()?, line.parse()?);
    let set_up = line.set_up()?;
    let is_late = line.tag("late").map_or(Some(false), word::parse_switch)?;
    let puzzle = PuzzleRecord {
        id,
        source,
        kind,
        moves,
        set_up,
        aim,
        theme,
        progress,
        misses,
        hints,
        is_late,
        timestamp,
    };
    (puzzle.has_valid_id(LAST_DAY) && puzzle.puzzle().is_some()).then_some(puzzle)
}

pub(super) fn write_goal(aim: Aim, theme: Option<Theme>) -> String {
    let aim = match aim {
        Aim::WinIn(moves) => format!("win {moves}"),
        Aim::Chain(moves) => format!("chain {moves}"),
        Aim::Stop(moves) => format!("stop {moves}"),
        Aim::Send(board) => format!("send {board}"),
        Aim::Save => "save".into(),
        Aim::Best => "best".into(),
        Aim::Hold => "hold".into(),
        Aim::Capture => "capture".into(),
    };
    format!("{aim} {}", theme.map_or("-".into(), |theme| theme.to_string()))
}

pub(super) fn read_goal(line: &mut Reader) -> Option<(Aim, Option<Theme>)> {
    let length = |line: &mut Reader| line.parse().filter(|moves| (1..=LONGEST_WIN).contains(moves));
    let aim = match line.word()? {
        "win" => Aim::WinIn(length(line)?),
        "chain" => Aim::Chain(length(line)?),
        "stop" => Aim::Stop(length(line)?),
        "send" => Aim::Send(line.parse().filter(|board| (1..=9).contains(board))?),
        "save" => Aim::Save,
        "best" => Aim::Best,
        "hold" => Aim::Hold,
        "capture" => Aim::Capture,
        _ => return None,
    };
    Some((aim, if line.skips("-") { None } else { Some(line.parse()?) }))
}

fn write_totals(totals: &Totals) -> String {
    let mut text = totals.puzzles_solved.to_string();
    for ImportedScore { pairing: (kind, opponent), tally, resets } in &totals.scores {
        let Tally { counts: [wins, draws, losses], streak: (finish, run) } = tally;
        text += &format!(" {kind} {opponent} {wins} {draws} {losses} {finish} {run}");
        text += &tag("reset", (resets.0 > 0).then_some(resets.0));
    }
    text + &tag("names", Some(names_field(&totals.names)))
}

fn read_totals(line: &mut Reader) -> Option<Totals> {
    let (origin, puzzles_solved) = (line.parse()?, line.parse()?);
    let mut scores = Vec::new();
    while line.has_field() {
        let (pairing, tally) = read_tally(line)?;
        let resets = Flag(line.count("reset")?);
        scores.push(ImportedScore { pairing, tally, resets });
    }
    Some(Totals { origin, puzzles_solved, scores, names: read_names(line)? }.sorted())
}

pub fn read_tally(line: &mut Reader) -> Option<(Pairing, Tally)> {
    let pairing = (line.parse()?, line.parse()?);
    let counts = [line.parse()?, line.parse()?, line.parse()?];
    Some((pairing, Tally { counts, streak: (line.parse()?, line.parse()?) }))
}
