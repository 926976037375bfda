//! Inviting a friend, joining one, and moves that come in links.

use super::FriendsState;
use super::saving::game_of;
use crate::games::{Mark, Outcome};
use crate::protocol::Msg;
use crate::records::friend::{Friend, Role, Round, Series, Snapshot, Stage, Topic};
use crate::records::{Name, Setup};
use crate::store::common::{Command, Common};
use crate::store::game::{GameState, OpenGame};
use crate::store::{Dialog, say};

/// The seed for a player's keys.
pub(super) fn new_secret(common: &Common) -> Result<[u8; 32], Msg> {
    common.now.secret.ok_or_else(say::no_keys)
}

impl FriendsState {
    pub(super) fn invite(
        &mut self,
        setup: Setup,
        name: Name,
        game: &GameState,
        common: &mut Common,
    ) -> Result<(), Msg> {
        let friend = self.host(&game.empty_game(setup, common), name, common)?;
        self.open(friend.topic(), Command::StartGame, common);
        Ok(())
    }

    /// Makes an invitation whose first game is `game`.
    pub(super) fn host(
        &self,
        game: &OpenGame,
        name: Name,
        common: &mut Common,
    ) -> Result<Friend, Msg> {
        let series = Series::new(game.id, Round::new(0, game.setup.you, game.moves.on_board()));
        let nickname = game.pair.names[1].clone();
        let friend = Friend { nickname, ..Friend::as_host(new_secret(common)?, name, series) };
        self.save_games(None, &friend, common);
        common.records.put_friend(friend.clone(), common.now.seconds);
        Ok(friend)
    }

    /// Notes that a link to the friend on the board has gone out, so an answer may come.
    pub fn link_shared(&self, common: &mut Common) {
        let now = common.now.seconds;
        self.change_on_board(common, |friend| friend.active_at = Some(now));
    }

    /// Opens a friend's link. One from someone new is only shown, until the player joins.
    pub fn open_link(&mut self, link: Snapshot, common: &mut Common) {
        if common.records.friend(link.topic).is_some() {
            let is_invitation = link.person(Role::Guest).key.is_none();
            self.open_known(link.topic, is_invitation, common, |friend| friend.receive(&link));
        } else if let Some(sent) = as_plain_link(&link, common) {
            self.open_plain_link(&sent, common);
        } else {
            self.invitation = Some(link);
            common.open_dialog(Dialog::Join);
        }
    }

    /// Shows a friend's game with a link merged in. If that adds nothing it says so, unless the
    /// link is the invitation, which is a way back to the game.
    fn open_known(
        &mut self,
        topic: Topic,
        is_invitation: bool,
        common: &mut Common,
        merge: impl FnOnce(&mut Friend),
    ) {
        self.open(topic, Command::StartGame, common);
        let before = common.records.friend(topic).cloned();
        self.receive(topic, common, merge);
        let is_same =
            |it: &Friend| before.as_ref() == Some(it) && !it.differs() && it.request.is_none();
        if common.records.friend(topic).is_some_and(is_same) && !is_invitation {
            common.notices.add(say::link_not_new());
        }
    }

    /// Accepts the invitation under this name, or with no name only watches.
    pub(super) fn join(&mut self, name: Option<Name>, common: &mut Common) -> Result<(), Msg> {
        let secret = new_secret(common)?;
        let Some(link) = self.invitation.take() else { return Ok(()) };
        // Another tab may have joined since.
        if common.records.friend(link.topic).is_some() {
            self.open_link(link, common);
            return Ok(());
        }
        let mut friend = Friend::as_watcher(secret, &link);
        if let Some(name) = name {
            friend.take_seat(link.role.other(), secret);
            friend.set_own_name(name);
            if !friend.series().round.is_over() {
                friend.play_again(); // joining accepts any game that is on offer
            }
            take_over_plain_game(&mut friend, common);
        }
        friend.active_at = Some(common.now.seconds);
        self.save_games(None, &friend, common);
        common.records.put_friend(friend, common.now.seconds);
        self.open(link.topic, Command::StartGame, common);
        Ok(())
    }

    /// Opens a link that is not signed, and only gives a game's id and moves. Returns false if the
    /// game has no friend yet.
    pub fn open_plain_link(&mut self, sent: &OpenGame, common: &mut Common) -> bool {
        let Some(topic) = common.records.friend_of_game(sent.id).map(Friend::topic) else {
            return false;
        };
        self.open_known(topic, false, common, |friend| {
            // Once the friend has signed anything, only what they sign counts.
            let has_signed = friend.own.person(friend.role().other()).revision > 0;
            if let Some(theirs) = as_snapshot(sent, friend).filter(|_| !has_signed) {
                friend.hear(&theirs);
            }
        });
        true
    }
}

/// A game that began with plain links gets an invitation on each device, and both may send theirs.
/// The lower topic stands. So this gives the first game in a link from the other, as a plain link
/// would, unless the link is the one to join.
fn as_plain_link(link: &Snapshot, common: &Common) -> Option<OpenGame> {
    let Series { first_id, previous, round, .. } = &link.series;
    let own = common.records.friend_of_game(*first_id)?;
    if is_alone(own) && (own.active_at.is_none() || link.topic.0 < own.topic().0) {
        return None;
    }
    let first = previous.iter().chain([round]).find(|round| round.number == 0);
    Some(game_of(own, first.unwrap_or(&own.series().round)))
}

/// Whether it is the player's own invitation, which nobody has joined with a key.
fn is_alone(friend: &Friend) -> bool {
    friend.role() == Role::Host && friend.own.person(Role::Guest).key.is_none()
}

/// The friend's snapshot, as far as a plain link shows it. `None` if the link has nothing new.
fn as_snapshot(sent: &OpenGame, friend: &Friend) -> Option<Snapshot> {
    let (role, mut series) = (friend.role().other(), friend.series().clone());
    let number = series.number_of(sent.id)?;
    let round =
        series.previous.iter_mut().chain([&mut series.round]).find(|it| it.number == number)?;
    let has_resigned = |mark: Mark| sent.resignation == Some(Outcome::Won(mark.other()));
    if round.game.continues(&sent.moves.game) && !has_resigned(round.mark_of(role)) {
        return None;
    }
    round.resigned[role as usize] |= has_resigned(round.mark_of(role));
    (round.game, round.stage) = (sent.moves.game.clone(), Stage::Agreed);
    Some(Snapshot { series, ..friend.own.for_seat(role) })
}

/// The game may have begun with plain links, and so have an invitation of the player's own. The
/// friend's takes its place, with any moves that it lacks.
fn take_over_plain_game(friend: &mut Friend, common: &mut Common) {
    let id = friend.series().game_id(&friend.series().round);
    let Some(own) = common.records.friend_of_game(id).filter(|it| is_alone(it)) else { return };
    let (key, game) = (Friend::key_of(own.topic()), own.series().round.game.clone());
    if game.continues(&friend.series().round.game) {
        friend.act(|series, _| series.round.game = game);
    }
    common.records.remove(&key);
}
