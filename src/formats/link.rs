//! The part of an address after `#`.

use percent_encoding::percent_decode_str;

use super::list;
use crate::games::{Game, Illegal, Keyword, Kind, Mark};
use crate::protocol::{Aim, Day, Msg, Puzzle};
use crate::store::{Language, Link, Opponent, Play, Setup, Target, say, typed};

const LONGEST: usize = 2000;
/// The last two make no link by themselves.
const KEYS: [&str; 11] = [
    "board", "vs", "you", "moves", "values", "puzzle", "lesson", "daily", "lang", "game", "paused",
];

/// Reads a fragment. One with none of our keys is no link at all.
pub fn parse(fragment: &str) -> Option<Result<Link, Msg>> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    let start: String = fragment.chars().take(LONGEST).collect();
    let text: String = percent_decode_str(&start).decode_utf8_lossy().chars().map(plain).collect();

    let (mut found, mut fault) = ([None; KEYS.len()], None);
    // A `?` is where a chat app has added its own keys.
    for (key, value) in text.split(['&', '?']).filter_map(|pair| pair.split_once('=')) {
        // `&amp;key`. Searching from the end would add a second searcher to the page.
        let (key, value) = (key.split(';').fold(key, |_, last| last).trim(), value.trim());
        let Some(at) = KEYS.iter().position(|&known| known == key) else { continue };
        if found[at].replace(value).is_some_and(|earlier| bare(earlier) != bare(value)) {
            fault = Some(say::link_twice(key));
        } else if key != "lang" && value.chars().any(|it| matches!(it, '%' | '\u{fffd}')) {
            fault = Some(say::link_encoding());
        }
    }
    found[..KEYS.len() - 2].iter().flatten().next()?;
    if start.len() < fragment.len() {
        fault = Some(say::link_too_long());
    }
    let language = Language::of(bare(found[8].unwrap_or_default()));
    let has_target = found[..8].iter().any(Option::is_some);
    let target = has_target.then(|| target(found.map(Option::unwrap_or_default))).transpose();
    Some(fault.map_or(target, Err).map(|target| Link { language, target }))
}

fn target(values: [&str; KEYS.len()]) -> Result<Target, Msg> {
    let [board, vs, you, moves, values, puzzle, lesson, daily, _, id, paused] = values;
    if let Some(lesson) = choice(lesson, say::link_lesson)? {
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
    let kind = choice(board, say::link_board)?.unwrap_or(usual.kind);
    let game = replay(kind, bare(moves))?;
    let opponent = choice(vs, say::link_opponent)?.unwrap_or(usual.opponent);
    let you = choice(you, say::link_side)?.filter(|_| opponent != Opponent::Friend);
    let values = choice(values, |text| say::link_value("values", text))?;
    let aim = match bare(puzzle) {
        "" => None,
        "save" => Some(Aim::Save),
        length => Some(win_in(kind, length).ok_or_else(|| quote(say::link_puzzle, puzzle))?),
    };
    if let Some(aim) = aim {
        return Ok(Target::Puzzle(Puzzle { start: game, aim, theme: None }));
    }
    let id = match bare(id) {
        word if word.is_empty() || opponent != Opponent::Apart => 0,
        word => word.parse().map_err(|_| say::link_value("game", &typed::excerpt(id)))?,
    };
    let setup = Setup { kind, opponent, you: you.unwrap_or(usual.you), takes_turns: false };
    Ok(Target::Game(Play { values, is_held: bare(paused) == "on", ..Play::sent(id, setup, game) }))
}

/// The fragment, `#` included.
pub fn write(link: &Link) -> String {
    let mut text = String::new();
    let mut add = |key: &str, value: &str| {
        if !value.is_empty() {
            text += &format!("{}{key}={value}", if text.is_empty() { "#" } else { "&" });
        }
    };
    match &link.target {
        Some(Target::Game(play)) => {
            let Setup { kind, opponent, you, .. } = play.setup;
            add("board", kind.keyword());
            add("vs", opponent.keyword());
            if opponent == Opponent::Apart {
                add("game", &play.id.to_string());
            }
            if play.setup.player() == Some(Mark::O) {
                add("you", you.keyword());
            }
            add("moves", &list(play.line.game.moves()));
            add("values", play.values.map_or("", bool::keyword));
            add("paused", if play.is_held { "on" } else { "" });
        }
        Some(Target::Puzzle(Puzzle { start, aim, .. })) => {
            add("board", start.kind().keyword());
            add("moves", &list(start.moves()));
            match aim {
                Aim::WinIn(moves) => add("puzzle", &usize::from(*moves).to_string()),
                _ => add("puzzle", "save"),
            }
        }
        Some(Target::Daily(Some(day))) => {
            let [year, month, date] = day.civil();
            add("daily", &format!("{year}-{month:02}-{date:02}"));
        }
        Some(Target::Daily(None)) => add("daily", "today"),
        Some(Target::Lesson(lesson)) => add("lesson", lesson.keyword()),
        None => {}
    }
    add("lang", link.language.map_or("", |language| language.code));
    text
}

/// People write "5×5" and "Misère" as the page does, in any case.
const fn plain(character: char) -> char {
    match character {
        '×' => 'x',
        'è' | 'È' => 'e',
        '+' | '\t' | '\r' | '\n' => ' ',
        other => other.to_ascii_lowercase(),
    }
}

/// A value without the punctuation that the sentence around a link has stuck to it.
fn bare(value: &str) -> &str {
    const CLOSERS: &str = " …”’»。，）」";
    value.trim_end_matches(|it: char| it.is_ascii_punctuation() || CLOSERS.chars().any(|c| c == it))
}

fn quote(message: fn(&str) -> Msg, value: &str) -> Msg {
    message(&typed::excerpt(value))
}

fn choice<T: Keyword>(value: &str, unknown: fn(&str) -> Msg) -> Result<Option<T>, Msg> {
    let word = squeezed(value);
    let chosen = T::from_keyword(&word);
    if chosen.is_some() || word.is_empty() { Ok(chosen) } else { Err(quote(unknown, value)) }
}

fn squeezed(value: &str) -> String {
    bare(value).chars().filter(|&character| character != ' ').collect()
}

/// The game that a list of moves makes, if the rules allow every one.
fn replay(kind: Kind, moves: &str) -> Result<Game, Msg> {
    let mut game = Game::new(kind);
    for word in moves.split([',', ' ']).filter(|word| !word.is_empty()) {
        let square = kind.square(typed::number(word).unwrap_or(0));
        let square = square.ok_or_else(|| quote(say::link_square, word))?;
        let is_repeat = game.moves().contains(&square);
        game.play(square).map_err(|why| match why {
            Illegal::GameOver => say::link_after_end(),
            _ if is_repeat => say::link_repeats(square),
            _ => say::link_wrong_board(square),
        })?;
    }
    Ok(game)
}

/// The aim "win in `moves`", if that is a length which a game on the board could have.
pub(super) fn win_in(kind: Kind, moves: &str) -> Option<Aim> {
    let longest = (kind.side() * kind.side()).div_ceil(2);
    Some(Aim::WinIn(typed::number(moves).filter(|moves| (1..=longest).contains(moves))? as u8))
}

/// A date that is written as 2026-12-25.
fn day(text: &str) -> Option<Day> {
    let mut parts = text.split('-').map(|part| u32::try_from(typed::number(part)?).ok());
    Day::from_civil(parts.next()??, parts.next()??, parts.next()??)
        .filter(|_| parts.next().is_none())
}
