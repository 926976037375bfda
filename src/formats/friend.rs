//! The message that two friends exchange, and the record of a friend.
//!
//! A message is `friend=WORDS&topic=TOPIC`, on the relay and in a link alike. Its words have dots
//! between them, and the last is the signature. The topic comes last, as chat apps drop any
//! punctuation that ends a link.
//!
//! The words are `1.HERE.SNAPSHOT.SIGNATURE`. Bytes are in base64url, and `-` stands for none.
//!
//! | part | words |
//! | --- | --- |
//! | `HERE` | `on` if the sender has the game open, and otherwise `off` |
//! | `SNAPSHOT` | `host` or `guest` for the sender; a `PERSON` for each of those; 4-byte hashes of the keys that the sender has unseated; the id of the first game; the host's wins, draws and losses before the rounds that follow; the latest `ROUND`; and the last one before it that had a result, if there is one |
//! | `PERSON` | a public key, a name, and a number that rises with each thing that they do |
//! | `ROUND` | its number; the host's side; the board; a byte for each move; how many of those set a position up; `host` or `guest` for who offers it, `on` once it is agreed or `off` if it was dropped; and whether each has resigned |
//! | `SIGNATURE` | Ed25519, over `TOPIC.1.HERE.SNAPSHOT` |

use data_encoding::BASE64URL_NOPAD;
use ed25519_compact::{KeyPair, PublicKey, SecretKey, Signature};
use hex::FromHex;

use super::fields::{Reader, name_field, parse_name, tag};
use super::word;
use crate::games::{Game, Kind, Square};
use crate::records::Name;
use crate::records::friend::{
    Friend, Message, Outgoing, Person, Role, Round, Series, Snapshot, Stage, Topic,
};

const VERSION: &str = "1";
/// In bytes. Two full boards of 225 squares and two long names come to less than 1,200.
const LONGEST: usize = 2_000;
/// Game ids count up from the first, so a number without bounds would claim every id.
const LAST_ROUND: u32 = 1_000_000;
const STAGES: [(Stage, &str); 4] = [
    (Stage::Offered(Role::Host), "host"),
    (Stage::Offered(Role::Guest), "guest"),
    (Stage::Agreed, "on"),
    (Stage::Dropped, "off"),
];

pub fn write_message(Outgoing { message, keys }: &Outgoing) -> String {
    let Message { snapshot, is_here } = message;
    let words = format!("{VERSION}.{}.{}", word::switch(*is_here), write_snapshot(snapshot));
    let topic = hex::encode(snapshot.topic.0);
    let signature = keys.sk.sign(format!("{topic}.{words}"), None);
    format!("friend={words}.{}&topic={topic}", encode(&*signature))
}

/// A message, if it is whole, legal, and signed with the key that it gives for its author.
pub fn parse_message(text: &str) -> Option<Message> {
    let (words, topic) = text.strip_prefix("friend=")?.split_once("&topic=")?;
    read_message(words, parse_topic(topic)?)
}

/// The same, from the two values of a link.
pub fn read_message(words: &str, topic: Topic) -> Option<Message> {
    let (signed, signature) = words.rsplit_once('.').filter(|_| words.len() <= LONGEST)?;
    let (is_here, snapshot) = signed.strip_prefix(VERSION)?.strip_prefix('.')?.split_once('.')?;
    let (is_here, snapshot) = (word::parse_switch(is_here)?, parse_snapshot(snapshot, topic)?);
    let signature = Signature::from_slice(&decode(signature)?).ok()?;
    let text = format!("{}.{signed}", hex::encode(topic.0));
    PublicKey::new(snapshot.author().key?).verify(text, &signature).ok()?;
    Some(Message { snapshot, is_here })
}

pub fn parse_topic(word: &str) -> Option<Topic> {
    FromHex::from_hex(word).ok().map(Topic)
}

/// A friend without their topic, which is in the record's key.
pub fn write_friend(friend: &Friend) -> String {
    let Friend { keys, seat, own, heard, request, nickname, timestamp, .. } = friend;
    [
        format!("{seat} {} {} {timestamp}", encode(&*keys.sk), write_snapshot(own)),
        tag("active", friend.active_at),
        tag("heard", heard.as_ref().map(write_snapshot)),
        tag("request", request.as_ref().map(write_snapshot)),
        tag("name", nickname.given().map(|_| name_field(nickname))),
        tag("put-away", friend.is_put_away.then_some("on")),
        tag("news", friend.has_news.then_some("on")),
    ]
    .concat()
}

pub fn read_friend(line: &mut Reader) -> Option<Friend> {
    let (topic, seat) = (parse_topic(line.word()?)?, line.parse()?);
    let sk = SecretKey::from_slice(&decode(line.word()?)?).ok()?;
    let snapshot = |words: &str| parse_snapshot(words, topic);
    Some(Friend {
        keys: KeyPair { pk: sk.public_key(), sk },
        seat,
        own: snapshot(line.word()?)?,
        timestamp: line.parse()?,
        active_at: optional(line.tag("active"), |word| word.parse().ok())?,
        heard: optional(line.tag("heard"), snapshot)?,
        request: optional(line.tag("request"), snapshot)?,
        nickname: line.tag("name").map(parse_name).unwrap_or_default(),
        is_put_away: line.tag("put-away").is_some(),
        has_news: line.tag("news").is_some(),
    })
}

/// Reads a word that may be left out. Returns `None` only if it is there and cannot be read.
fn optional<T>(word: Option<&str>, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    word.map_or(Some(None), |word| read(word).map(Some))
}

fn write_snapshot(Snapshot { role, people, series, unseated, .. }: &Snapshot) -> String {
    let [host, guest] = people.each_ref().map(|Person { key, name, revision }| {
        let key = key.as_ref().map_or(&[][..], |key| key);
        format!("{}.{}.{revision}", encode(key), encode(name.as_str().as_bytes()))
    });
    let Series { first_id, earlier: [wins, draws, losses], previous, round } = series;
    let rounds: Vec<String> = [round].into_iter().chain(previous).map(write_round).collect();
    let unseated = encode(&Vec::from_iter(unseated.iter().flat_map(|hash| hash.to_le_bytes())));
    format!(
        "{role}.{host}.{guest}.{unseated}.{first_id}.{wins}.{draws}.{losses}.{}",
        rounds.join(".")
    )
}

fn parse_snapshot(words: &str, topic: Topic) -> Option<Snapshot> {
    let words = words.replace('.', " ");
    let line = &mut Reader::new(&words);
    let (role, people) = (line.parse()?, [read_person(line)?, read_person(line)?]);
    let unseated =
        decode(line.word()?)?.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect();
    let (first_id, earlier) = (line.parse()?, [line.parse()?, line.parse()?, line.parse()?]);
    let round = read_round(line)?;
    let is_before = |it: &Round| it.number < round.number && it.outcome().is_some();
    let previous = if line.is_done() { None } else { Some(read_round(line).filter(is_before)?) };
    let series = Series { first_id, earlier, previous, round };
    line.is_done().then_some(Snapshot { topic, role, people, series, unseated })
}

fn read_person(line: &mut Reader) -> Option<Person> {
    let key = decode(line.word()?)?;
    Some(Person {
        key: if key.is_empty() { None } else { Some(key.try_into().ok()?) },
        name: Name::new(&String::from_utf8(decode(line.word()?)?).ok()?),
        revision: line.parse()?,
    })
}

fn write_round(Round { number, host, game, stage, resigned }: &Round) -> String {
    let moves: Vec<u8> = game.moves().iter().map(|square| square.number() as u8).collect();
    let stage = STAGES.iter().find(|(it, _)| it == stage).map_or("", |(_, word)| word);
    let (host, [first, second]) = (word::side(*host), resigned.map(word::switch));
    let game = format!("{}.{}.{}", game.kind(), encode(&moves), game.set_up());
    format!("{number}.{host}.{game}.{stage}.{first}.{second}")
}

fn read_round(line: &mut Reader) -> Option<Round> {
    let number = line.parse().filter(|&number| number <= LAST_ROUND)?;
    let (host, kind): (_, Kind) = (word::parse_side(line.word()?)?, line.parse()?);
    let moves = decode(line.word()?)?.into_iter().map(|number| kind.square(number.into()));
    let moves: Vec<Square> = moves.collect::<Option<_>>()?;
    let game = Game::replay(kind, &moves).ok()?.with_set_up(line.parse()?);
    let &(stage, _) = STAGES.iter().find(|(_, word)| line.skips(word))?;
    Some(Round { number, host, game, stage, resigned: [line.switch()?, line.switch()?] })
}

/// Bytes as one word. No word may be empty.
fn encode(bytes: &[u8]) -> String {
    if bytes.is_empty() { "-".into() } else { BASE64URL_NOPAD.encode(bytes) }
}

fn decode(word: &str) -> Option<Vec<u8>> {
    if word == "-" { Some(Vec::new()) } else { BASE64URL_NOPAD.decode(word.as_bytes()).ok() }
}
