//! A backup: the records of one player, or of all, as one file.

use super::record;
use crate::protocol::{Day, Msg};
use crate::records::owner_of;
use crate::records::{
    BackupScope, FIRST_PLAYER, Identity, PlayerId, PlayerRecord, Record, Records,
};
use crate::store::say;

/// A file's name has those of this many players.
const NAMES_IN_FILE_NAME: usize = 3;
/// More than a browser lets one site store, so every real backup fits.
pub const MOST_MEGABYTES: usize = 12;

pub const HEADER: &str = "noughts-and-crosses copy ";
const VERSION: u32 = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Contents {
    /// Each with the identity of its player.
    pub records: Vec<(Identity, Record)>,
    /// The numbers of the lines that cannot be read.
    pub damaged_lines: Vec<usize>,
}

/// A name that says whose records the file has, and tells it from another tablet's or week's.
pub fn file_name(records: &Records, scope: BackupScope, today: Day) -> String {
    let (players, device) = match scope {
        BackupScope::Player => (vec![records.current_player()], records.owner()),
        BackupScope::Everyone => (records.players(), FIRST_PLAYER),
    };
    let names = players.iter().filter_map(|player| player.name.given()).take(NAMES_IN_FILE_NAME);
    let names: String =
        names.map(|name| name.replace(|it: char| !it.is_alphanumeric(), "") + "-").collect();
    let ([year, month, date], identity) = (today.civil(), records.identity_of(device) as u16);
    format!("noughts-and-crosses-{names}{identity:04x}-{year}-{month:02}-{date:02}.txt")
}

/// The text of a backup, and how many games are in it. `damaged` are stored lines that cannot be
/// read.
pub fn write(records: &Records, scope: BackupScope, damaged: &[String]) -> (String, usize) {
    let (mut text, mut games) = (format!("{HEADER}{VERSION}\n"), 0);
    let is_wanted = |id: PlayerId| scope == BackupScope::Everyone || records.is_current(id);
    let is_used = |id: PlayerId| records.player(id).is_some_and(|player| !player.is_unused());
    let mut add = |owner: PlayerId, record: &Record| {
        games += usize::from(matches!(record, Record::Game(game) if !game.is_deleted()));
        text +=
            &format!("{} {}\n", record.full_key(records.identity_of(owner)), record::value(record));
    };
    for (owner, record) in records.all() {
        match (record, owner) {
            // A file of everyone is handed to other people.
            _ if scope == BackupScope::Everyone && record.has_secret() => {}
            (Record::Player(player), _) if is_wanted(player.id) && is_used(player.id) => {
                add(
                    player.id,
                    &Record::Player(PlayerRecord { id: player.identity, ..player.clone() }),
                );
            }
            (Record::Join(join), _)
                if join.identities.iter().any(|&it| is_wanted(records.id_of(it))) =>
            {
                add(FIRST_PLAYER, record);
            }
            (Record::Setting(..), _) => add(FIRST_PLAYER, record),
            (_, Some(owner)) if is_wanted(owner) => add(owner, record),
            _ => {}
        }
    }
    // A line that cannot be read may hold a secret too, unless it is plainly a game's.
    let is_safe = |line: &&String| {
        scope == BackupScope::Player || line.split(' ').take(2).any(|it| it == "game")
    };
    for line in damaged.iter().filter(is_safe).filter(|line| owner_of(line).is_none_or(is_wanted)) {
        text += &format!("{}\n", line.replace(['\r', '\n'], " "));
    }
    (text + "end\n", games)
}

/// Reads a backup. Whatever comes before its first line or after its last is ignored.
/// `upgrade` puts a line from an earlier release into the current format.
pub fn parse(text: &str, upgrade: impl Fn(&str) -> String) -> Result<Contents, Msg> {
    let text = text.replace("\r\n", "\n");
    let trim = |line| str::trim_matches(line, |it: char| it.is_whitespace() || it == '\u{feff}');
    let mut lines = (1..).zip(text.split(['\n', '\r']).map(trim)).filter(|it| !it.1.is_empty());
    let version =
        |line: &str| upgrade(line).to_lowercase().strip_prefix(HEADER)?.parse::<u32>().ok();
    match lines.find_map(|(_, line)| version(line)) {
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err(say::backup_newer()),
        None if text.contains(HEADER) && text.contains("end") => {
            return Err(say::backup_rewrapped());
        }
        _ => return Err(say::backup_foreign()),
    }
    let mut lines: Vec<(usize, &str)> = lines.collect();
    // Without this last line, a backup that was cut short would look whole.
    let end = lines.iter().position(|(_, line)| line.eq_ignore_ascii_case("end"));
    lines.truncate(end.ok_or_else(say::backup_cut)?);

    read_lines(&lines, |line| record::parse(&upgrade(line)))
}

fn read_lines(
    lines: &[(usize, &str)],
    read: impl Fn(&str) -> Option<(PlayerId, Record)>,
) -> Result<Contents, Msg> {
    let mut contents = Contents { records: Vec::new(), damaged_lines: Vec::new() };
    let mut previous = "";
    for &(number, line) in lines {
        let joins = |glue: &&str| read(&[previous, line].join(glue)).is_some();
        match read(line) {
            Some((_, Record::Player(player))) => {
                contents.records.push((player.identity, Record::Player(player)))
            }
            Some(entry) => contents.records.push(entry),
            // Any text can follow a setting's colon.
            None if !previous.starts_with("setting") && [" ", ""].iter().any(joins) => {
                return Err(say::backup_rewrapped());
            }
            None => contents.damaged_lines.push(number),
        }
        previous = line;
    }
    Ok(contents)
}
