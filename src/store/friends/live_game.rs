//! What the rest of the page reads from a live game.

use super::{Connection, FriendsIntent};
use crate::protocol::Msg;
use crate::records::live::{Role, Room, Round};
use crate::records::{Name, Opponent, Pair, Scoring, Setup, Turns};
use crate::store::common::Common;
use crate::store::game::{GameState, LiveRole, OpenGame};
use crate::store::report::{Report, countdown, rule_now};
use crate::store::{Dialog, Intent, MoveList, Suggestion, Suggestions, say};

/// A player with no name is offered the chance to give one for this many moves.
const NAMING_MOVES: usize = 4;

/// One of a room's rounds, as a game against a remote friend. A spectator takes the host's side.
pub fn game_of(room: &Room, round: &Round) -> OpenGame {
    let (role, is_player) = (room.role().unwrap_or(Role::Host), room.role().is_some());
    let (kind, you) = (round.game.kind(), round.mark_of(role));
    let setup = Setup { kind, opponent: Opponent::Remote, you, turns: Turns::Off };
    let name_of = |role: Role| room.series.person(role).name.clone();
    // A player's own name may change, so their records leave it out.
    let names = [if is_player { Name::default() } else { name_of(role) }, name_of(role.other())];
    OpenGame {
        moves: MoveList::whole(round.game.clone()),
        pair: Pair::named(names),
        resignation: round.outcome().filter(|_| !round.game.position().is_over()),
        scoring: if is_player { Scoring::Counts } else { Scoring::Linked },
        ..OpenGame::new(room.series.game_id(round), setup)
    }
}

pub fn role_in(room: &Room) -> LiveRole {
    let player = |role: Role| LiveRole::Player(room.series.person(role).name.clone());
    room.role().map_or(LiveRole::Spectator, player)
}

/// The game in play, together with its room and its connection.
pub struct LiveGame<'a> {
    pub room: &'a Room,
    pub(super) connection: &'a Connection,
    pub(super) game: &'a GameState,
    pub(super) common: &'a Common,
}

impl LiveGame<'_> {
    fn is_over(&self) -> bool {
        self.game.current().is_over()
    }

    fn friend(&self) -> Msg {
        let [_, friend] = self.game.seat_names(self.common);
        friend
    }

    pub fn can_resign(&self) -> bool {
        !self.is_over() && self.room.role().is_some() && self.room.has_two_players()
    }

    pub fn check_turn(&self) -> Result<(), Msg> {
        match self.room.role() {
            None => Err(say::watching()),
            Some(_) if self.game.current().awaits_friend() => Err(self.whose_turn()),
            Some(_) => self.game.current().check_turn(),
        }
    }

    /// What New game does, as it must not leave the friend waiting.
    pub fn new_game_intent(&self) -> Intent {
        if self.can_resign() {
            Intent::open(Dialog::Resign)
        } else if self.is_over() && !self.game.is_spectator() {
            Intent::Friends(FriendsIntent::Rematch)
        } else {
            Intent::open(Dialog::Setup)
        }
    }

    fn whose_turn(&self) -> Msg {
        let [first, second] = self.game.seat_names(self.common);
        match (self.game.current().check_turn(), self.room.role()) {
            (Ok(()), Some(_)) => say::your_turn(),
            (Ok(()), None) => say::turn_of(first),
            (Err(_), _) => say::turn_of(second),
        }
    }

    /// What the game is waiting for. Once it is over, it reports as any game does.
    pub fn report(&self) -> Report {
        if self.is_over() {
            return self.game.report(self.common);
        }
        let (room, round) = (self.room, &self.room.series.round);
        let carrier = say::carried_by(self.common.device.relay_host().unwrap_or_default());
        let is_under_way = round.number > 0 || round.game.len() > 1;
        let mut words = match room.role() {
            None => vec![say::watching(), self.whose_turn()],
            _ if room.is_confirmed && is_under_way => vec![self.whose_turn()],
            _ if room.has_two_players() => vec![self.whose_turn(), carrier],
            Some(Role::Host) => vec![say::nobody_joined(), carrier],
            Some(Role::Guest) if self.game.current().awaits_friend() => {
                vec![say::invited_by(self.friend()), say::waiting_for(self.friend()), carrier]
            }
            Some(Role::Guest) => vec![say::invited_by(self.friend()), self.whose_turn(), carrier],
        };
        words.extend(rule_now(&round.game).filter(|_| self.check_turn().is_ok()));
        words.extend(countdown(&round.game));
        Report { narration: self.game.announcer(self.common).last_move(&round.game), words }
    }

    /// Who has asked for a rematch.
    pub fn rematch_news(&self) -> Option<Msg> {
        let role = self.room.role()?;
        match [role, role.other()].map(|role| self.room.series.round.wants_rematch(role)) {
            [true, _] => Some(say::rematch_asked(self.friend())),
            [_, true] => Some(say::rematch_wanted(self.friend())),
            _ => None,
        }
    }

    /// How the game stands in a few words, for the tab's title.
    pub fn summary(&self) -> Msg {
        if self.is_over() {
            self.rematch_news().unwrap_or_else(say::live_over)
        } else if self.room.awaits_guest() {
            say::nobody_joined()
        } else {
            self.whose_turn()
        }
    }

    pub fn warning(&self) -> Option<Msg> {
        let host = self.common.device.relay_host().filter(|_| self.connection.is_in_trouble())?;
        Some(if self.has_undelivered_move() {
            say::move_not_delivered()
        } else {
            say::relay_away(host)
        })
    }

    fn has_undelivered_move(&self) -> bool {
        let (game, round) = (self.game.current(), &self.room.series.round);
        let has_acted =
            |role| round.has_resigned(role) || (game.awaits_friend() && game.is_begun());
        !self.room.is_delivered && self.room.role().is_some_and(has_acted)
    }

    pub fn suggestions(&self) -> Suggestions {
        let (room, is_over) = (self.room, self.is_over());
        let may_offer = room.role().is_some_and(|role| !room.series.round.wants_rematch(role));
        // The friend may not have had a move that the relay took, if it has gone down since.
        let is_cut_off = self.connection.is_in_trouble() && room.role().is_some();
        let is_worth_sending = self.has_undelivered_move() || self.game.current().awaits_friend();
        let wanted = [
            (is_cut_off && is_worth_sending, Suggestion::SendByLink),
            (room.awaits_guest() && !is_over, Suggestion::SendInvitation),
            (is_over && may_offer, Suggestion::PlayAgain),
        ];
        let main = Suggestions::wanted(wanted).next();
        let is_early = room.series.round.game.len() < NAMING_MOVES;
        let others = [
            (is_early && main.is_none() && room.may_give_name(), Suggestion::GiveName),
            (self.can_resign(), Suggestion::Resign),
            (is_over, Suggestion::Review),
            (room.role().is_none() || (room.awaits_guest() && !is_over), Suggestion::NewGame),
        ];
        Suggestions { main, others: Suggestions::wanted(others).collect() }
    }
}
