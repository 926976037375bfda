//! Moves that a remote friend sends in links. Each link holds the whole game so far.

use super::game_of;
use crate::games::Outcome;
use crate::protocol::Msg;
use crate::records::live::{Role, Room, Round};
use crate::records::{Records, hash};
use crate::store::common::Common;
use crate::store::game::{GameState, OpenGame};
use crate::store::say;

/// What a friend's link leads to.
pub struct ReceivedLink {
    /// The game to put on the board.
    pub game: OpenGame,
    pub notice: Msg,
    /// Whether that game has yet to be saved.
    pub is_new: bool,
}

impl ReceivedLink {
    pub fn of(mut sent: OpenGame, game: &GameState, common: &mut Common) -> Self {
        if let Some((role, room)) = room_of_link(sent.id, common) {
            return Self::merge_into_room(&sent, role, room, &mut common.records);
        }
        if sent.id == 0 {
            sent.id = game.unused_id(common); // the link starts a game, and names none
        }
        Self::compare(sent, game.current(), &common.records)
    }

    /// Compares the link with the versions of its game that this device has.
    fn compare(mut sent: OpenGame, current: &OpenGame, records: &Records) -> Self {
        // It may be the player's own link, to a game whose moves have been cleared.
        if let Some(own) = records.game(&sent.key()) {
            sent.setup.you = own.setup.you;
        }
        let stored =
            records.versions(sent.id).filter(|it| it.setup.pairing() == sent.setup.pairing());
        let mut versions: Vec<OpenGame> = stored.filter_map(OpenGame::from_record).collect();
        if current.id == sent.id && !current.is_begun() {
            versions.push(current.clone()); // an invitation with no moves has no record
        }
        let moves = &sent.moves.game;
        let has_it_all = |own: &&OpenGame| {
            own.moves.game.continues(moves)
                && (sent.resignation.is_none() || own.outcome().is_some())
        };
        if let Some(own) = versions.iter().find(has_it_all) {
            let notice =
                if own.moves.game == *moves { say::link_not_new() } else { say::link_old() };
            return Self { game: own.clone(), notice, is_new: false };
        }

        let is_own_turn = sent.outcome().is_none() && !sent.awaits_friend();
        let side = if is_own_turn { say::you_play } else { say::you_are }(sent.setup.you);
        let earlier = versions.iter().find(|own| moves.continues(&own.moves.game));
        let (notice, game) = match (earlier, versions.first()) {
            // The link gives the side, in case this device once opened one meant for the friend.
            (Some(own), _) => (side, OpenGame { scoring: own.scoring, ..sent }),
            (None, Some(own)) => (say::link_diverges(), OpenGame { setup: own.setup, ..sent }),
            (None, None) => (side, sent),
        };
        Self { game, notice, is_new: true }
    }

    /// Merges the link into its live game, as if the relay had brought it.
    fn merge_into_room(sent: &OpenGame, role: Role, mut room: Room, records: &mut Records) -> Self {
        let before = room.series.round.clone();
        let mut theirs = Round::new(before.number, before.host, sent.moves.game.clone());
        if sent.resignation == Some(Outcome::Won(before.mark_of(role))) {
            theirs.resign(role.other());
        }
        room.series.round.merge_from_opponent(&theirs, role.other());
        // An answer shows that the friend has had this player's move.
        room.is_delivered |= room.series.round.game != before.game;

        let notice =
            if room.series.round == before { say::link_not_new() } else { say::link_opened() };
        // The board starts from before the move, and then follows the room as it always does.
        let game = game_of(&room, &before);
        records.put_room(room);
        Self { game, notice, is_new: false }
    }
}

/// The live room that a link's game belongs to. A link to the room's next game shows that the
/// friend has agreed to this player's offer of one.
fn room_of_link(id: u32, common: &Common) -> Option<(Role, Room)> {
    common.device.relay.as_ref()?;
    let known =
        common.records.room_of_game(id).or(common.records.room_of_game(id.wrapping_sub(1)))?;
    let (role, mut room) = (known.role()?, known.clone());
    if room.game_id() != id {
        room.series.round.offer_rematch(role.other());
        room.series.begin_agreed_rematch();
    }
    (room.game_id() == id).then_some((role, room))
}

/// The game after `last`. Both friends work out the same id, so if both press Play again there is
/// still only one new game.
pub(super) fn rematch(last: &OpenGame, records: &Records) -> OpenGame {
    let mut id = hash(&last.id.to_le_bytes());
    while records.versions(id).any(|game| game.outcome.is_some() || game.is_deleted()) {
        id = hash(&id.to_le_bytes());
    }
    let begun = records.versions(id).max_by_key(|game| game.timestamp);
    begun.and_then(OpenGame::from_record).unwrap_or_else(|| OpenGame::new(id, last.rematch_setup()))
}
