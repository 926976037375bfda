//! What the player does with a friend.

use super::{FriendsIntent, FriendsState, RelayEvent, links};
use crate::games::{Game, Square};
use crate::protocol::Msg;
use crate::records::friend::{Friend, Topic};
use crate::records::{Name, Setup};
use crate::store::common::{Command, Common, TimerKind};
use crate::store::game::GameState;
use crate::store::navigation::NavigationIntent;
use crate::store::{Dialog, Page, say};

impl FriendsState {
    pub fn reduce(
        &mut self,
        intent: FriendsIntent,
        game: &GameState,
        common: &mut Common,
    ) -> Result<(), Msg> {
        match intent {
            FriendsIntent::Invite(setup, name) => self.invite(setup, name, game, common)?,
            FriendsIntent::Join(name) => self.join(Some(name), common)?,
            FriendsIntent::Watch => self.join(None, common)?,
            FriendsIntent::Open(topic) => self.open(topic, Command::ResumeGame, common),
            FriendsIntent::Edit(topic) => {
                self.edited = Some(topic);
                common.open_dialog(Dialog::Friend);
            }
            FriendsIntent::Rename { topic, theirs, own } => {
                self.change(topic, common, |friend| friend.rename(theirs, own));
                common.emit(Command::CloseDialog(Dialog::Friend));
            }
            FriendsIntent::PutAway(topic) => {
                self.change(topic, common, |friend| friend.is_put_away = true);
                self.leave(topic, say::put_away_done(), game, common);
            }
            FriendsIntent::Remove(topic) => {
                self.relay.say_farewell(Some(topic), common);
                if let Some(friend) = common.records.friend(topic).cloned() {
                    self.save_games(None, &friend, common);
                }
                common.records.remove(&Friend::key_of(topic));
                self.leave(topic, say::friend_removed(), game, common);
            }
            FriendsIntent::AskForSeat(role) => {
                let secret = links::new_secret(common)?;
                self.change_on_board(common, |friend| friend.take_seat(role, secret));
                common.emit(Command::CloseDialog(Dialog::Seat));
            }
            FriendsIntent::AnswerRequest(is_allowed) => {
                self.change_on_board(common, |friend| friend.answer_request(is_allowed));
            }
            FriendsIntent::TakeTheirs => {
                self.is_following = true;
                self.change_on_board(common, Friend::take_theirs);
                common.emit(Command::CloseDialog(Dialog::Differ));
            }
            FriendsIntent::PlayAgain => {
                self.is_following = true;
                self.change_on_board(common, Friend::play_again);
            }
            FriendsIntent::Offer(setup, name) => self.offer(setup, name, common)?,
            FriendsIntent::Drop => self.change_on_board(common, Friend::drop_round),
            FriendsIntent::Resign => {
                self.change_on_board(common, Friend::resign);
                common.emit(Command::CloseDialog(Dialog::Resign));
            }
            FriendsIntent::TakeBack => {
                if self.friend_game(game, common).is_some_and(|it| it.can_take_back()) {
                    self.change_on_board(common, Friend::take_back);
                    common.notices.add(say::undone_remote());
                }
            }
        }
        Ok(())
    }

    /// Makes the player's move, which must be legal. Filling a drawn board takes several.
    pub fn play(&self, squares: &[Square], common: &mut Common) {
        self.change_on_board(common, |friend| squares.iter().for_each(|&it| friend.play(it)));
    }

    /// The chooser's button, with this friend chosen. The game that they have already goes on.
    fn offer(&mut self, setup: Setup, name: Name, common: &mut Common) -> Result<(), Msg> {
        let Some(friend) = self.on_board(&common.records) else { return Ok(()) };
        let (round, role) = (&friend.series().round, friend.role());
        let last_mark = friend.shown_round().mark_of(role);
        let mark = match setup.takes_turns() {
            true if friend.shown_round().is_over() => last_mark.other(),
            true => last_mark,
            false => setup.you,
        };
        let is_same =
            !round.is_over() && (round.game.kind(), round.mark_of(role)) == (setup.kind, mark);
        if !is_same && !round.is_over() && !friend.can_drop() {
            return Err(say::finish_first(say::friend_name(friend.name())));
        }
        self.is_following = true;
        self.change_on_board(common, |friend| {
            friend.set_own_name(name);
            match is_same {
                true => friend.play_again(),
                false => friend.act(|series, role| series.offer(role, mark, Game::new(setup.kind))),
            }
        });
        common.emit(Command::Navigate(NavigationIntent::Go(Page::Play)));
        Ok(())
    }

    /// Closes the dialog about a friend, and takes their game off the board.
    fn leave(&mut self, topic: Topic, notice: Msg, game: &GameState, common: &mut Common) {
        common.emit(Command::Navigate(NavigationIntent::CloseDialog));
        if self.on_board.take_if(|(on_board, _)| *on_board == topic).is_some() {
            common.emit(Command::LeaveGame(game.current().setup.on_this_device()));
        }
        common.notices.add(notice);
    }

    /// Tells the friends who knew the player by one name that they now have another.
    pub fn player_renamed(&self, old: &Name, new: &Name, common: &mut Common) {
        let named = common.records.friends().filter(|friend| friend.own.author().name == *old);
        for topic in named.map(Friend::topic).collect::<Vec<_>>() {
            self.change(topic, common, |friend| friend.set_own_name(new.clone()));
        }
    }

    /// Another player is about to play, who has their own friends.
    pub fn forget_player(&mut self, common: &mut Common) {
        self.relay.say_farewell(self.on_board.unzip().0, common);
        (self.on_board, self.edited) = (None, None);
    }

    pub fn relay_event(&mut self, event: &RelayEvent, common: &mut Common) {
        if let RelayEvent::Received(message, _) = event {
            self.receive(message.snapshot.topic, common, |friend| {
                friend.receive(&message.snapshot)
            });
        }
        self.relay.handle(event, common);
    }

    pub fn timer_fired(&mut self, kind: TimerKind, common: &mut Common) {
        self.relay.timer_fired(kind, common);
    }
}
