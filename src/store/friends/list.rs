//! The list of friends, and who is waiting.

use std::cmp::Reverse;

use super::FriendsState;
use crate::games::{Game, Outcome};
use crate::protocol::Msg;
use crate::records::Records;
use crate::records::friend::{Friend, Seat, Stage, Topic, Turn};
use crate::store::common::Common;
use crate::store::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendRow {
    pub topic: Topic,
    pub name: Msg,
    pub game: Game,
    /// The player's wins, draws and losses.
    pub score: [u32; 3],
    pub turn: Turn,
    pub summary: Msg,
    pub is_waiting: bool,
    pub is_put_away: bool,
}

impl FriendRow {
    fn of(friend: &Friend) -> Self {
        let [own, theirs] = [&friend.own.author().name, friend.name()].map(say::friend_name);
        Self {
            topic: friend.topic(),
            name: match friend.seat {
                Seat::Watching => say::versus(own, theirs),
                _ if !friend.has_joined() && friend.name().given().is_none() => {
                    say::open_invitation()
                }
                _ => theirs,
            },
            game: friend.shown_round().game.clone(),
            score: friend.series().score(friend.role()),
            turn: friend.turn(),
            summary: if friend.is_put_away { say::is_put_away() } else { summary(friend) },
            is_waiting: friend.is_waiting(),
            is_put_away: friend.is_put_away,
        }
    }
}

/// Those who are waiting come first, and those who were put away last.
pub fn rows(common: &Common) -> Vec<FriendRow> {
    let mut friends: Vec<&Friend> = common.records.friends().filter(|it| !it.is_unused()).collect();
    friends.sort_by_key(|it| (it.is_put_away, !it.is_waiting(), Reverse(it.active_at)));
    let row = |friend: &Friend| {
        // The page has stopped listening, so it may not know of their move.
        let is_quiet = friend.active_at.is_some() && !friend.is_recent(common.now.seconds);
        let is_unknown = is_quiet && common.device.relay.is_some() && friend.turn() == Turn::Theirs;
        let row = FriendRow::of(friend);
        if is_unknown && !row.is_put_away {
            FriendRow { summary: say::is_quiet(), ..row }
        } else {
            row
        }
    };
    friends.into_iter().map(row).collect()
}

/// How things stand with a friend, in a few words.
pub fn summary(friend: &Friend) -> Msg {
    let (round, role) = (friend.shown_round(), friend.role());
    let name = say::friend_name(friend.name());
    let problem = friend.request.is_some().then(|| request(friend));
    let problem = problem.or_else(|| friend.differs().then(|| say::boards_differ(name.clone())));
    if friend.seat == Seat::Watching {
        return say::is_watching();
    }
    problem.or_else(|| offer(friend)).unwrap_or_else(|| match round.outcome() {
        _ if !friend.has_joined() => say::nobody_joined(),
        Some(Outcome::Draw) => say::drawn(),
        Some(Outcome::Won(mark)) if mark == round.mark_of(role) => say::you_win(),
        Some(Outcome::Won(_)) => say::wins(name),
        None if round.is_over() => say::called_off(),
        None if round.is_turn_of(role) => say::your_turn(),
        None => say::turn_of(name),
    })
}

/// Who has offered another game, if that has not been answered.
pub(super) fn offer(friend: &Friend) -> Option<Msg> {
    let (round, name) = (&friend.series().round, say::friend_name(friend.name()));
    let Stage::Offered(by) = round.stage else { return None };
    Some(match round.game.kind() {
        _ if by == friend.role() => say::rematch_asked(name),
        kind if kind == friend.shown_round().game.kind() => say::rematch_wanted(name),
        kind => say::board_wanted(name, say::board_name(kind)),
    })
}

/// Who asks for the friend's seat.
pub(super) fn request(friend: &Friend) -> Msg {
    let (holder, name) =
        (&friend.own.person(friend.role().other()).name, say::friend_name(friend.name()));
    let asker = friend.request.as_ref().map(|request| &request.author().name);
    match asker.filter(|asker| !asker.matches(holder)).and_then(|asker| asker.given()) {
        Some(asker) => say::seat_wanted(say::verbatim(asker), name),
        None => say::seat_moving(name),
    }
}

impl FriendsState {
    /// The first friend who is waiting, but for one whose game is on the board and `is_in_view`.
    pub fn waiting_elsewhere(&self, is_in_view: bool, records: &Records) -> Option<FriendRow> {
        let seen =
            self.on_board.filter(|_| is_in_view && self.is_following).map(|(topic, _)| topic);
        records.friends().find(|it| it.is_waiting() && Some(it.topic()) != seen).map(FriendRow::of)
    }
}
