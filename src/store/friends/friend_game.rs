//! What the page says and offers, while the game in play is a friend's.

use super::relay::Relay;
use super::{FriendsIntent, list};
use crate::protocol::Msg;
use crate::records::friend::{Friend, Outgoing, Role, Seat, Stage, Turn};
use crate::store::common::Common;
use crate::store::game::GameState;
use crate::store::report::{Report, countdown, rule_now};
use crate::store::{Dialog, Intent, Suggestion, Suggestions, say};

/// A player with no name is offered the chance to give one for this many moves.
const NAMING_MOVES: usize = 4;
/// After this many seconds, a friend who had the move may have lost it, or need reminding.
const NUDGE_SECONDS: u32 = 12 * 3_600;

/// The game in play, together with its friend and the connection to them.
pub struct FriendGame<'a> {
    pub friend: &'a Friend,
    /// It is not, if an earlier game was opened from History.
    pub(super) is_latest: bool,
    pub(super) relay: &'a Relay,
    pub(super) game: &'a GameState,
    pub(super) common: &'a Common,
}

impl FriendGame<'_> {
    fn name(&self) -> Msg {
        say::friend_name(self.friend.name())
    }

    fn is_over(&self) -> bool {
        !self.is_latest || self.friend.shown_round().is_over()
    }

    fn is_watching(&self) -> bool {
        self.friend.seat == Seat::Watching
    }

    fn is_own_turn(&self) -> bool {
        self.friend.shown_round().is_turn_of(self.friend.role())
    }

    fn has_offered(&self) -> bool {
        self.friend.series().round.stage == Stage::Offered(self.friend.role())
    }

    fn is_listening(&self) -> bool {
        self.relay.is_listening(self.friend.topic())
    }

    fn is_friend_here(&self) -> bool {
        self.relay.is_friend_here(self.friend.topic(), self.common.now.seconds)
    }

    /// What goes in a link to the friend.
    pub fn message(&self) -> Option<Outgoing> {
        self.friend.message(false).filter(|_| self.is_latest)
    }

    /// The words that go with that link, until someone has joined.
    pub fn invitation(&self) -> Option<Msg> {
        let (own, kind) = (&self.friend.own, self.friend.shown_round().game.kind());
        let words = say::invitation(say::friend_name(&own.author().name), say::board_name(kind));
        (!self.friend.has_joined()).then_some(words)
    }

    pub fn check_turn(&self) -> Result<(), Msg> {
        match self.is_watching() {
            true => Err(say::watching()),
            _ if self.is_over() => Err(say::game_over()),
            _ if self.is_own_turn() => Ok(()),
            _ => Err(say::turn_of(self.name())),
        }
    }

    /// A move can be taken back only if nothing but a link could have carried it.
    pub fn can_take_back(&self) -> bool {
        let has_moved = !self.is_own_turn() && !self.friend.shown_round().game.played().is_empty();
        let is_private = !self.is_listening() && !self.friend.is_move_delivered();
        has_moved && is_private && !self.is_over() && !self.is_watching()
    }

    /// What New game does, as it must not leave the friend waiting.
    pub fn new_game_intent(&self) -> Intent {
        if self.is_over() && !self.is_watching() {
            Intent::Friends(FriendsIntent::PlayAgain)
        } else {
            Intent::open(if self.friend.can_resign() { Dialog::Resign } else { Dialog::Setup })
        }
    }

    /// What the game is waiting for. Once it has a result, it reports as any game does.
    pub fn report(&self) -> Report {
        if self.game.current().is_over() {
            return self.game.report(self.common);
        }
        let (friend, game) = (self.friend, &self.friend.shown_round().game);
        let announcer = self.game.announcer(self.common);
        let mut words = match self.check_turn() {
            _ if self.is_over() => vec![say::called_off()],
            _ if self.is_watching() => vec![say::turn_of(announcer.name_of(game.turn()))],
            Ok(()) if game.played().len() < 2 => vec![say::you_start(game.turn())],
            Ok(()) => vec![say::your_turn()],
            Err(_) if friend.active_at.is_none() && !friend.has_joined() => {
                vec![if game.played().is_empty() {
                    say::invite_friend()
                } else {
                    say::send_them_link()
                }]
            }
            Err(_) if !friend.has_joined() && self.is_listening() => vec![say::nobody_joined()],
            Err(_) if self.has_offered() => {
                vec![say::rematch_asked(self.name()), self.whereabouts()]
            }
            Err(whose_turn) => vec![whose_turn, self.whereabouts()],
        };
        words.extend(rule_now(game).filter(|_| self.check_turn().is_ok()));
        words.extend(countdown(game));
        Report { narration: announcer.last_move(game), words }
    }

    /// What is known of the friend, while the player waits for them.
    fn whereabouts(&self) -> Msg {
        let has_moves = !self.friend.shown_round().game.played().is_empty();
        match (self.friend.is_move_delivered(), has_moves) {
            _ if self.is_friend_here() => say::friend_here(),
            (true, true) => say::move_seen(),
            _ if !self.is_listening() => say::send_them_link(),
            (false, true) => say::move_unseen(),
            (_, false) => say::friend_away(),
        }
    }

    /// Anything else that the player should know, under the report.
    pub fn remark(&self) -> Option<Msg> {
        let (friend, host) = (self.friend, self.common.device.relay_host());
        match friend.seat {
            Seat::Watching => Some(say::watching()),
            Seat::Asked => Some(say::seat_asked(self.name())),
            _ if !self.is_latest => None,
            _ if friend.own.person(Role::Guest).key.is_none() => host.map(say::carried_by),
            _ if self.is_over() && self.may_be_missed() && !self.is_friend_here() => {
                let unseen = || say::result_unseen(self.name());
                Some(if self.is_listening() { unseen() } else { say::send_them_link() })
            }
            _ if self.has_offered() && !self.is_own_turn() => None, // the report has it
            _ => list::offer(friend),
        }
    }

    /// Whether the friend may lack something that they need in order to go on.
    fn may_be_missed(&self) -> bool {
        let (friend, now) = (self.friend, self.common.now.seconds);
        let is_stale =
            friend.active_at.is_none_or(|then| now.saturating_sub(then) >= NUDGE_SECONDS);
        match friend.turn() {
            _ if self.is_watching() || !self.is_latest => false,
            Turn::Yours if self.has_offered() => !friend.is_delivered() && !self.is_friend_here(),
            Turn::Yours => friend.seat == Seat::Asked && !self.is_listening(),
            Turn::Theirs => !friend.is_delivered() || is_stale,
            Turn::Nobodys => !friend.is_delivered(),
        }
    }

    /// What is wrong, and the buttons that mend it.
    pub fn problem(&self) -> Option<(Msg, Vec<Suggestion>)> {
        let (friend, connection) = (self.friend, &self.relay.connection);
        if friend.request.is_some() {
            return Some((
                list::request(friend),
                vec![Suggestion::AllowSeat, Suggestion::RefuseSeat],
            ));
        }
        if friend.differs() {
            return Some((say::boards_differ(self.name()), vec![Suggestion::CompareBoards]));
        }
        let host = self.common.device.relay_host().filter(|_| self.is_listening())?;
        let warning = match connection.is_out_of_quota(self.common.now.seconds) {
            true => Some(say::relay_quota(host)),
            false => self.is_cut_off().then(|| say::relay_away(host)),
        };
        Some((warning?, Vec::new()))
    }

    fn is_cut_off(&self) -> bool {
        let connection = &self.relay.connection;
        let is_spent = connection.is_out_of_quota(self.common.now.seconds);
        connection.is_down() || connection.is_refused() || is_spent
    }

    pub fn suggestions(&self) -> Suggestions {
        use Suggestion::*;
        let (friend, round) = (self.friend, &self.friend.series().round);
        let has_result = self.game.current().is_over();
        let send = SendByLink { is_needed: !self.is_friend_here() || self.is_cut_off() };
        if self.is_watching() {
            return Suggestions::led_by(AskForSeat, &[NewGame]);
        }
        if self.is_over() {
            let is_asked = self.is_latest && round.stage == Stage::Offered(friend.role().other());
            let other = match is_asked {
                true => Decline,
                false if self.may_be_missed() => send,
                false => ChooseGame,
            };
            let others = [(true, other), (has_result, Review)];
            return Suggestions {
                main: Some(PlayAgain),
                others: Suggestions::wanted(others).collect(),
            };
        }
        let is_unplayed = round.game.played().is_empty();
        let main = [
            (!friend.has_joined() && is_unplayed, SendInvitation),
            (self.may_be_missed(), send),
            (self.is_own_turn() && !self.game.current().drawing_moves().is_empty(), FinishDraw),
        ];
        let is_nameless = friend.own.author().name.given().is_none();
        let before = [
            (self.can_take_back(), Undo),
            (is_nameless && round.game.len() < NAMING_MOVES, GiveName(friend.topic())),
            (!self.is_own_turn() && !self.is_friend_here(), PutAway(friend.topic())),
        ];
        let after = match round.stage {
            _ if !friend.has_joined() => NewGame,
            Stage::Offered(_) => Withdraw,
            _ if friend.can_drop() => CallOff,
            _ => Resign,
        };
        let others = Suggestions::wanted(before).take(1).chain([after]).collect();
        Suggestions { main: Suggestions::wanted(main).next(), others }
    }
}
