//! Changing the game in play for another.

use crate::protocol::Day;
use crate::records::{GameRecord, hash};
use crate::store::{
    Activity, Choice, MatchScore, Opponent, Page, Pair, Play, Session, Setup, State, say,
};

impl State {
    /// An id that no game has.
    pub(super) fn fresh_id(&self) -> u32 {
        let mut id = self.now.seed;
        while id == self.current_game().id || self.records.versions(id).next().is_some() {
            id = id.wrapping_add(1);
        }
        id
    }

    /// An empty game.
    pub(super) fn fresh_play(&self, setup: Setup) -> Play {
        Play { pair: self.pair_for(setup), ..Play::new(self.fresh_id(), setup) }
    }

    /// Who plays a new game between two people: those whose names were chosen last. Their match goes
    /// on, unless the board or the names have changed.
    pub(super) fn pair_for(&self, setup: Setup) -> Pair {
        if setup.opponent != Opponent::Friend {
            return Pair::default();
        }
        let (names, last) = (self.records.names(), self.next_pair());
        if names == last.names && setup.kind == self.current_game().setup.kind {
            return last;
        }
        Pair { names, match_score: last.match_score.map(|score| MatchScore::new(score.target)) }
    }

    /// The two people of the game in play, for the game after it. Their match goes on from its
    /// latest game, even if an earlier one has been opened from History.
    fn next_pair(&self) -> Pair {
        let play = self.current_game();
        if !play.is_begun() || play.pair.match_score.is_none() {
            return play.next_pair();
        }
        let is_of_match = |game: &&GameRecord| {
            (game.setup.pairing(), &game.pair.names) == (play.setup.pairing(), &play.pair.names)
                && game.pair.match_score.is_some()
                && game.scoring.counts()
        };
        let latest = self.records.games().filter(is_of_match).max_by_key(|game| game.timestamp);
        latest.and_then(Play::from_record).as_ref().unwrap_or(play).next_pair()
    }

    pub(super) fn new_game(&mut self, setup: Setup) {
        self.switch_to(self.fresh_play(setup));
    }

    /// Changes between a friend at this device and the computer, at the level last played.
    pub(super) fn change_rival(&mut self) {
        let setup = self.current_game().setup;
        let is_computer = matches!(setup.opponent, Opponent::Computer(_));
        self.new_game(setup.with_opponent(if is_computer {
            Opponent::Friend
        } else {
            self.last_level()
        }));
    }

    /// The computer, at the level that was last played.
    pub(super) fn last_level(&self) -> Opponent {
        let is_computer = |opponent: &Opponent| matches!(opponent, Opponent::Computer(_));
        let games = self.records.games().filter(|game| is_computer(&game.setup.opponent));
        let stored = games.max_by_key(|game| game.timestamp).map(|game| game.setup.opponent);
        let current = Some(self.current_game().setup.opponent).filter(is_computer);
        current.or(self.sessions.last_computer()).or(stored).unwrap_or(Setup::default().opponent)
    }

    /// A new day starts on a new board, unless something is still unfinished.
    pub(super) fn start_day(&mut self) {
        let play = self.current_game();
        let room = self.records.room_of_game(play.id);
        let is_unsent =
            room.map_or(play.awaits_friend(), |room| room.role().is_some() && !room.is_delivered);
        let is_unfinished = is_unsent || play.outcome().is_none();
        let is_done = match self.activity() {
            Activity::Puzzle(_) | Activity::Lesson(_) => self.is_ended(),
            Activity::Edit(_) => false,
            _ => !is_unfinished && self.session().own_study().is_none(),
        };
        // Format 2 kept no day with a session.
        let daily = self.solved_daily().map(|record| Day(record.id));
        let game = self.records.game(&play.key()).map(|record| record.day);
        if !is_done || daily.max(game).unwrap_or_default().max(self.session().day) >= self.now.today
        {
            return;
        }
        // A puzzle or a lesson that is done with may lie over a game that is not.
        if is_unfinished && (play.is_begun() || room.is_some()) {
            return self.set_activity(Activity::Play);
        }
        self.replace_game(self.fresh_play(play.next_setup().on_this_device()));
        self.sessions.forget_replaced();
    }

    pub(super) fn play_again(&mut self) {
        let (last, setup) = (self.current_game(), self.current_game().rematch_setup());
        if setup.opponent != Opponent::Remote {
            return self.switch_to(Play { pair: self.next_pair(), ..self.fresh_play(setup) });
        }
        // Both friends work out the same id, so if both press Play again there is one new game.
        let mut id = hash(&last.id.to_le_bytes());
        while self.records.versions(id).any(|game| game.outcome.is_some() || game.is_deleted()) {
            id = hash(&id.to_le_bytes());
        }
        let begun = self.records.versions(id).max_by_key(|game| game.timestamp);
        self.switch_to(begun.and_then(Play::from_record).unwrap_or_else(|| Play::new(id, setup)));
    }

    pub(super) fn choose_game(&mut self, Choice { setup, names, target }: Choice) {
        if setup.opponent == Opponent::Friend {
            self.records.set_names(&names);
        }
        let (old, mut new) = (self.current_game(), self.fresh_play(setup));
        let target = target.filter(|_| setup.opponent == Opponent::Friend);
        let has_same_length = old.pair.match_score.map(|score| score.target) == target;
        if !has_same_length {
            new.pair.match_score = target.map(MatchScore::new);
        }
        // A name for someone who had none is no change of player.
        let mut seats = old.pair.names.iter().zip(&new.pair.names);
        let has_same_people = seats.all(|(was, is)| was.given().is_none() || was.matches(is));
        let is_same =
            setup == old.setup && has_same_length && has_same_people && self.room().is_none();
        if is_same && old.outcome().is_none() {
            self.sessions.current_game_mut().pair.names = new.pair.names;
            return self.go(Page::Play);
        }
        if is_same {
            new.setup = old.next_setup();
            new.pair.match_score = self.next_pair().match_score;
        }
        self.switch_to(new);
    }

    /// Puts another game on the board, and brings the board into view.
    pub(super) fn switch_to(&mut self, play: Play) {
        self.replace_game(play);
        self.navigation.leave_history();
        self.navigation.go(Page::Play);
    }

    /// Puts another game on the board. The old one stays in History, and Undo brings it back.
    pub(super) fn replace_game(&mut self, play: Play) {
        let old = self.current_game();
        let is_left_unfinished = old.is_begun() && old.outcome().is_none() && old.id != play.id;
        if is_left_unfinished && !self.records.is_unsaved() {
            self.notices.add(say::kept());
        }
        self.sessions.replace_play(play);
        self.set_activity(Activity::Play);
        self.cues.start.fire(());
    }

    /// Undoes a new game or a link.
    pub(super) fn bring_back(&mut self, session: Session) {
        self.sessions.forget_replaced();
        self.return_to(session);
        self.navigation.go(Page::Play);
        if self.activity().is_play_or_study() {
            self.notices.add(say::resumed());
        }
    }

    /// Goes back to an earlier session. Another tab may have played on in its game, or deleted it.
    pub(super) fn return_to(&mut self, session: Session) {
        let is_about_game = session.activity.is_retry()
            || (session.activity.study().is_some() && session.own_study().is_none());
        let Session { mut play, mut activity, kept_studies, .. } = session;
        self.sessions.adopt_studies(kept_studies);
        let key = play.key();
        let latest =
            self.records.continuation(play.id, &play.moves.game).or(self.records.game(&key));
        match latest.or_else(|| self.records.versions(play.id).find(|it| it.is_deleted())) {
            Some(record) if record.is_deleted() => {
                play = self.fresh_play(play.setup.on_this_device())
            }
            Some(record) if record.key() != key => {
                play = Play { values: play.values, ..Play::from_record(record).unwrap_or(play) };
            }
            _ => {}
        }
        if is_about_game && play.key() != key {
            activity = Activity::Play;
            // Once the game has changed, a study of the old one would seem worth keeping.
            self.sessions.begin(Activity::Play);
        }
        *self.sessions.current_game_mut() = play;
        self.set_activity(self.sessions.latest(activity));
        self.record_game_if_missing();
    }
}
