//! The part of an address after `#`.

use std::collections::BTreeMap;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::fields::parse_name;
use super::{friend, position, pupils, word};
use crate::games::{Arrangement, Game, Kind, Mark, Outcome, Square};
use crate::protocol::{Aim, Day, Msg, Puzzle};
use crate::records::friend::{Snapshot, Topic};
use crate::records::{Opponent, Setup};
use crate::store::game::OpenGame;
use crate::store::sharing::{Link, Target, Unarranged};
use crate::store::{Language, say, typed};

pub const LONGEST: usize = 2000;
/// The value of `position` for a study that starts on an empty board.
const EMPTY: &str = "empty";
/// Any of these names something to put on the board.
const TARGET_KEYS: [&str; 9] =
    ["board", "position", "vs", "you", "moves", "values", "puzzle", "lesson", "daily"];
const OTHER_KEYS: [&str; 7] = ["lang", "game", "paused", "resigned", "topic", "stars", "friend"];

/// Reads a fragment. One that names nothing for the board, and no language, is no link at all.
pub fn parse(fragment: &str) -> Option<Result<Link, Msg>> {
    let (mut found, mut fault) = (BTreeMap::new(), None);
    for (key, value) in pairs(fragment).into_iter().filter(|(key, _)| is_known(key)) {
        if found.get(&key).is_some_and(|earlier: &String| bare(earlier) != bare(&value)) {
            fault = Some(say::link_twice(&key));
        } else if key != "lang" && value.contains(['%', char::REPLACEMENT_CHARACTER]) {
            fault = Some(say::link_encoding());
        }
        found.insert(key, value);
    }
    let has_target =
        TARGET_KEYS.iter().chain(&["stars", "friend"]).any(|&key| found.contains_key(key));
    if !has_target && !found.contains_key("lang") {
        return None;
    }
    if fragment.trim_start_matches('#').chars().nth(LONGEST).is_some() {
        fault = Some(say::link_too_long());
    }
    if let Some(fault) = fault {
        return Some(Err(fault));
    }
    let language = found.get("lang").and_then(|tag| Language::of(bare(tag)));
    let target = has_target.then(|| target(&found, fragment)).transpose();
    Some(target.map(|target| Link { language, target }))
}

/// Whether a fragment has something that this build cannot use, and a newer one might.
pub fn may_be_newer(fragment: &str) -> bool {
    let is_strange = |(key, value): &(String, String)| {
        !is_known(key) || (key == "lang" && Language::of(bare(value)).is_none())
    };
    pairs(fragment).iter().any(is_strange) || matches!(parse(fragment), Some(Err(_)))
}

fn is_known(key: &str) -> bool {
    TARGET_KEYS.contains(&key) || OTHER_KEYS.contains(&key)
}

/// Each key with its value, decoded and in lower case.
fn pairs(fragment: &str) -> Vec<(String, String)> {
    let start: String = fragment.trim_start_matches('#').chars().take(LONGEST).collect();
    let is_name = |pair: &&str| pair.trim_start_matches("amp;").starts_with("from=");
    let start = start.split('&').filter(|pair| !is_name(pair)).collect::<Vec<_>>().join("&");
    let text =
        plain(&percent_decode_str(&start).decode_utf8_lossy()).replace(['+', '\r', '\n'], " ");
    let read = |pair: &str| {
        let (key, value) = pair.split_once('=')?;
        let key = key.rsplit(';').next()?; // what `&amp;key` leaves
        Some((key.trim().to_owned(), value.trim().to_owned()))
    };
    // A `?` is where a chat app has added its own keys.
    text.split(['&', '?']).filter_map(read).collect()
}

/// A value as it was written, with its capitals and its percent-encoding.
fn raw_value<'a>(fragment: &'a str, key: &str) -> &'a str {
    let mut pairs = fragment.split(['&', '?', '#', ';']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map_or("", |(_, value)| value)
}

/// A friend's signed message.
fn from_friend(fragment: &str, topic: Option<Topic>) -> Option<Target> {
    let words = percent_decode_str(raw_value(fragment, "friend")).decode_utf8_lossy();
    let message = friend::read_message(&words.replace(char::is_whitespace, ""), topic?)?;
    Some(Target::FromFriend(Box::new(message.snapshot)))
}

fn target(found: &BTreeMap<String, String>, fragment: &str) -> Result<Target, Msg> {
    let get = |key: &str| found.get(key).map_or("", String::as_str);
    let [board, start, vs, you, moves, values, puzzle, lesson, daily] = TARGET_KEYS.map(get);
    let (id, paused) = (get("game"), get("paused"));
    if let Some(stars) = found.get("stars") {
        return pupils::parse(&bare(stars).replace(' ', "")).map(Target::Pupils);
    }
    let topic = choice(get("topic"), friend::parse_topic, |text| say::link_value("topic", text));
    if found.contains_key("friend") {
        return from_friend(fragment, topic.ok().flatten()).ok_or_else(say::link_cut);
    }
    if let Some(lesson) = choice(lesson, from_word, say::link_lesson)? {
        return Ok(Target::Lesson(lesson));
    }
    match bare(daily) {
        "" => {}
        "today" => return Ok(Target::Daily(None)),
        date => {
            return Ok(Target::Daily(Some(day(date).ok_or_else(|| quote(say::link_date, daily))?)));
        }
    }

    let usual = Setup::default();
    let kind = choice(board, from_word, say::link_board)?;
    let has_position = !start.is_empty();
    let start = match bare(start) {
        _ if !has_position => Arrangement::new(kind.unwrap_or(usual.kind)),
        EMPTY => Arrangement::new(kind.unwrap_or(usual.kind)),
        _ => position::parse(start.trim_end_matches(|it| it != '/' && is_closer(it)), kind)?,
    };
    let (kind, moves) = (start.kind, squares(start.kind, bare(moves))?);
    // Each target is made on an empty board, and gets its moves once they are known.
    let game = Game::new(kind);
    let with_moves = |target: Target| {
        let link = Unarranged { start, moves, target };
        match link.start.quick_game() {
            Some(start) => link.target(start.map_err(say::unreachable)?),
            None => Ok(Target::Unarranged(Box::new(link))),
        }
    };
    let is_live = bare(vs) == "live";
    if is_live && let Some(topic) = topic? {
        let guest = choice(you, word::parse_side, say::link_side)?.unwrap_or(Mark::O);
        let host = parse_name(raw_value(fragment, "from"));
        let invitation = Snapshot::unsigned_invitation(topic, host, guest.other(), kind);
        return Ok(Target::FromFriend(Box::new(invitation)));
    }
    let opponent = match is_live {
        true => Opponent::Remote,
        false => choice(vs, from_word, say::link_opponent)?.unwrap_or(usual.opponent),
    };
    let you =
        choice(you, word::parse_side, say::link_side)?.filter(|_| opponent != Opponent::Friend);
    let values = choice(values, word::parse_switch, |text| say::link_value("values", text))?;
    let aim = match bare(puzzle) {
        "" => None,
        "save" => Some(Aim::Save),
        word => Some(counted_aim(kind, word).ok_or_else(|| quote(say::link_puzzle, puzzle))?),
    };
    if let Some(aim) = aim {
        return with_moves(Target::Puzzle(Puzzle { start: game, aim, theme: None }));
    }
    if has_position && bare(vs).is_empty() {
        return with_moves(Target::Study { game, shows_values: values == Some(true) });
    }
    let id = match bare(id) {
        word if word.is_empty() || opponent != Opponent::Remote => 0,
        word => word.parse().map_err(|_| say::link_value("game", &typed::excerpt(id)))?,
    };
    let setup = Setup { kind, opponent, you: you.unwrap_or(usual.you), ..usual };
    let loser = choice(get("resigned"), word::parse_side, say::link_side)?;
    let may_resign = opponent == Opponent::Remote;
    with_moves(Target::Game(OpenGame {
        resignation: loser.filter(|_| may_resign).map(|loser| Outcome::Won(loser.other())),
        values,
        waits_to_reply: bare(paused) == "on",
        ..OpenGame::from_link(id, setup, game)
    }))
}

/// The fragment, `#` included.
pub fn write(link: &Link) -> String {
    let mut text = String::new();
    let mut add = |key: &str, value: &str| {
        if !value.is_empty() {
            text += &format!("{}{key}={value}", if text.is_empty() { "#" } else { "&" });
        }
    };
    let moves = |game: &Game| word::square_names(game).join(",");
    // The position goes before the board, as chat apps drop the dots that end a link.
    if let Some(game) = link.target.as_ref().and_then(Target::game) {
        if game.set_up() > 0 {
            add("position", &position::write(&game.start()));
        } else if matches!(link.target, Some(Target::Study { .. })) {
            add("position", EMPTY);
        }
        add("board", &game.kind().to_string());
    }
    match &link.target {
        Some(Target::Game(game)) => {
            let Setup { opponent, you, .. } = game.setup;
            add("vs", &opponent.to_string());
            if opponent == Opponent::Remote {
                add("game", &game.id.to_string());
            }
            if game.setup.player() == Some(Mark::O) {
                add("you", word::side(you));
            }
            add("moves", &moves(&game.moves.game));
            if let Some(Outcome::Won(winner)) = game.resignation {
                add("resigned", word::side(winner.other()));
            }
            add("values", game.values.map_or("", word::switch));
            add("paused", if game.waits_to_reply { "on" } else { "" });
        }
        Some(Target::Study { game, shows_values }) => {
            add("moves", &moves(game));
            add("values", if *shows_values { "on" } else { "" });
        }
        Some(Target::Puzzle(Puzzle { start, aim, .. })) => {
            add("moves", &moves(start));
            match aim {
                Aim::WinIn(moves) => add("puzzle", &moves.to_string()),
                Aim::Chain(moves) => add("puzzle", &format!("chain{moves}")),
                Aim::Stop(moves) => add("puzzle", &format!("stop{moves}")),
                _ => add("puzzle", "save"),
            }
        }
        Some(Target::ToFriend(outgoing)) => return format!("#{}", friend::write_message(outgoing)),
        Some(Target::Daily(Some(day))) => {
            let [year, month, date] = day.civil();
            add("daily", &format!("{year}-{month:02}-{date:02}"));
        }
        Some(Target::Daily(None)) => add("daily", "today"),
        Some(Target::Lesson(lesson)) => add("lesson", &lesson.to_string()),
        Some(Target::Pupils(all)) => add("stars", &pupils::write(all)),
        // These are only ever opened.
        Some(Target::FromFriend(_) | Target::Lines(_) | Target::Unarranged(_)) | None => {}
    }
    add("lang", link.language.map_or("", |language| language.code));
    text
}

/// People write "5×5" and "Misère" as the page does, in any case.
fn plain(text: &str) -> String {
    text.to_lowercase().replace('×', "x").replace('è', "e").replace(['\t', '\u{a0}'], " ")
}

/// A value without the punctuation that the sentence around a link has stuck to it.
fn bare(value: &str) -> &str {
    value.trim_end_matches(is_closer)
}

fn is_closer(character: char) -> bool {
    character.is_ascii_punctuation() || " …”’»。，）」".contains(character)
}

fn quote(message: fn(&str) -> Msg, value: &str) -> Msg {
    message(&typed::excerpt(value))
}

/// The choice that a value names. An empty value names none, and an unknown one is an error.
fn choice<T>(
    value: &str,
    read: fn(&str) -> Option<T>,
    unknown: fn(&str) -> Msg,
) -> Result<Option<T>, Msg> {
    match bare(value).replace(' ', "").as_str() {
        "" => Ok(None),
        word => read(word).map(Some).ok_or_else(|| quote(unknown, value)),
    }
}

fn from_word<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

/// The squares in a list of moves.
fn squares(kind: Kind, moves: &str) -> Result<Vec<Square>, Msg> {
    let square = |word: &str| typed::square(word, kind).map_err(|_| quote(say::link_square, word));
    // Names may run together, as in `h8g7`.
    let (mut spaced, mut follows_digit) = (String::new(), false);
    for character in moves.chars() {
        let starts_name = kind.is_lettered() && follows_digit && character.is_alphabetic();
        spaced.extend(starts_name.then_some(' ').into_iter().chain([character]));
        follows_digit = character.is_ascii_digit();
    }
    spaced.split([',', ' ']).filter(|word| !word.is_empty()).map(square).collect()
}

/// An aim with a number of moves: `3` to win in three or, on a board with a horizon, `chain3` to do
/// that by fours and `stop3` to stop the other side from it.
fn counted_aim(kind: Kind, word: &str) -> Option<Aim> {
    let length = word.trim_start_matches(char::is_alphabetic);
    let moves = win_in(kind, length)?.moves_to_win()?;
    match (&word[..word.len() - length.len()], kind.spec().horizon) {
        ("", _) => Some(Aim::WinIn(moves)),
        ("chain", Some(_)) => Some(Aim::Chain(moves)),
        ("stop", Some(_)) => Some(Aim::Stop(moves)),
        _ => None,
    }
}

/// The aim "win in `moves`", if that is a length which a game on the board could have.
pub fn win_in(kind: Kind, moves: &str) -> Option<Aim> {
    let longest = kind.spec().longest_game.div_ceil(2);
    Some(Aim::WinIn(typed::number(moves).filter(|moves| (1..=longest).contains(moves))? as u8))
}

/// A date that is written as 2026-12-25.
fn day(text: &str) -> Option<Day> {
    let mut parts = text.split('-').map(|part| u32::try_from(typed::number(part)?).ok());
    Day::from_civil(parts.next()??, parts.next()??, parts.next()??)
        .filter(|_| parts.next().is_none())
}
