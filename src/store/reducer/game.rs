//! The game in play: its moves, its record, and changing it for another.

use crate::coach::quick;
use crate::engine::Level;
use crate::games::{Game, Square};
use crate::protocol::{Answer, Day, Request};
use crate::store::records::Records;
use crate::store::records::{Key, Record, Setting, Standing};
use crate::store::{Activity, MoveList, Opponent, Page, Play, Session, Setup, State, say};

impl State {
    /// Makes a legal move for either side, and stores the game.
    pub(super) fn make_move(&mut self, square: Square) {
        let replaces = self.start_changing_game();
        self.sessions.play_mut().moves.play(square);
        self.store_game(replaces);
        if let Some(finish) = self.play().finish() {
            self.mark_ending(finish);
        }
    }

    /// The computer's move, if it can be had yet. Easy moves need no worker, and while the worker
    /// is down a stand-in plays.
    pub(super) fn computers_move(&mut self, game: &Game, level: Level) -> Option<Answer> {
        if !quick::can_play(game.kind(), level) {
            if !self.work.is_down() {
                return self.work.take(&Request::Reply(game.clone(), level));
            }
            if self.play().standing == Standing::Counts {
                self.sessions.play_mut().standing = Standing::StandIn;
            }
        }
        quick::reply(game, level, self.now.seed).map(Answer::Move)
    }

    /// Gives the key of the record that a change will replace. A finished game is never replaced:
    /// playing on from an earlier move makes a new one.
    fn start_changing_game(&mut self) -> Option<Key> {
        if self.play().outcome().is_none() {
            return Some(self.play().key());
        }
        let id = self.fresh_play(self.play().setup).id;
        self.sessions.play_mut().branch_off(id);
        None
    }

    /// Writes the game in play to its record.
    pub(super) fn store_game(&mut self, replaces: Option<Key>) {
        let play = self.sessions.play_mut();
        // Friends who are apart can end one game in two ways, and only the first is scored.
        if play.setup.opponent == Opponent::Apart
            && self.records.versions(play.id).any(|old| old.finish().is_some())
            && self.records.game(&play.key()).is_none()
        {
            play.standing = Standing::Replay;
        }
        if play.is_begun() {
            let record = play.record(self.records.next_stamp(self.now.seconds), self.now.today);
            self.records.keep_game(record, replaces.as_deref());
        }
        if self.records.trim() {
            self.notices.add(say::history_full(Records::MOST_GAMES));
        }
    }

    fn store_game_if_missing(&mut self) {
        if self.records.game(&self.play().key()).is_none() {
            self.store_game(None);
        }
    }

    /// Takes in another tab's changes. If that tab has taken back this tab's moves, they are stored
    /// again, and the two tabs now have two games.
    pub(super) fn follow_other_tab(&mut self, changes: Vec<(Key, Option<Record>)>) {
        let own_key = self.play().key();
        let touches_own_game = changes.iter().any(|(key, _)| *key == own_key);
        for (key, record) in changes {
            self.records.load(key, record);
        }
        if touches_own_game && !self.records.is_deleted(self.play().id) {
            self.store_game_if_missing();
        }
    }

    pub(super) fn jump_in_game(&mut self, count: usize) {
        self.sessions.play_mut().moves.jump(count);
        self.sessions.forget_replaced();
        if self.play().outcome().is_none() {
            self.store_game(None);
        }
    }

    /// Drops the moves that could be redone, so that the computer moves from here.
    pub(super) fn play_on(&mut self) {
        let replaces = self.start_changing_game();
        let play = self.sessions.play_mut();
        play.moves = MoveList::whole(play.moves.on_board());
        play.is_held = false;
        self.store_game(replaces);
    }

    pub(super) fn finish_draw(&mut self) {
        self.sessions.forget_replaced();
        for square in self.play().drawing_moves() {
            self.make_move(square);
        }
    }

    pub(super) fn toggle_values(&mut self) {
        let is_wanted = !self.shows_values();
        self.stop_film();
        if let Activity::Study(study) = self.sessions.activity_mut() {
            study.shows_values = is_wanted;
        } else {
            self.sessions.play_mut().values = None;
            self.records.switch(Setting::Values, is_wanted);
        }
    }

    /// An empty game with an id of its own.
    pub(super) fn fresh_play(&self, setup: Setup) -> Play {
        let mut id = self.now.seed;
        while id == self.play().id || self.records.versions(id).next().is_some() {
            id = id.wrapping_add(1);
        }
        Play::new(id, setup)
    }

    pub(super) fn new_game(&mut self, setup: Setup) {
        self.switch_to(self.fresh_play(setup));
    }

    pub(super) fn choose_setup(&mut self, setup: Setup) {
        if setup != self.play().setup {
            self.new_game(setup);
        } else if self.play().outcome().is_some() {
            self.new_game(self.play().next_setup());
        } else {
            self.go(Page::Play);
        }
    }

    /// Puts another game on the board. The old one stays in History, and Undo brings it back.
    pub(super) fn switch_to(&mut self, play: Play) {
        let old = self.play();
        let is_left_unfinished = old.is_begun() && old.outcome().is_none() && old.id != play.id;
        if is_left_unfinished && !self.records.is_unsaved() {
            self.notices.add(say::kept());
        }
        self.sessions.replace_play(play);
        self.begin(Activity::Play);
    }

    /// Undoes a new game or a link.
    pub(super) fn bring_back(&mut self, session: Session) {
        self.sessions.forget_replaced();
        self.return_to(session);
        if self.activity().is_play_or_study() {
            self.notices.add(say::resumed());
        }
    }

    /// Goes back to an earlier session. Another tab may have played on in its game, or deleted it.
    pub(super) fn return_to(&mut self, session: Session) {
        let Session { mut play, mut activity } = session;
        let known = play.record(0, Day(0));
        let is_stored = self.records.game(&known.key()).is_some_and(|game| game.moves.is_some());
        if let Some(sequel) = self.records.sequel(&known).and_then(Play::from_record) {
            play = Play { values: play.values, ..sequel };
        } else if !is_stored && self.records.is_deleted(play.id) {
            play = self.fresh_play(play.setup);
        }
        let is_about_game = matches!(activity, Activity::Study(_)) || activity.is_retry();
        if is_about_game && play.key() != known.key() {
            activity = Activity::Play;
        }
        *self.sessions.play_mut() = play;
        self.begin(self.sessions.latest(activity));
        self.store_game_if_missing();
    }
}
