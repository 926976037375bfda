//! Translates format 3's `room` records, which were live games, into `friend` records.

use ed25519_compact::{KeyPair, SecretKey};
use hex::FromHex;

use crate::formats::fields::{Reader, parse_name};
use crate::formats::{friend, record, word};
use crate::games::Game;
use crate::persistence::Storage;
use crate::persistence::stored::PREFIX;
use crate::records::friend::{Friend, Person, Role, Round, Seat, Series, Snapshot};
use crate::records::{GameRecord, GameResult, Record, hash};

const OLD: &str = "room ";
const NEW: &str = "friend ";

/// A storage in which each room reads as a friend. Writing that friend removes the room, so that
/// removing a friend leaves no key behind.
pub struct WithoutRooms<S>(pub S);

impl<S: Storage> WithoutRooms<S> {
    /// Stores a text again as it is, even if it is still a room's.
    pub fn rewrite(&self, key: &str) -> bool {
        let mut keys = [key.to_owned()].into_iter().chain(with_kind(key, NEW, OLD));
        keys.any(|key| self.0.get(&key).is_some_and(|text| self.0.set(&key, Some(&text))))
    }
}

impl<S: Storage> Storage for WithoutRooms<S> {
    fn keys(&self) -> Vec<String> {
        let rename = |key: String| with_kind(&key, OLD, NEW).unwrap_or(key);
        self.0.keys().into_iter().map(rename).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        if with_kind(key, OLD, NEW).is_some() {
            return None;
        }
        self.0.get(key).or_else(|| {
            let old_key = with_kind(key, NEW, OLD)?;
            let text = self.0.get(&old_key)?;
            let keys = self.0.keys();
            let line_under = |start: &str| {
                let key = keys.iter().find(|key| key.starts_with(&format!("{PREFIX}{start}")))?;
                Some(format!("{} {}", key.strip_prefix(PREFIX)?, self.0.get(key)?))
            };
            let line = format!("{} {text}", old_key.strip_prefix(PREFIX)?);
            Some(read_room(&line, line_under).map_or(text, |it| friend::write_friend(&it)))
        })
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        self.0.set(key, text) && with_kind(key, NEW, OLD).is_none_or(|old| self.0.set(&old, None))
    }
}

/// A line of a backup as a friend's, if it is a room's.
pub fn upgrade_line(line: &str, backup: &str) -> Option<String> {
    let lines = || backup.split(['\n', '\r']).map(str::trim);
    let room = read_room(line, |start| lines().find(|it| it.starts_with(start)).map(String::from))?;
    let (owner, _) = split_owner(line);
    Some(format!("{owner}{} {}", Friend::key_of(room.topic()), friend::write_friend(&room)))
}

/// A storage key with one kind of record in place of another, if it has that one.
fn with_kind(storage_key: &str, from: &str, to: &str) -> Option<String> {
    let (owner, key) = split_owner(storage_key.strip_prefix(PREFIX)?);
    Some(format!("{PREFIX}{owner}{to}{}", key.strip_prefix(from)?))
}

/// Splits off `@ID` and its space, if the text starts with them.
fn split_owner(text: &str) -> (&str, &str) {
    text.split_at(text.find(' ').filter(|_| text.starts_with('@')).map_or(0, |space| space + 1))
}

/// A room had no score and no date, so they come from its games. `line_under` finds the record
/// whose line starts with a text.
fn read_room(line: &str, line_under: impl Fn(&str) -> Option<String>) -> Option<Friend> {
    let (owner, rest) = split_owner(line);
    let line = &mut Reader::new(rest.strip_prefix(OLD)?);
    let topic = friend::parse_topic(line.word()?)?;
    let mut people = [read_person(line)?, read_person(line)?];
    let (round, offers) = read_round(line)?;
    let previous = if line.skips("after") { Some(read_round(line)?.0) } else { None };
    let (is_confirmed, is_delivered) = (line.switch()?, line.switch()?);
    let sk = SecretKey::new(FromHex::from_hex(line.word()?).ok()?);
    let keys = KeyPair { pk: sk.public_key(), sk };

    let role = Role::BOTH.into_iter().find(|&role| people[role as usize].key == Some(*keys.pk));
    let seat = match role {
        None => Seat::Watching,
        Some(Role::Guest) if !is_confirmed => Seat::Claimed,
        Some(_) => Seat::Held,
    };
    let role = role.unwrap_or(Role::Host);
    people[role as usize].revision = u32::from(seat != Seat::Watching);

    let mut series = Series { previous, ..Series::new(hash(&topic.0), round) };
    let game_of = |number: u32| {
        let start = format!("{owner}game {} ", series.first_id.wrapping_add(number));
        let (_, Record::Game(game)) = record::parse(&line_under(&start)?)? else { return None };
        Some(game)
    };
    let games: Vec<Option<GameRecord>> = (0..=series.round.number).map(game_of).collect();
    for game in games.iter().rev().skip(2).flatten() {
        let host = if role == Role::Host { game.setup.you } else { game.setup.you.other() };
        if let Some(outcome) = game.outcome {
            series.earlier[GameResult::of(outcome, host) as usize] += 1;
        }
    }
    if let Some(by) = Role::BOTH.into_iter().find(|&role| offers[role as usize]) {
        series.offer(by, series.round.mark_of(by).other(), Game::new(series.round.game.kind()));
    }

    let own = Snapshot { topic, role, people, series, unseated: Vec::new() };
    let is_settled = is_delivered && own.series.round.is_over();
    let last_game = games.iter().flatten().map(|game| game.timestamp).max();
    Some(Friend {
        heard: is_settled.then(|| own.for_seat(role.other())),
        active_at: last_game.or((seat != Seat::Held).then_some(0)),
        ..Friend::new(keys, seat, own)
    })
}

fn read_person(line: &mut Reader) -> Option<Person> {
    let (key, name) = line.word()?.split_once(',')?;
    let key = if key.is_empty() { None } else { Some(FromHex::from_hex(key).ok()?) };
    Some(Person { key, name: parse_name(name), revision: 0 })
}

/// A round, and whether the host and the guest had asked for a rematch after it.
fn read_round(line: &mut Reader) -> Option<(Round, [bool; 2])> {
    let number = line.parse().filter(|&number| number < 10_000)?;
    let round = Round::new(number, word::parse_side(line.word()?)?, line.game()?);
    let resigned = [line.switch()?, line.switch()?];
    Some((Round { resigned, ..round }, [line.switch()?, line.switch()?]))
}
