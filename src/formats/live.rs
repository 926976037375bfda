//! A live game's messages, and the record of a room. Both are one line of words.

use ed25519_compact::{KeyPair, PublicKey, SecretKey, Signature};
use hex::FromHex;

use super::fields::{Reader, game_fields, name_field, parse_name};
use super::word;
use crate::records::live::{Message, Person, Role, Room, Round, Series, Topic};

const HEADER: &str = "noughts-live-1";
/// In bytes. The longest valid message has less than 1,500.
const LONGEST: usize = 2_000;

/// The room's series, signed. A spectator sends no messages.
pub fn write_message(room: &Room) -> Option<String> {
    let text = format!("{HEADER} {} {}", room.role()?, write_series(&room.series));
    Some(format!("{text} {}", hex::encode(room.keys.sk.sign(&text, None))))
}

/// A message, if it is whole, legal, and signed with the key that it gives for its sender.
pub fn parse_message(text: &str) -> Option<Message> {
    let (signed, signature) = text.rsplit_once(' ').filter(|_| text.len() <= LONGEST)?;
    let line = &mut Reader::new(signed.strip_prefix(HEADER)?);
    let (sender, series): (Role, Series) = (line.parse()?, read_series(line)?);
    let key = series.person(sender).key?;
    PublicKey::new(key).verify(signed, &Signature::new(FromHex::from_hex(signature).ok()?)).ok()?;
    let is_impostor = sender == Role::Host && Topic::of(&key) != series.topic;
    (line.is_done() && !is_impostor).then_some(Message { sender, series })
}

/// A room without its topic. The topic is in the record's key, which comes just before this.
pub fn write_room(room: &Room) -> String {
    let series = write_series(&room.series);
    let [is_confirmed, is_delivered] = [room.is_confirmed, room.is_delivered].map(word::switch);
    let after_topic = series.split_once(' ').map_or("", |(_, rest)| rest);
    format!("{after_topic} {is_confirmed} {is_delivered} {}", hex::encode(*room.keys.sk))
}

pub fn read_room(line: &mut Reader) -> Option<Room> {
    let (series, is_confirmed, is_delivered) = (read_series(line)?, line.switch()?, line.switch()?);
    let sk = SecretKey::new(FromHex::from_hex(line.word()?).ok()?);
    Some(Room { keys: KeyPair { pk: sk.public_key(), sk }, series, is_confirmed, is_delivered })
}

pub fn parse_topic(word: &str) -> Option<Topic> {
    FromHex::from_hex(word).ok().map(Topic)
}

fn write_series(Series { topic, people, round, previous }: &Series) -> String {
    let [host, guest] = people.each_ref().map(|Person { key, name }| {
        format!("{},{}", key.map(hex::encode).unwrap_or_default(), name_field(name))
    });
    let previous = previous.as_ref().map(|round| format!(" after {}", write_round(round)));
    format!(
        "{} {host} {guest} {}{}",
        hex::encode(topic.0),
        write_round(round),
        previous.unwrap_or_default()
    )
}

fn read_series(line: &mut Reader) -> Option<Series> {
    let (topic, people) = (parse_topic(line.word()?)?, [read_person(line)?, read_person(line)?]);
    let round = read_round(line)?;
    let previous = if line.skips("after") { Some(read_round(line)?) } else { None };
    Some(Series { topic, people, round, previous })
}

fn read_person(line: &mut Reader) -> Option<Person> {
    let (key, name) = line.word()?.split_once(',')?;
    let key = if key.is_empty() { None } else { Some(FromHex::from_hex(key).ok()?) };
    Some(Person { key, name: parse_name(name) })
}

fn write_round(Round { number, host, game, resigned, offers }: &Round) -> String {
    let flags: Vec<&str> = resigned.iter().chain(offers).map(|&flag| word::switch(flag)).collect();
    format!("{number} {} {} {}", word::side(*host), game_fields(game), flags.join(" "))
}

fn read_round(line: &mut Reader) -> Option<Round> {
    Some(Round {
        number: line.parse()?,
        host: word::parse_side(line.word()?)?,
        game: line.game().filter(|game| game.set_up() == 0)?,
        resigned: [line.switch()?, line.switch()?],
        offers: [line.switch()?, line.switch()?],
    })
}
