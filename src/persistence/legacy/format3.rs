//! What format 3 kept in other ways. Its records are valid as they are, but for those in
//! `rooms.rs`.
//!
//! | in format 3 | read as |
//! | --- | --- |
//! | `match=TARGET,WINS,WINS`, with the wins before the game | a match with the `ID` of that game |
//! | `noughts2.studies`, with a study on each line | studies of whoever is playing at the first visit |
//! | `room TOPIC`, a place at a live game | `friend TOPIC`, with the score of its games. The room is removed when that friend is next written |
//! | an unfinished `apart` game with no room | a new invitation that holds the game, once it is opened |
//! | in a copy, records with no player | those of the player who has one of their games, or else of a new player |

use super::Upgraded;
use crate::formats::backup::HEADER;
use crate::formats::fields::Reader;
use crate::formats::{record, session};
use crate::persistence::Storage;
use crate::records::{FIRST_PLAYER, Identity, Opponent, Record, Records, hash};
use crate::store::Moment;

/// It held the device's studies, one on each line, and the latest first.
const STUDIES: &str = "noughts2.studies";

/// The first line of a backup in format 2 or 3, as that of the current format.
pub fn upgrade_header(line: &str) -> Option<String> {
    let is_old = [2, 3].iter().any(|old| line.eq_ignore_ascii_case(&format!("{HEADER}{old}")));
    is_old.then(|| format!("{HEADER}4"))
}

/// Gives the current player each listed study that no player has yet.
pub fn import_studies<S: Storage>(storage: &Upgraded<S>, records: &mut Records, now: Moment) {
    let text = storage.get(STUDIES).unwrap_or_default();
    for study in text.lines().rev().filter_map(|line| session::read_study(&mut Reader::new(line))) {
        let is_of_it =
            |record: &Record| matches!(record, Record::StudyLine(it) if it.study == study.id);
        if !records.all().any(|(_, record)| is_of_it(record)) {
            study.save(&[], records, now.seconds);
        }
    }
}

/// Finds an identity for the records of a first player who had none. If a player here has one of
/// their games, it is that player's. Otherwise it comes from the records, so that restoring one
/// file twice makes one player.
pub fn identify(backup: &mut [(Identity, Record)], here: &Records) {
    let unowned = || backup.iter().filter(|it| it.0 == FIRST_PLAYER).map(|(_, record)| record);
    // Both remote friends have a record of one game, so that says nothing of who they are.
    let games = unowned().filter_map(|record| match record {
        Record::Game(game) if game.setup.opponent != Opponent::Remote => Some(game),
        _ => None,
    });
    let games = Vec::from_iter(games);
    let has_one = |records: &Records| {
        games
            .iter()
            .any(|it| records.game(&it.key()).is_some_and(|own| own.timestamp == it.timestamp))
    };
    let known = here.all_players().into_iter().find(|player| has_one(&here.of(player.id)));
    let own = unowned().filter(|record| !matches!(record, Record::Setting(..)));
    let text: String = own.map(|record| record.key() + &record::value(record)).collect();
    let identity = known.map_or(hash(text.as_bytes()), |player| here.identity_of(player.id));
    for (owner, _) in backup.iter_mut().filter(|it| it.0 == FIRST_PLAYER) {
        *owner = identity;
    }
}
