//! All of a player's records as one file.

use super::record;
use crate::protocol::Msg;
use crate::store::records::{Record, Records, fingerprint_of_moves};
use crate::store::say;

pub const FILE_NAME: &str = "noughts-and-crosses.txt";
/// More than a browser lets one site store, so every real copy fits.
pub const MOST_MEGABYTES: usize = 12;

const HEADER: &str = "noughts-and-crosses copy ";
const VERSION: u32 = 2;

pub fn write(records: &Records) -> String {
    let mut text = format!("{HEADER}{VERSION}\n");
    for record in records.all() {
        if !matches!(record, Record::Setting(setting, _) if setting.is_of_this_device()) {
            text += &format!("{} {}\n", record.key(), record::value(record));
        }
    }
    text + "end\n"
}

/// Reads a copy, whole or not at all.
pub fn parse(text: &str) -> Result<Vec<Record>, Msg> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let mut lines = text.split('\n').map(str::trim);
    match lines.next().and_then(|header| header.strip_prefix(HEADER)?.parse::<u32>().ok()) {
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err(say::copy_newer()),
        _ => return Err(say::copy_foreign()),
    }
    // Without this last line, a copy that was cut short would look whole.
    let lines: Vec<&str> = lines.collect();
    let Some((&"end", lines)) = lines.split_last() else { return Err(say::copy_cut()) };
    let mut records = Vec::new();
    for (number, line) in (2..).zip(lines).filter(|(_, line)| !line.is_empty()) {
        records
            .push(record::parse(line).filter(is_sound).ok_or_else(|| say::copy_damaged(number))?);
    }
    Ok(records)
}

/// Whether a record's moves are legal, and lead to what it says they do.
fn is_sound(record: &Record) -> bool {
    match record {
        Record::Game(record) if record.moves.is_some() => record.game().is_some_and(|game| {
            (fingerprint_of_moves(game.moves()), game.position().outcome())
                == (record.fingerprint, record.outcome)
        }),
        Record::Puzzle(record) => record.puzzle().is_some(),
        Record::Setting(setting, _) => !setting.is_of_this_device(),
        _ => true,
    }
}
