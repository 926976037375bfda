//! Changes to everything on the board at once: starting up, going back to an earlier session, and a
//! new day.

use crate::protocol::{Day, Msg};
use crate::records::{Records, Setup};
use crate::store::common::{Common, Device};
use crate::store::{Activity, Language, Moment, SavedActivity, Session, State, say};

/// After this long with no action, the player has gone away.
const AWAY_SECONDS: u32 = 3_600;

/// What was read from storage at the start of a visit.
pub struct Startup {
    pub records: Records,
    /// A first visit has none.
    pub session: Option<Session>,
    pub linked_language: Option<Language>,
    /// What could not be read.
    pub problems: Vec<Msg>,
}

impl State {
    pub fn new(stored: Startup, device: Device, now: Moment) -> Self {
        let mut state =
            Self { common: Common::new(now, device, stored.records), ..Self::default() };
        state.settings.set_linked_language(stored.linked_language);
        for problem in stored.problems {
            state.common.notices.add_problem(problem);
        }
        match stored.session {
            Some(session) => {
                state.last_active.today = session.day;
                state.restore(session);
                state.start_day();
            }
            None => state.game.set_current(state.game.empty_game(Setup::default(), &state.common)),
        }
        state.after_action();
        state
    }

    /// Puts a session on the board. Another tab may have played on in its game, or deleted it.
    fn restore(&mut self, Session { game, activity, .. }: Session) {
        self.game.set_current(game);
        self.navigation.close_all();
        self.follow_friend();
        self.activity_changed();
        let common = &mut self.common;
        match activity {
            SavedActivity::Game => {}
            SavedActivity::Study(study) => self.study.open(study, &self.game, common),
            SavedActivity::Editor(editor) => {
                self.editor = editor;
                self.show(Activity::Editor);
            }
            SavedActivity::Puzzle(run) => {
                if let Some(attempt) = run.attempt().filter(|_| run.is_retry()) {
                    self.study.open_before_retry(&attempt.puzzle.start, &self.game, common);
                }
                self.puzzle.restore(run, common);
            }
            SavedActivity::Lesson(run) => self.lesson.restore(run, common),
        }
        self.run_commands();
        self.reload_game();
    }

    /// Undoes a new game or a link.
    pub(super) fn bring_back(&mut self, session: Session) {
        self.restore(session);
        if self.activity().is_game_or_study() {
            self.common.notices.add(say::resumed());
        }
    }

    /// Midnight does not clear the board of someone who is still there.
    pub(super) fn date_changed(&mut self) {
        if self.common.now.seconds.saturating_sub(self.last_active.seconds) >= AWAY_SECONDS {
            self.start_day();
        }
    }

    /// A new day starts on a new board, unless something is still unfinished.
    fn start_day(&mut self) {
        let (game, records) = (self.game.current(), self.records());
        let friend = self.friends.on_board(records);
        let is_unfinished = match friend {
            Some(friend) => friend.is_in_play(self.common.now.seconds),
            None => game.awaits_friend() || game.outcome().is_none(),
        };
        let is_done = match self.activity() {
            Activity::Game => !is_unfinished,
            Activity::Study => !is_unfinished && !self.study.has_own_moves(),
            Activity::Editor => false,
            Activity::Puzzle | Activity::Lesson => self.is_over(),
        };
        if self.last_used_on() >= self.today() {
            return;
        }
        if !is_done {
            return self.ask_who_goes_on();
        }
        // A puzzle or a lesson that is done with may lie over a game that is not.
        if is_unfinished && (game.is_begun() || friend.is_some()) {
            return self.clear_board();
        }
        self.replace_game(self.game.empty_game(game.next_setup().on_this_device(), &self.common));
        self.game.forget_replaced();
    }

    /// The last day that the board belongs to. A friend's move can end a game after the player's
    /// last action, and a link can open a daily before its day.
    fn last_used_on(&self) -> Day {
        let game = self.records().game(&self.game.current().key()).map(|record| record.day);
        let daily = self.puzzle.solved_daily(self.records()).map(|record| Day(record.id));
        let daily = daily.filter(|_| self.activity() == Activity::Puzzle);
        self.last_active.today.max(game.max(daily).unwrap_or_default())
    }
}
