//! How a live game stands.

use super::{Suggestion, Suggestions};
use crate::protocol::Msg;
use crate::records::Setting;
use crate::store::live::{Role, Room};
use crate::store::{Intent, Page, State, say};

/// A player with no name is offered the chance to give one for this many moves.
const NAMING_MOVES: usize = 4;

impl State {
    /// The room of the game in play, if that is a live one.
    pub fn room(&self) -> Option<&Room> {
        self.records.room(self.connection.as_ref()?.topic)
    }

    /// The relay's name, as a person would say it.
    pub fn relay_host(&self) -> Option<&str> {
        self.relay()?.rsplit('/').next()
    }

    pub(in crate::store) fn is_watching(&self) -> bool {
        self.room().is_some_and(|room| room.role().is_none())
    }

    pub(in crate::store) fn is_live_and_unfinished(&self) -> bool {
        self.room().is_some() && self.current_game().outcome().is_none()
    }

    /// Whether the game in play is in view.
    pub(in crate::store) fn is_at_game(&self) -> bool {
        self.activity().is_play() && self.navigation.page() == Page::Play
    }

    /// Whether it asks for help with a live game that is still going on.
    pub(in crate::store) fn must_wait_for_end(&self, intent: &Intent) -> bool {
        let is_at_board = self.is_at_game();
        let is_help = match intent {
            Intent::Hint | Intent::Redo | Intent::Toggle(Setting::Values) => is_at_board,
            Intent::Undo => is_at_board && self.sessions.replaced().is_none(),
            Intent::Study => {
                self.activity().editor().is_none() || self.navigation.page() != Page::Play
            }
            _ => false,
        };
        is_help && self.is_live_and_unfinished()
    }

    pub(in crate::store) fn can_resign(&self) -> bool {
        self.is_live_and_unfinished()
            && self.room().is_some_and(|room| room.role().is_some() && room.has_two_players())
    }

    pub(super) fn check_live_turn(&self, room: &Room) -> Result<(), Msg> {
        match room.role() {
            None => Err(say::watching()),
            Some(_) if self.current_game().awaits_friend() => Err(self.live_turn(room)),
            Some(_) => self.current_game().check_turn(),
        }
    }

    /// The player's name or the host's, and the other side's.
    pub(super) fn live_names(&self, room: &Room) -> [Msg; 2] {
        let name = |role: Role| &room.series.person(role).name;
        match room.role() {
            Some(role) => [
                name(role).given().map_or_else(say::you, say::verbatim),
                say::friend_name(name(role.other())),
            ],
            None => say::seat_names(&Role::BOTH.map(|role| name(role).clone())),
        }
    }

    fn live_turn(&self, room: &Room) -> Msg {
        let is_first = self.current_game().check_turn().is_ok();
        match room.role() {
            Some(_) if is_first => say::your_turn(),
            _ => say::live_turn(self.live_names(room)[usize::from(!is_first)].clone()),
        }
    }

    /// What an unfinished live game is waiting for.
    pub(super) fn live_report(&self, room: &Room) -> Vec<Msg> {
        let [_, friend] = self.live_names(room);
        let carrier = say::carried_by(self.relay_host().unwrap_or_default());
        let is_under_way = room.series.round.number > 0 || room.series.round.game.len() > 1;
        match room.role() {
            None => vec![say::watching(), self.live_turn(room)],
            _ if room.is_confirmed && is_under_way => vec![self.live_turn(room)],
            _ if room.has_two_players() => vec![self.live_turn(room), carrier],
            Some(Role::Host) => vec![say::nobody_joined(), carrier],
            Some(Role::Guest) if self.current_game().awaits_friend() => {
                vec![say::invited_by(friend.clone()), say::waiting_for(friend), carrier]
            }
            Some(Role::Guest) => vec![say::invited_by(friend), self.live_turn(room), carrier],
        }
    }

    /// Who has asked for a rematch.
    pub(super) fn rematch_news(&self) -> Option<Msg> {
        let room = self.room()?;
        let (role, [_, friend]) = (room.role()?, self.live_names(room));
        match [role, role.other()].map(|role| room.series.round.wants_rematch(role)) {
            [true, _] => Some(say::rematch_asked(friend)),
            [_, true] => Some(say::rematch_wanted(friend)),
            _ => None,
        }
    }

    /// What a background tab's title says first.
    pub fn live_title(&self) -> Option<Msg> {
        let room = self.room()?;
        match self.current_game().outcome() {
            Some(_) => Some(self.rematch_news().unwrap_or_else(say::live_over)),
            None if room.awaits_guest() => Some(say::nobody_joined()),
            None => Some(self.live_turn(room)),
        }
    }

    pub(super) fn relay_warning(&self) -> Option<Msg> {
        let (room, connection) = (self.room()?, self.connection.as_ref()?);
        let host = self.relay_host()?;
        if !connection.is_in_trouble() {
            None
        } else if self.has_undelivered_move(room) {
            Some(say::move_not_delivered())
        } else {
            Some(say::relay_away(host))
        }
    }

    fn has_undelivered_move(&self, room: &Room) -> bool {
        let (play, has_moved) = (self.current_game(), self.current_game().moves.shown > 0);
        let has_resigned = room.role().is_some_and(|role| room.series.round.has_resigned(role));
        room.role().is_some()
            && !room.is_delivered
            && (has_resigned || (play.awaits_friend() && has_moved))
    }

    pub(super) fn suggest_in_live_game(&self, room: &Room) -> Suggestions {
        let is_over = self.current_game().outcome().is_some();
        let has_offered = room.role().is_some_and(|role| room.series.round.wants_rematch(role));
        // The friend may not have had a move that the relay took, if it has gone down since.
        let is_cut_off = self.relay_warning().is_some() && !self.is_watching();
        let is_worth_sending =
            self.has_undelivered_move(room) || self.current_game().awaits_friend();
        let wanted = [
            (is_cut_off && is_worth_sending, Suggestion::SendByLink),
            (room.awaits_guest() && !is_over, Suggestion::SendInvitation),
            (is_over && !has_offered && !self.is_watching(), Suggestion::PlayAgain),
        ];
        let main = wanted.into_iter().find_map(|(is_wanted, it)| is_wanted.then_some(it));
        let other = match is_over {
            true => Some(Suggestion::Review),
            false if room.awaits_guest() => Some(Suggestion::ShowLink),
            false => self.can_resign().then_some(Suggestion::Resign),
        };
        let is_early = room.series.round.game.len() < NAMING_MOVES;
        let asks_name = is_early && main.is_none() && room.may_give_name();
        let others = asks_name.then_some(Suggestion::GiveName).into_iter().chain(other);
        Suggestions { main, others: others.collect() }
    }
}
