//! The game in play: its moves and its record.

use crate::coach::quick;
use crate::engine::Level;
use crate::games::{Game, Square};
use crate::protocol::{Answer, Request};
use crate::records::{Changes, Key, Records, Scoring, Setting, Tally};
use crate::store::{Activity, Milestone, MoveList, Opponent, Play, State, say};

impl State {
    /// Makes a legal move for either side. The computer's reply comes later, in `settle`.
    pub(super) fn make_move(&mut self, square: Square) {
        let replaces = self.start_changing_game();
        self.sessions.current_game_mut().moves.play(square);
        self.record_game_and_mark_ending(replaces);
    }

    /// Records the game and, if it has just ended, marks that and whatever it has earned.
    pub(super) fn record_game_and_mark_ending(&mut self, replaces: Option<Key>) {
        let Some(finish) = self.current_game().finish().filter(|_| !self.is_watching()) else {
            return self.record_game(replaces);
        };
        let is_new = self.records.game(&self.current_game().key()).is_none();
        let before = self.records.achievements();
        self.record_game(replaces);

        let (play, mut after) = (self.current_game(), before.clone());
        if is_new && play.scoring.counts() {
            after.add(play.setup.pairing(), Tally::run_of(finish, 1), play.is_helped);
        }
        self.mark_ending(finish, Milestone::of_game(play.setup.pairing(), &before, &after));
    }

    /// The computer's move, if it can be had yet. Easy and Medium on Classic and Misère are worked
    /// out here, and the others come from the worker.
    pub(super) fn computers_move(&mut self, game: &Game, level: Level) -> Option<Answer> {
        if !quick::can_play(game.kind(), level) {
            if !self.has_stand_in() {
                return self.work.take(&Request::Reply(game.clone(), level));
            }
            if self.current_game().scoring.counts() {
                self.sessions.current_game_mut().scoring = Scoring::StandIn;
            }
        }
        quick::reply(game, level, self.now.seed).map(Answer::Move)
    }

    /// Gives the key of the record that a change will replace. A finished game is never replaced:
    /// playing on from an earlier move makes a new one.
    fn start_changing_game(&mut self) -> Option<Key> {
        let id = self.fresh_id();
        let play = self.sessions.current_game_mut();
        if play.outcome().is_some() {
            play.branch_off(id);
            return None;
        }
        // Tabs that opened on the same empty board are about to play different games.
        if !play.is_begun() && play.scoring.counts() && play.setup.opponent != Opponent::Remote {
            (play.id, play.scoring) = (id, Scoring::Counts);
        }
        Some(play.key())
    }

    /// Brings the record of the game in play up to date. `use_saving` then writes it to storage.
    pub(super) fn record_game(&mut self, replaces: Option<Key>) {
        let Play { id, setup, .. } = *self.current_game();
        let room =
            (setup.opponent == Opponent::Remote).then(|| self.records.room_of_game(id)).flatten();
        if room.is_some_and(|room| !room.is_seated()) {
            return;
        }
        let is_live = room.is_some() || self.connection.is_some();
        // Once the invitation is out, History lists the game even with no moves, as a way back to it.
        let is_awaited = room.is_some_and(|room| room.is_confirmed || self.current_game().is_sent);
        let play = self.sessions.current_game_mut();
        // Another tab, or a friend who is apart, may have ended this game in another way.
        if (play.scoring == Scoring::Counts || play.setup.opponent == Opponent::Remote)
            && !is_live
            && self.records.versions(play.id).any(|old| old.finish().is_some())
            && self.records.game(&play.key()).is_none()
        {
            play.scoring = Scoring::Replay;
        }
        if play.is_begun() || is_awaited {
            let record = play.record(self.records.next_timestamp(self.now.seconds), self.now.today);
            self.records.save_game(record, replaces.as_deref());
        }
        let excess = self.records.history_len().saturating_sub(Records::MOST_GAMES);
        if excess > 0 {
            self.records.clear_oldest(excess, self.current_game().id);
            self.notices.add(say::history_full(Records::MOST_GAMES));
        }
    }

    pub(super) fn record_game_if_missing(&mut self) {
        if self.records.game(&self.current_game().key()).is_none() {
            self.record_game(None);
        }
    }

    /// Takes in what storage holds, and says once if any of it cannot be read.
    pub(super) fn take_in(&mut self, changes: Changes) {
        let damaged = self.records.load(changes);
        if damaged > 0 {
            self.notices.add(say::records_damaged(damaged));
        }
    }

    /// Takes in another tab's changes. If that tab has taken back this tab's moves, they are stored
    /// again, and the game now has two versions.
    pub(super) fn follow_other_tab(&mut self, changes: Changes) {
        let was_stored = self.records.game(&self.current_game().key()).is_some();
        self.take_in(changes);
        if self.connection.is_some() {
            return; // `follow_room` brings a live game up to date
        }
        if self.sequel().is_some_and(|sequel| sequel.outcome().is_some()) {
            self.catch_up();
        } else if was_stored
            && !self.records.versions(self.current_game().id).any(|it| it.is_deleted())
        {
            self.record_game_if_missing();
        }
    }

    /// The game in play as it has gone on elsewhere, if it has.
    fn sequel(&self) -> Option<Play> {
        let own = Some(self.current_game()).filter(|play| play.is_begun())?;
        self.records.continuation(own.id, &own.moves.game).and_then(Play::from_record)
    }

    /// Brings the board up to date with its game's record.
    pub(super) fn catch_up(&mut self) {
        if let Some(sequel) = self.sequel() {
            *self.sessions.current_game_mut() =
                Play { values: self.current_game().values, ..sequel };
            if self.activity().is_play() {
                self.notices.add(say::caught_up());
            }
        }
    }

    /// Marks a game in which the player has seen a hint or the values, or has tried moves out.
    pub(super) fn note_help(&mut self) {
        let is_helping = match self.activity() {
            Activity::Play => self.showing.hint().is_some() || self.shows_values(),
            Activity::Study(study) => study.lines().iter().any(|line| self.is_about_game(line)),
            Activity::Edit(_) | Activity::Puzzle(_) | Activity::Lesson(_) => false,
        };
        if is_helping && !self.current_game().is_helped && self.current_game().outcome().is_none() {
            self.sessions.current_game_mut().is_helped = true;
            self.record_game(None);
        }
    }

    /// Whether a line starts with the moves of the game in play, of which there is at least one.
    fn is_about_game(&self, line: &Game) -> bool {
        let game = self.current_game().moves.on_board();
        game.len() > 0 && line.continues(&game)
    }

    pub(super) fn jump_in_game(&mut self, count: usize) {
        self.sessions.current_game_mut().moves.jump(count);
        self.sessions.forget_replaced();
        if self.current_game().outcome().is_none() {
            self.sessions.current_game_mut().is_helped = true;
            self.record_game(None);
        }
    }

    /// Drops the moves that could be redone, so that the computer moves from here.
    pub(super) fn play_on(&mut self) {
        let replaces = self.start_changing_game();
        let play = self.sessions.current_game_mut();
        play.moves = MoveList::whole(play.moves.on_board());
        play.is_held = false;
        self.record_game(replaces);
    }

    pub(super) fn finish_draw(&mut self) {
        self.sessions.forget_replaced();
        for square in self.current_game().drawing_moves() {
            self.make_move(square);
        }
    }

    pub(super) fn toggle_values(&mut self) {
        let is_wanted = !self.shows_values();
        self.stop_animation();
        if let Activity::Study(study) = self.sessions.activity_mut() {
            study.shows_values = is_wanted;
        } else {
            self.sessions.current_game_mut().values = None;
            self.records.switch(Setting::Values, is_wanted);
        }
    }
}
