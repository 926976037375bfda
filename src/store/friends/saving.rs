//! Storing a change to a friend, and keeping History and the game in play in step with it.

use super::FriendsState;
use crate::records::friend::{Friend, Round, Seat, Stage, Topic};
use crate::records::{GameRecord, GameResult, Key, Name, Opponent, Pair, Scoring, Setup, Turns};
use crate::store::common::{Command, Common};
use crate::store::game::{OpenGame, Table};
use crate::store::{Activity, Dialog, Milestone, MoveList, say};

/// One of a friend's rounds, as the player's game.
pub(super) fn game_of(friend: &Friend, round: &Round) -> OpenGame {
    let (kind, you) = (round.game.kind(), round.mark_of(friend.role()));
    let setup = Setup { kind, opponent: Opponent::Remote, you, turns: Turns::Off };
    let counts = friend.seat != Seat::Watching && round.game.set_up() == 0;
    OpenGame {
        moves: MoveList::whole(round.game.clone()),
        // A player's own name may change, so their records leave it out.
        pair: Pair {
            has_invitation: true,
            ..Pair::named([Name::default(), friend.name().clone()])
        },
        resignation: round.outcome().filter(|_| !round.game.position().is_over()),
        scoring: if counts { Scoring::Counts } else { Scoring::Linked },
        ..OpenGame::new(friend.series().game_id(round), setup)
    }
}

// From an action to the records.
impl FriendsState {
    pub(super) fn change_on_board(&self, common: &mut Common, change: impl FnOnce(&mut Friend)) {
        if let Some((topic, _)) = self.on_board {
            self.change(topic, common, change);
        }
    }

    /// Changes a friend's record, if there is one.
    pub(super) fn change(
        &self,
        topic: Topic,
        common: &mut Common,
        change: impl FnOnce(&mut Friend),
    ) {
        let Some(old) = common.records.friend(topic).cloned() else { return };
        let mut friend = old.clone();
        change(&mut friend);
        if friend == old {
            return;
        }
        let has_played = friend.series() != old.series();
        if has_played {
            friend.is_put_away = false;
            friend.active_at = friend.active_at.map(|_| common.now.seconds);
        }
        if has_played || friend.seat != old.seat {
            self.save_games(Some(&old), &friend, common);
        }
        common.records.put_friend(friend, common.now.seconds);
    }

    /// The same, for a change that came from someone else.
    pub(super) fn receive(
        &self,
        topic: Topic,
        common: &mut Common,
        merge: impl FnOnce(&mut Friend),
    ) {
        let (now, mut has_news, mut joiner) = (common.now.seconds, false, None);
        let mut has_lost_moves = false;
        self.change(topic, common, |friend| {
            let old = friend.clone();
            merge(friend);
            has_lost_moves = friend.has_dropped_moves_since(&old);
            joiner = (friend.has_joined() && !old.has_joined()).then(|| friend.name().clone());
            let facts = |it: &Friend| (it.series().clone(), it.request.is_some(), it.differs());
            let is_seated = old.seat < Seat::Claimed && friend.seat == Seat::Held;
            has_news = joiner.is_some() || is_seated || facts(friend) != facts(&old);
            // What the player did in another tab is no news to them.
            let is_theirs = friend.heard != old.heard || friend.request != old.request;
            if has_news && is_theirs && friend.seat != Seat::Watching {
                (friend.has_news, friend.is_put_away) = (true, false);
                friend.active_at = friend.active_at.map(|_| now);
            }
        });
        if has_news && self.on_board.is_some_and(|(on_board, _)| on_board == topic) {
            common.notices.clear();
            if let Some(name) = joiner {
                common.notices.add(say::joined(say::friend_name(&name)));
                common.emit(Command::CloseDialog(Dialog::Share));
            }
        }
        if has_lost_moves && self.on_board.is_some_and(|(on_board, _)| on_board == topic) {
            common.notices.add(say::board_changed());
        }
    }

    /// Brings History up to date with a friend's last two rounds. `old` is the record as it was.
    pub(super) fn save_games(&self, old: Option<&Friend>, friend: &Friend, common: &mut Common) {
        let games = games_for_history(friend);
        // A game that was dropped or replaced leaves nothing behind.
        let keys: Vec<Key> = games.iter().map(OpenGame::key).collect();
        for game in old.map(games_for_history).unwrap_or_default() {
            let is_open = common.records.game(&game.key()).is_some_and(|it| it.outcome.is_none());
            if is_open && !keys.contains(&game.key()) {
                common.records.remove(&game.key());
            }
        }
        for game in games {
            let is_current = |stored: &GameRecord| {
                stored.outcome == game.outcome()
                    && (stored.outcome.is_some() || stored.pair.has_invitation)
            };
            match common.records.game(&game.key()).cloned() {
                Some(stored) if is_current(&stored) => {
                    common.records.drop_earlier_versions(&stored)
                }
                _ => self.save_game(&game, common),
            }
        }
    }

    /// If it is on the board and has just ended, this also shows its result.
    fn save_game(&self, game: &OpenGame, common: &mut Common) {
        let is_on_board = self.on_board.is_some_and(|(_, id)| id == game.id);
        let ending = game.outcome().filter(|_| is_on_board).map(|outcome| {
            (GameResult::of(outcome, game.setup.you), common.records.achievements())
        });
        let record = game.record(common.timestamp(), common.now.today);
        common.records.drop_earlier_versions(&record);
        common.records.undelete(record);
        if let Some((result, before)) = ending {
            let after = common.records.achievements();
            let milestone = Milestone::of_game(game.setup.pairing(), &before, &after);
            common.emit(Command::ShowResult(Activity::Game, result, milestone));
        }
    }
}

/// Of a friend's last two rounds, those that the player has taken part in.
fn games_for_history(friend: &Friend) -> Vec<OpenGame> {
    let (series, their_offer) = (friend.series(), Stage::Offered(friend.role().other()));
    let rounds = series.previous.iter().chain([&series.round]);
    let played = rounds.filter(|round| ![Stage::Dropped, their_offer].contains(&round.stage));
    let games = played.map(|round| game_of(friend, round));
    games.filter(|game| game.is_begun() && friend.seat >= Seat::Claimed).collect()
}

// From the records to the board.
impl FriendsState {
    /// Puts a friend's latest game on the board, by one of the commands that do so.
    pub(super) fn open(
        &mut self,
        topic: Topic,
        show: fn(OpenGame) -> Command,
        common: &mut Common,
    ) {
        let Some(friend) = common.records.friend(topic) else { return };
        let game = game_of(friend, friend.shown_round());
        self.set_on_board(Some((topic, game.id)), common);
        self.is_following = true;
        self.wake(game.id, common);
        common.emit(show(game));
    }

    /// The player has chosen this game. If it is a friend's who was put away or had gone quiet,
    /// they no longer are.
    pub fn wake(&self, game_id: u32, common: &mut Common) {
        let (friend, now) = (common.records.friend_of_game(game_id), common.now.seconds);
        let Some(topic) = friend.map(Friend::topic) else { return };
        self.change(topic, common, |friend| {
            friend.is_put_away = false;
            if !friend.is_recent(now) {
                friend.active_at = friend.active_at.map(|_| now);
            }
        });
    }

    /// An invitation that was never used is forgotten when it leaves the board.
    fn set_on_board(&mut self, on_board: Option<(Topic, u32)>, common: &mut Common) {
        let left =
            self.on_board(&common.records).filter(|it| on_board.unzip().0 != Some(it.topic()));
        if let Some(topic) = left.filter(|friend| friend.is_unused()).map(Friend::topic) {
            common.records.remove(&Friend::key_of(topic));
        }
        self.on_board = on_board;
    }

    /// Records from another tab or a backup can add up to a game that neither had saved.
    pub fn records_loaded(&self, common: &mut Common) {
        if common.records.is_removed(common.records.owner()) {
            return;
        }
        for friend in common.records.friends().cloned().collect::<Vec<_>>() {
            let is_behind =
                |game: &OpenGame| common.records.continuation(game.id, &game.moves.game).is_some();
            if !games_for_history(&friend).iter().any(is_behind) {
                self.save_games(None, &friend, common);
            }
        }
    }

    /// Follows every action. Returns the table of the game in play if that is a friend's, and what
    /// the game should now be, unless it is an earlier one that was opened from History.
    pub fn follow(
        &mut self,
        current: &OpenGame,
        is_in_view: bool,
        common: &mut Common,
    ) -> Option<(Table, Option<OpenGame>)> {
        let Some(friend) = self.find_friend(current, common) else {
            self.set_on_board(None, common);
            self.relay.update(None, common);
            return None;
        };
        let (topic, latest) = (friend.topic(), game_of(&friend, friend.shown_round()));
        let was_following = self.is_following && self.on_board == Some((topic, current.id));
        self.is_following = was_following || current.id == latest.id || current.outcome().is_none();
        let latest = self.is_following.then_some(latest);
        self.set_on_board(Some((topic, latest.as_ref().unwrap_or(current).id)), common);
        if is_in_view && self.is_following && !self.relay.is_tab_hidden {
            self.change(topic, common, |friend| friend.has_news = false);
        }
        self.relay.update(Some(topic), common);

        let table = Table {
            names: [friend.own.author().name.clone(), friend.name().clone()],
            score: friend.series().score(friend.role()),
            is_spectator: friend.seat == Seat::Watching,
        };
        Some((table, latest))
    }

    /// The friend of the game in play. A remote game that is under way gets an invitation if it has
    /// none, as one from a plain link does not.
    fn find_friend(&self, current: &OpenGame, common: &mut Common) -> Option<Friend> {
        if current.setup.opponent != Opponent::Remote {
            return None;
        }
        let was_on_board = self.on_board.is_some_and(|(_, id)| id == current.id);
        let on_board = self.on_board(&common.records).filter(|_| was_on_board);
        if let Some(friend) = on_board.or_else(|| common.records.friend_of_game(current.id)) {
            return Some(friend.clone());
        }
        // A new invitation would not reach a friend who was removed, or could not be stored.
        if current.outcome().is_some() || (current.pair.has_invitation && !was_on_board) {
            return None;
        }
        // If it was on the board, another tab has just removed the friend.
        let name = common.records.current_player().name;
        let made = (!was_on_board).then(|| self.host(current, name, common).ok()).flatten();
        if made.is_none() {
            common.emit(Command::LeaveGame(current.setup.on_this_device()));
        }
        made
    }
}
