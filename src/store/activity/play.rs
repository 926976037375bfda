//! A game against the computer or a friend, and how it reaches its record.

use super::{Activity, Line};
use crate::engine::Level;
use crate::games::{Game, Keyword, Mark, Outcome, Square};
use crate::protocol::Day;
use crate::store::records::{Finish, GameRecord, Key, Library, Record, Setting, Standing, line_of};
use crate::store::reducer::Done;
use crate::store::{Desk, Opponent, Setup, State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub id: u32,
    pub setup: Setup,
    pub line: Line,
    pub standing: Standing,
    /// Whether the computer waits to be told to move, as it does in a position that was shared.
    pub is_held: bool,
    /// Whether a link asked for values. It applies to this game alone, and changes no setting.
    pub values: Option<bool>,
}

impl Default for Play {
    fn default() -> Self {
        Self::new(0, Setup::default())
    }
}

impl Play {
    pub fn new(id: u32, setup: Setup) -> Self {
        let line = Line::whole(Game::new(setup.kind));
        Self { id, setup, line, standing: Standing::Counts, is_held: false, values: None }
    }

    pub fn from_record(record: &GameRecord) -> Option<Self> {
        let line = Line::new(record.game()?, record.shown);
        Some(Self { line, standing: record.standing, ..Self::new(record.id, record.setup) })
    }

    pub fn record(&self, stamp: u32, day: Day) -> GameRecord {
        let Self { id, setup, standing, line: Line { ref game, shown }, .. } = *self;
        let (line, moves) = (line_of(game.moves()), Some(game.moves().to_vec()));
        GameRecord { id, line, setup, moves, shown, outcome: self.outcome(), standing, stamp, day }
    }

    pub fn key(&self) -> Key {
        self.record(0, Day(0)).key()
    }

    /// How it ended, even if the player has since stepped back through it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.line.game.position().outcome()
    }

    /// Whether there is anything in it to lose. The computer's opening move alone is nothing.
    pub fn is_begun(&self) -> bool {
        let is_idle = self.standing == Standing::Counts && self.setup.opponent != Opponent::Apart;
        self.line.game.len() > usize::from(is_idle && !self.setup.is_local_turn(0))
    }

    /// The setup of the game after this one.
    pub fn next_setup(&self) -> Setup {
        let swaps = self.setup.takes_turns && self.outcome().is_some();
        Setup { you: if swaps { self.setup.you.other() } else { self.setup.you }, ..self.setup }
    }

    /// The level whose turn it is on the board.
    fn computer(&self) -> Option<Level> {
        let is_its_turn = !self.setup.is_local_turn(self.line.shown);
        match self.setup.opponent {
            Opponent::Computer(level) if is_its_turn => Some(level),
            _ => None,
        }
    }

    /// Whether the computer waits at its turn. A move would wipe out those that can be redone.
    pub fn is_paused(&self) -> bool {
        self.computer().is_some() && (self.is_held || self.line.has_more())
    }

    /// The level that should move now.
    pub fn thinker(&self) -> Option<Level> {
        self.computer().filter(|_| !self.is_paused() && self.outcome().is_none())
    }

    /// Whether the last move was made here, and the friend who is apart has yet to hear of it.
    pub fn awaits_friend(&self) -> bool {
        self.setup.opponent == Opponent::Apart && !self.setup.is_local_turn(self.line.shown)
    }

    pub(super) fn check_turn(&self) -> Done {
        let turn = Mark::to_move_after(self.line.shown);
        match self.computer() {
            Some(_) if self.is_paused() => Err(say::paused(turn)),
            Some(_) => Err(say::out_of_turn(turn)),
            None if self.awaits_friend() => Err(say::friends_turn()),
            None => Ok(()),
        }
    }

    /// The moves with which one tap may fill the board, once nobody can make a line.
    pub fn drawing_moves(&self) -> Vec<Square> {
        let (mut position, mut moves) = (self.line.on_board().position(), Vec::new());
        if position.is_dead() && self.check_turn().is_ok() {
            while let Some(&square) = position.legal_moves().first() {
                moves.push(square);
                position = position.after(square);
            }
        }
        // Of friends who are apart, the one with the last move sends the result, so it is their tap.
        if self.setup.opponent == Opponent::Apart && moves.len().is_multiple_of(2) {
            moves.clear();
        }
        moves
    }

    /// A person's previous turn. A friend who is apart cannot have their move taken back.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let is_settled = !self.awaits_friend() || self.outcome().is_some();
        let target = (0..self.line.shown).rfind(|&count| self.setup.is_local_turn(count));
        target.filter(|_| self.setup.opponent != Opponent::Apart || !is_settled)
    }

    /// A person's next turn, or the last move.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.line.game.len();
        (self.line.shown + 1..=end).find(|&count| count == end || self.setup.is_local_turn(count))
    }
}

impl State {
    /// An empty game with an id of its own.
    pub(in crate::store) fn fresh_play(&self, setup: Setup) -> Play {
        let mut id = self.now.seed;
        while id == self.desk.play.id || self.library.versions(id).next().is_some() {
            id = id.wrapping_add(1);
        }
        Play::new(id, setup)
    }

    pub(in crate::store) fn new_game(&mut self, setup: Setup) {
        self.switch_to(self.fresh_play(setup));
    }

    /// Puts another game on the board. The one that was there is in History, and Undo away.
    pub(in crate::store) fn switch_to(&mut self, play: Play) {
        let Desk { play: old, activity } = &self.desk;
        if old.is_begun() && old.outcome().is_none() && old.id != play.id {
            self.notices.extend((!self.is_unsaved).then(say::kept));
        }
        let is_playing = activity.is_play();
        if is_playing && old.id == play.id && play.line.game.continues(&old.line.game) {
            self.before = None; // it is the same game, so Undo is about its moves
        } else if old.is_begun() || !is_playing {
            self.before = Some(self.desk.clone());
        }
        self.desk.play = play;
        self.begin(Activity::Play);
    }

    /// Goes back to an earlier desk. Another tab may have played on in its game, or deleted it.
    pub(in crate::store) fn return_to(&mut self, desk: Desk) {
        let Desk { mut play, mut activity } = desk;
        let known = play.record(0, Day(0));
        let is_stored = self.library.game(&known.key()).is_some_and(|game| game.moves.is_some());
        if let Some(sequel) = self.library.sequel(&known).and_then(Play::from_record) {
            play = Play { values: play.values, ..sequel };
        } else if !is_stored && self.library.versions(play.id).any(|game| game.moves.is_none()) {
            play = self.fresh_play(play.setup);
        }
        let looks_into_game = matches!(activity, Activity::Study(_)) || activity.is_retry();
        if looks_into_game && play.key() != known.key() {
            activity = Activity::Play;
        }
        self.desk.play = play;
        self.begin_again(activity);
        self.keep_if_missing();
    }

    /// Undoes a new game or a link. A puzzle or a lesson says for itself that it is back.
    pub(in crate::store) fn bring_back(&mut self, desk: Desk) {
        self.before = None;
        self.return_to(desk);
        self.notices.extend(self.is_of_game().then(say::resumed));
    }

    /// Makes a legal move in the game.
    pub(in crate::store) fn advance(&mut self, square: Square) {
        let mut replaces = Some(self.desk.play.key());
        if self.desk.play.outcome().is_some() {
            self.branch_off();
            replaces = None;
        }
        self.desk.play.line.play(square);
        self.before = None;
        self.keep(replaces);
        self.notice_ending();
    }

    /// Marks the result, if the game has one.
    pub(in crate::store) fn notice_ending(&mut self) {
        let Play { setup, .. } = self.desk.play;
        match (self.desk.play.outcome(), setup.player()) {
            (Some(Outcome::Won(_)), None) => self.celebrate(Finish::Win),
            (Some(outcome), _) => self.celebrate(Finish::of(outcome, setup.you)),
            (None, _) => {}
        }
    }

    /// Turns a finished game that was stepped back into a new one, and leaves the old its result.
    fn branch_off(&mut self) {
        let id = self.fresh_play(self.desk.play.setup).id;
        let play = &mut self.desk.play;
        play.id = id;
        if play.standing != Standing::Linked {
            play.standing = Standing::Replay;
        }
    }

    /// Writes the game in play to its record.
    pub(in crate::store) fn keep(&mut self, replaces: Option<Key>) {
        let play = &mut self.desk.play;
        // Friends who are apart can end one game in two ways, and only the first is scored.
        if play.setup.opponent == Opponent::Apart
            && self.library.versions(play.id).any(|old| old.finish().is_some())
            && self.library.game(&play.key()).is_none()
        {
            play.standing = Standing::Replay;
        }
        if play.is_begun() {
            let record = play.record(self.library.next_stamp(self.now.seconds), self.now.today);
            self.library.keep_game(record, replaces.as_deref());
        }
        if self.library.trim() {
            self.notify(say::history_full(Library::MOST_GAMES));
        }
    }

    fn keep_if_missing(&mut self) {
        if self.library.game(&self.desk.play.key()).is_none() {
            self.keep(None);
        }
    }

    /// Takes in a record from storage. If another tab has turned back from this tab's moves, they
    /// are stored again: the two tabs now have two games.
    pub(in crate::store) fn hear_of_record(&mut self, key: Key, record: Option<Record>) {
        let is_own = key == self.desk.play.key();
        self.library.learn(key, record);
        if is_own && self.library.versions(self.desk.play.id).all(|game| game.moves.is_some()) {
            self.keep_if_missing();
        }
    }

    pub(super) fn revisit(&mut self, count: usize) {
        self.desk.play.line.jump(count);
        self.before = None;
        if self.desk.play.outcome().is_none() {
            self.keep(None);
        }
    }

    pub(in crate::store) fn play_on(&mut self) {
        let replaces = self.desk.play.key();
        if self.desk.play.outcome().is_some() {
            self.branch_off();
        }
        let play = &mut self.desk.play;
        (play.line, play.is_held) = (Line::whole(play.line.on_board()), false);
        self.keep(Some(replaces));
    }

    pub(in crate::store) fn finish_draw(&mut self) {
        for square in self.desk.play.drawing_moves() {
            self.advance(square);
        }
    }

    pub(in crate::store) fn shows_values(&self) -> bool {
        match &self.desk.activity {
            Activity::Play => self.desk.play.values.unwrap_or(self.library.is_on(Setting::Values)),
            Activity::Study(study) => study.shows_values,
            // They would give the answer away.
            Activity::Puzzle(_) | Activity::Lesson(_) => false,
        }
    }

    pub(in crate::store) fn toggle_values(&mut self) {
        let wanted = !self.shows_values();
        self.show(Vec::new());
        match &mut self.desk.activity {
            Activity::Study(study) => study.shows_values = wanted,
            _ => {
                self.desk.play.values = None;
                self.library.set_setting(Setting::Values, wanted.keyword());
            }
        }
    }
}
