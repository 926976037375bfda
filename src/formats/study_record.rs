//! The fields of a study's line and of a half-made position, in records and in a session.

use super::fields::{Reader, game_fields, moves_field, tag};
use super::word;
use crate::games::{Arrangement, Mark};
use crate::records::{Flag, StudyLine, hash_moves};

pub fn write_line(line: &StudyLine) -> String {
    let StudyLine { rank, shown, deletions, timestamp, .. } = line;
    let (game, values) = (game_fields(&line.game), word::switch(line.shows_values));
    let deleted = tag("deleted", (deletions.0 > 0).then_some(deletions.0));
    format!("{game} {rank} {shown} {values} {timestamp}{deleted}")
}

pub fn read_line(line: &mut Reader) -> Option<StudyLine> {
    let (study, hash) = (line.parse()?, line.parse::<u32>()?);
    Some(StudyLine {
        study,
        game: line.game().filter(|game| hash_moves(game.moves()) == hash)?,
        rank: line.parse()?,
        shown: line.parse()?,
        shows_values: line.switch()?,
        timestamp: line.parse()?,
        deletions: Flag(line.count("deleted")?),
    })
}

/// X's squares and O's each go from the oldest.
pub fn write_arrangement(arrangement: &Arrangement) -> String {
    let [x, o] = [Mark::X, Mark::O].map(|mark| moves_field(&arrangement.squares_of(mark)));
    let Arrangement { kind, vanished, next_board, .. } = *arrangement;
    let (is_o_next, next) = (word::switch(vanished % 2 == 1), tag("next", next_board));
    format!(
        "{kind} {x} {o} {is_o_next}{next}{}",
        tag("vanished", (vanished > 1).then_some(vanished))
    )
}

pub fn read_arrangement(line: &mut Reader) -> Option<Arrangement> {
    let mut arrangement = Arrangement::new(line.parse()?);
    for mark in [Mark::X, Mark::O] {
        arrangement.marks.extend(line.moves(arrangement.kind)?.into_iter().map(|it| (it, mark)));
    }
    let is_o_next = line.switch()?;
    arrangement.next_board = line.tag("next").and_then(|it| it.parse().ok()).filter(|&it| it <= 9);
    arrangement.vanished = usize::from(line.count::<u8>("vanished")?.max(is_o_next.into()));
    Some(arrangement)
}
