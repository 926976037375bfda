//! Reads save format 1, in which every tab rewrote one text. It is never written.

use std::str::Split;

use super::fields::Reader;
use super::link::win_in;
use super::record::read_tally;
use super::word;
use crate::games::Mark;
use crate::protocol::{Day, Msg, Puzzle};
use crate::records::{Flag, Tally, hash};
use crate::records::{ImportedScore, Pairing, PuzzleRecord, Scoring, Source, Totals};
use crate::store::{MoveList, OldSave, Opponent, Play, Setup, Turns, say};

/// The storage keys, in the order that its release tried them. It passed over any it could not read.
pub const KEYS: [&str; 3] =
    ["noughts-and-crosses", "noughts-and-crosses.2", "noughts-and-crosses.3"];
/// Ten times the longest save that its release could write.
const LONGEST: usize = 40_000;

pub fn parse(text: &str) -> Result<OldSave, Msg> {
    let mut lines = text.split('\n');
    let version = lines.next().and_then(|header| header.strip_prefix("noughts-and-crosses "));
    match version.and_then(|number| number.parse::<u32>().ok()) {
        Some(1) if text.len() <= LONGEST => parse_body(lines).ok_or_else(say::old_save_damaged),
        Some(2..) => Err(say::old_save_newer()),
        _ => Err(say::old_save_damaged()),
    }
}

fn parse_body(mut lines: Split<char>) -> Option<OldSave> {
    let (mut save, mut settled) = (OldSave::default(), 0);
    loop {
        let line = &mut Reader::new(lines.next()?);
        match line.word()? {
            "game" => save.games.push(read_play(line)?),
            "kept" => save.games.insert(0, read_play(line)?),
            "values" => save.values = line.switch()?,
            "puzzle" => save.puzzle = Some(read_puzzle(line)?),
            "solved" => {
                save.carried.puzzles_solved = line.parse()?;
                save.daily_solved = day(line.parse()?);
            }
            "settled" => settled = line.parse()?,
            "tally" => {
                let (pairing, tally) = read_tally(line)?;
                add(&mut save.carried, pairing, tally);
            }
            "result" => {
                let (serial, _tab): (u32, u32) = (line.parse()?, line.parse()?);
                let (pairing, finish) = ((line.parse()?, line.parse()?), line.parse()?);
                add(&mut save.carried, pairing, Tally::run_of(finish, u32::from(serial > settled)));
            }
            "end" => break,
            _ => return None,
        }
        if !line.is_done() {
            return None;
        }
    }
    tell_apart(&mut save.games);
    lines.all(str::is_empty).then_some(save)
}

/// The id comes from the setup, so that a game keeps it if a later save has more of its moves.
fn read_play(line: &mut Reader) -> Option<Play> {
    let (game, opponent, side) = (line.game()?, line.parse()?, word::parse_side(line.word()?)?);
    let (shown, counts) = (line.parse()?, line.switch()?);
    let you = if opponent == Opponent::Friend { Mark::X } else { side };
    let setup = Setup { kind: game.kind(), opponent, you, turns: Turns::Off };
    let scoring = match counts {
        _ if game.position().is_over() => Scoring::InTotals,
        true => Scoring::CountsAlways,
        false => Scoring::Linked,
    };
    let name = format!("{}{opponent}{}", game.kind(), word::side(you));
    let play = Play::new(hash(name.as_bytes()), setup);
    (shown <= game.len()).then(|| Play { moves: MoveList::new(game, shown), scoring, ..play })
}

/// Two games of one save stay two, even if one begins as the other does.
fn tell_apart(games: &mut [Play]) {
    for index in 0..games.len() {
        let (earlier, [play, ..]) = games.split_at_mut(index) else { return };
        let is_alike = |old: &Play, new: &Play| {
            let (a, b) = (&old.moves.game, &new.moves.game);
            old.id == new.id && (a.continues(b) || b.continues(a))
        };
        while earlier.iter().any(|old| is_alike(old, play)) {
            play.id = play.id.wrapping_add(1);
        }
    }
}

fn read_puzzle(line: &mut Reader) -> Option<(u32, Source, Puzzle)> {
    let start = line.game()?;
    let puzzle = Puzzle { aim: win_in(start.kind(), line.word()?)?, start, theme: None };
    let source = line.parse()?;
    let id = if source == Source::Daily {
        day(line.parse()?)?.0
    } else {
        PuzzleRecord::id_of_link(&puzzle)
    };
    Some((id, source, puzzle))
}

/// The date that is written as the number YYYYMMDD.
fn day(number: u32) -> Option<Day> {
    Day::from_civil(number / 10_000, number / 100 % 100, number % 100)
}

fn add(carried: &mut Totals, pairing: Pairing, tally: Tally) {
    match carried.scores.iter_mut().find(|score| score.pairing == pairing) {
        Some(score) => score.tally.extend(tally),
        None => carried.scores.push(ImportedScore { pairing, tally, resets: Flag::default() }),
    }
}
