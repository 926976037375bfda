//! Translates format 2 into format 3, as text.
//!
//! | in format 2 | read as |
//! | --- | --- |
//! | the standing `counts` | it counts, even beside another game with its `ID` |
//! | the standing `reset` | `counts`, with `reset=1` |
//! | `gone` in place of `MOVES` | a game whose moves are cleared |
//! | `setting rating` | `level`, until there is one |
//! | `setting first-name`, `setting second-name` | the `names` of each game that has none; and `name-1` and `name-2`, until they are set |

use super::import::MARKS;
use crate::formats::game_record::names_field;
use crate::persistence::stored::PREFIX;
use crate::persistence::{SESSION, Storage};
use crate::records::{Name, Names};

const OLD_NAMES: [&str; 2] = ["setting first-name", "setting second-name"];
const OLD_LEVEL: &str = "setting rating";
/// Each key that has changed, with its new form. A record under the new key is the later one.
const RENAMED: [(&str, &str); 3] =
    [(OLD_NAMES[0], "setting name-1"), (OLD_NAMES[1], "setting name-2"), (OLD_LEVEL, "level")];

pub fn stored_names(storage: &impl Storage) -> Names {
    read_names(|key| storage.get(&format!("{PREFIX}{key}")))
}

/// `value_of` looks a record's key up.
fn read_names(value_of: impl Fn(&str) -> Option<String>) -> Names {
    let name = |key: &str| Some(Name::new(value_of(key)?.strip_prefix(':')?));
    OLD_NAMES.map(|key| name(key).unwrap_or_default())
}

/// Whether a record's key is one that format 3 does not have.
fn is_old_key(key: &str) -> bool {
    MARKS.contains(&key) || RENAMED.iter().any(|&(old, _)| old == key)
}

pub fn keys(storage: &impl Storage) -> Vec<String> {
    let mut keys = storage.keys();
    for [old, new] in RENAMED.map(|(old, new)| [old, new].map(|key| format!("{PREFIX}{key}"))) {
        if storage.get(&old).is_some() && storage.get(&new).is_none() {
            keys.push(new);
        }
    }
    keys.retain(|key| !key.strip_prefix(PREFIX).is_some_and(is_old_key));
    keys
}

pub fn get(storage: &impl Storage, storage_key: &str, names: &Names) -> Option<String> {
    let text = storage.get(storage_key);
    match storage_key.strip_prefix(PREFIX) {
        None if storage_key == SESSION => text.map(|it| upgrade_session(&it, names).unwrap_or(it)),
        None => text,
        Some(key) if is_old_key(key) => None,
        Some(key) => {
            let (key, text) = text.map(|text| (key, text)).or_else(|| {
                let &(old, _) = RENAMED.iter().find(|&&(_, new)| new == key)?;
                Some((old, storage.get(&format!("{PREFIX}{old}"))?))
            })?;
            Some(upgrade_value(key, &text, names).unwrap_or(text))
        }
    }
}

/// A function that puts any line of this backup into format 3.
pub fn backup_upgrader(backup: &str) -> impl Fn(&str) -> String + use<> {
    let lines = || backup.split(['\n', '\r']).map(str::trim);
    let names = read_names(|key| lines().find_map(|it| Some(it.strip_prefix(key)?.trim().into())));
    move |line| upgrade_line(line, &names).unwrap_or_else(|| line.into())
}

// Each function below returns `None` if its text needs no change, or is not in format 2 at all.

fn upgrade_line(line: &str, names: &Names) -> Option<String> {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let (key, value) = words.split_at_checked(if line.starts_with("game") { 3 } else { 2 })?;
    let (key, value) = (key.join(" "), value.join(" "));
    let upgraded = upgrade_value(&key, &value, names);
    match RENAMED.iter().find(|&&(old, _)| old == key) {
        Some((_, new)) => Some(format!("{new} {}", upgraded.unwrap_or(value))),
        None => Some(format!("{key} {}", upgraded?)),
    }
}

fn upgrade_value(key: &str, value: &str, names: &Names) -> Option<String> {
    match key.split(' ').next()? {
        "game" => upgrade_game(&Vec::from_iter(value.split_ascii_whitespace()), names),
        "carried" if !value.contains('=') => Some(format!("{value} names={}", names_field(names))),
        _ if key == OLD_LEVEL => Some(format!("{} 0", value.strip_prefix(':')?)),
        _ => None,
    }
}

/// A session is two words, the ten fields of a game, and then the rest. In format 3 a game between
/// two people has a tag after those fields.
fn upgrade_session(text: &str, names: &Names) -> Option<String> {
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let (start, rest) = words.split_at_checked(12)?;
    let has_tag = start.iter().chain(rest.first()).any(|word| word.contains('='));
    let game = upgrade_game(&start[2..], names).filter(|_| !has_tag)?;
    Some([&start[..2], &[game.as_str()], rest].concat().join(" "))
}

fn upgrade_game(fields: &[&str], names: &Names) -> Option<String> {
    let &[board, vs, you, turns, moves, shown, result, scoring, time, day] = fields else {
        return None;
    };
    let (has_names, is_gone, is_reset) = (vs == "friend", moves == "gone", scoring == "reset");
    if !has_names && !is_gone && !is_reset {
        return None;
    }
    let (scoring, reset) = if is_reset { ("counts", " reset=1") } else { (scoring, "") };
    let names = if has_names { format!(" names={}", names_field(names)) } else { String::new() };
    let fields: &[&str] = match is_gone {
        true => &["gone", board, vs, you, result, scoring, time],
        false => &[board, vs, you, turns, moves, shown, result, scoring, time, day],
    };
    Some(format!("{}{names}{reset}", fields.join(" ")))
}
