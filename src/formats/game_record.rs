//! The fields of a game, in its record and in a session.

use super::fields::{Reader, moves_field, name_field, parse_name, set_up_tag, tag};
use super::word;
use crate::games::Position;
use crate::protocol::Day;
use crate::records::{
    Flag, GameRecord, Identity, Match, Names, Opponent, Pair, Setup, Turns, hash_moves,
};

/// The last date that a record may have, in the year 9999.
pub const LAST_DAY: u32 = 2_932_896;

pub fn write(game: &GameRecord) -> String {
    let GameRecord { shown, scoring, timestamp, day: Day(day), .. } = *game;
    let Setup { kind, opponent, you, turns } = game.setup;
    let (you, result) = (word::side(you), word::result(game.outcome));
    let fields = match &game.moves {
        Some(moves) => {
            let moves = moves_field(moves);
            format!(
                "{kind} {opponent} {you} {turns} {moves} {shown} {result} {scoring} {timestamp} {day}"
            )
        }
        None => format!("gone {kind} {opponent} {you} {result} {scoring} {timestamp}"),
    };
    let has_names = opponent == Opponent::Friend || game.pair.names != Names::default();
    // A game that is `gone` has been deleted at least once, so that count is not written.
    let implied = Flag(game.moves.is_none().into());
    let Pair { corrections, players, in_match, .. } = game.pair;
    let seats = players.map(|identity| identity.map_or_else(String::new, |it| it.to_string()));
    let in_match = in_match.map(|Match { id, target, imported: [first, second] }| {
        format!("{target},{first},{second},{id}")
    });
    [
        fields,
        tag("names", has_names.then(|| names_field(&game.pair.names))),
        tag("players", (players != [None; 2]).then(|| seats.join(","))),
        tag("corrected", (corrections > 0).then_some(corrections)),
        tag("match", in_match),
        tag("invited", game.pair.has_invitation.then_some("on")),
        set_up_tag(game.set_up),
        tag("resigned", game.is_resigned.then_some("on")),
        tag("help", game.is_helped.then_some("on")),
        tag("deleted", (game.deletions != implied).then_some(game.deletions.0)),
        tag("reset", (game.resets != Flag(0)).then_some(game.resets.0)),
    ]
    .concat()
}

pub fn read(line: &mut Reader, id: u32, hash: u32) -> Option<GameRecord> {
    let is_cleared = line.skips("gone");
    let (kind, opponent, you) = (line.parse()?, line.parse()?, word::parse_side(line.word()?)?);
    let (turns, moves, shown) = match is_cleared {
        true => (Turns::Off, None, 0),
        false => (line.parse()?, Some(line.moves(kind)?), line.parse()?),
    };
    let (outcome, scoring) = (word::parse_result(line.word()?)?, line.parse()?);
    let (timestamp, day) = (line.parse()?, if is_cleared { Day(0) } else { read_day(line)? });
    let names = read_names(line)?;
    let players = line.tag("players").map_or(Some([None; 2]), parse_players)?;
    let corrections = line.count("corrected")?;
    let in_match = match line.tag("match") {
        Some(field) => Some(parse_match(field, id)?),
        None => None,
    };
    let has_invitation = line.tag("invited").is_some();
    let game = GameRecord {
        id,
        hash,
        setup: Setup { kind, opponent, you, turns },
        pair: Pair { corrections, names, players, in_match, has_invitation },
        moves,
        shown,
        outcome,
        scoring,
        set_up: line.set_up()?,
        is_resigned: line.tag("resigned").is_some(),
        is_helped: line.tag("help").map_or(Some(false), word::parse_switch)?,
        deletions: Flag(line.count("deleted")?),
        resets: Flag(line.count("reset")?),
        timestamp,
        day,
    };
    Some(if game.moves.is_some() { game } else { game.cleared() })
}

/// Whether its moves are legal, and lead to what it says they do.
pub fn is_valid(record: &GameRecord) -> bool {
    let Some(moves) = &record.moves else { return true };
    let end =
        moves.iter().try_fold(Position::new(record.setup.kind), |at, &square| at.play(square));
    hash_moves(moves) == record.hash
        && end.is_ok_and(|it| it.outcome() == record.outcome.filter(|_| !record.is_resigned))
}

pub fn read_day(line: &mut Reader) -> Option<Day> {
    line.parse().filter(|&day| day <= LAST_DAY).map(Day)
}

pub fn names_field([first, second]: &Names) -> String {
    format!("{},{}", name_field(first), name_field(second))
}

pub fn read_names(line: &mut Reader) -> Option<Names> {
    match line.tag("names") {
        Some(field) => field.split_once(',').map(|(first, second)| [first, second].map(parse_name)),
        None => Some(Names::default()),
    }
}

fn parse_players(field: &str) -> Option<[Option<Identity>; 2]> {
    let seat = |word: &str| if word.is_empty() { Some(None) } else { word.parse().ok().map(Some) };
    let (first, second) = field.split_once(',')?;
    Some([seat(first)?, seat(second)?])
}

/// A match that is written with no id has that of its game.
fn parse_match(field: &str, game_id: u32) -> Option<Match> {
    let mut words = field.split(',');
    let mut number = || words.next()?.parse::<u8>().ok();
    let (target, first, second) = (number()?, number()?, number()?);
    let id = words.next().map_or(Ok(game_id), str::parse).ok()?;
    let is_possible = Match::TARGETS.contains(&target) && first.max(second) <= target;
    is_possible.then_some(Match { id, target, imported: [first, second] })
}
