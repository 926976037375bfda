//! How each action changes the state.

use std::mem;

use super::attempt::Attempt;
use super::coaching::Disclosure;
use super::link::Link;
use super::message::Refusal;
use super::{Action, Answer, Finish, Notice, Session, Source, Stage, State, Task};
use crate::coach::Recipe;
use crate::rules::{Mark, Square};

/// How many unfinished games are kept. One more pushes out the oldest that does not count for the
/// score, such as a link's, or else the oldest.
const MOST_KEPT: usize = 5;

impl State {
    pub fn apply(&mut self, action: Action) {
        let before = self.position();
        match action {
            Action::Answered(task, answer) => self.receive(task, answer),
            Action::Merge(record) => self.record.merge(&record),
            Action::Notify(notice) => self.notices.push(notice),
            action => {
                self.actions = self.actions.wrapping_add(1);
                self.notices.clear();
                self.refusal = self.act(action).err();
            }
        }
        if self.position() != before {
            self.coaching.hint = Disclosure::Nothing;
        }
    }

    /// Does what the player asked, or refuses and leaves the game as it was.
    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let tens = self.number_with(0);
        self.digit = None;
        match action {
            Action::Play(square) => self.play(square)?,
            Action::Enter(text) => self.play(self.read_move(&text)?)?,
            Action::Digit(digit) => self.type_number(tens + usize::from(digit))?,
            Action::Dismiss => self.coaching.hint = Disclosure::Nothing,
            Action::NewGame => {
                let session = Session::new(self.table.session.settings());
                if self.attempt.is_some() {
                    self.keep_and_open(session)
                } else {
                    self.open(session)
                }
            }
            Action::Choose(settings) => self.keep_and_open(Session::new(settings)),
            Action::Undo => {
                self.step(self.undo_target().ok_or(Refusal::NothingToUndo)?, Notice::Undone)
            }
            Action::Redo => {
                self.step(self.redo_target().ok_or(Refusal::NothingToRedo)?, Notice::Redone)
            }
            Action::Jump(count) => {
                self.revisit(count);
                self.notices.push(Notice::Jumped(self.table.session.shown()));
            }
            Action::PlayOn => self.table.session.branch(),
            Action::Resume(index) if index < self.table.kept.len() => {
                let session = self.table.kept.remove(index);
                self.notices.push(Notice::Resumed);
                self.keep_and_open(session);
            }
            Action::Forget(index) if index < self.table.kept.len() => {
                self.table.kept.remove(index);
                self.notices.push(Notice::Forgotten);
            }
            Action::ResetScore => {
                self.record.reset_score();
                self.notices.push(Notice::ScoreReset);
            }
            Action::Hint => {
                self.check_turn()?;
                // A press that comes before the idea has been shown must not skip it.
                self.coaching.hint =
                    if self.hint().is_some() { Disclosure::Answer } else { Disclosure::Idea };
            }
            Action::ShowValues(values) => self.table.values = values,
            Action::Retry(count) => {
                self.revisit(count);
                self.coaching.retry =
                    self.check_turn().is_ok().then_some(self.table.session.shown());
            }
            Action::NextPuzzle(seed) => {
                let recipe = Recipe::ladder(self.record.puzzles_solved, seed);
                self.begin(Attempt::making(Source::Ladder, recipe));
            }
            Action::DailyPuzzle(date) => {
                self.begin(Attempt::making(Source::Daily(date), Recipe::daily(date)))
            }
            Action::LeavePuzzle => {
                self.attempt = None;
                self.notices.push(Notice::Resumed);
            }
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Shared(notice) => self.notices.push(notice),
            Action::Resume(_) | Action::Forget(_) => {}
            Action::Answered(..) | Action::Merge(_) | Action::Notify(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        self.check_turn()?;
        if let Some(attempt) = &mut self.attempt {
            attempt.play(square)?;
            self.credit_puzzle();
        } else {
            let shown = self.table.session.shown();
            self.table.session.play(square)?;
            self.coaching.retry.take_if(|count| *count != shown);
            self.count_result();
        }
        Ok(())
    }

    /// Plays a number as soon as no further digit could belong to it.
    fn type_number(&mut self, number: usize) -> Result<(), Refusal> {
        let rules = self.position().rules();
        match self.check_turn() {
            // Refusing a first digit out of turn would leave the second to play the wrong square.
            Ok(()) | Err(Refusal::OutOfTurn(_)) if number > 0 && number * 10 <= rules.area() => {
                self.digit = Some(number);
                Ok(())
            }
            turn => turn.and_then(|()| self.play(rules.square(number)?)),
        }
    }

    /// Undoes or redoes moves, in the puzzle if there is one.
    fn step(&mut self, count: usize, notice: Notice) {
        match &mut self.attempt {
            Some(attempt) => attempt.take_back(count),
            None => self.revisit(count),
        }
        self.notices.push(notice);
    }

    fn revisit(&mut self, count: usize) {
        self.attempt = None;
        self.coaching.retry = None;
        self.table.session.jump(count);
    }

    fn begin(&mut self, attempt: Attempt) {
        self.coaching.retry = None;
        self.coaching.hint = Disclosure::Nothing;
        self.attempt = Some(attempt);
    }

    /// Puts `session` on the board, in place of whatever was there.
    fn open(&mut self, session: Session) {
        self.table.session = session;
        self.attempt = None;
        self.coaching = Default::default();
    }

    /// Like [`open`](Self::open), but a game in progress stays one click away.
    fn keep_and_open(&mut self, session: Session) {
        let old = mem::take(&mut self.table.session);
        // A friend's answer to our link holds all of our game, so that needs no keeping.
        let is_superseded = session.continues(&old) && old.settings().player().is_none();
        if old.is_in_progress() && !is_superseded {
            let kept = &mut self.table.kept;
            kept.retain(|other| *other != old);
            let is_full = kept.len() >= MOST_KEPT;
            if is_full {
                kept.remove(kept.iter().rposition(|other| !other.counts).unwrap_or(kept.len() - 1));
            }
            kept.insert(0, old);
            self.notices.push(if is_full { Notice::KeptInPlaceOfOldest } else { Notice::Kept });
        }
        self.open(session);
    }

    fn open_link(&mut self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(Some(Link::Game { session, values })) => {
                self.notices.push(Notice::LinkOpened);
                self.keep_and_open(session);
                self.table.values = values;
            }
            Ok(Some(Link::Puzzle(puzzle))) => self.begin(Attempt::checking(Source::Link, puzzle)),
            Ok(None) => {}
            Err(error) => self.notices.push(Notice::BadLink(error)),
        }
    }

    fn receive(&mut self, task: Task, answer: Answer) {
        if self.task() != Some(task) {
            return;
        }
        if let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.task().is_some()) {
            self.refusal = None;
            if let Err(why) = attempt.receive(answer) {
                self.attempt = None;
                self.notices.push(Notice::NoPuzzle(why));
            }
            return self.credit_puzzle();
        }
        match (task, answer) {
            (Task::Reply(..), Answer::Move(Some(square))) => {
                self.refusal = self.table.session.play(square).err().map(Refusal::from);
                self.count_result();
            }
            (Task::Analyse(position, goal), Answer::Progress(analysis)) => {
                self.coaching.learn(position, goal, analysis, false);
            }
            (Task::Analyse(position, goal), Answer::Analysis(analysis)) => {
                self.coaching.learn(position, goal, analysis, true);
            }
            _ => {}
        }
    }

    /// Adds the game to the score if it has just ended for the first time.
    fn count_result(&mut self) {
        let session = &mut self.table.session;
        if let Some(outcome) = session.position().outcome()
            && mem::take(&mut session.counts)
        {
            let settings = session.settings();
            let finish = Finish::of(outcome, settings.player().unwrap_or(Mark::X));
            self.record.add(self.tab, (settings.variant, settings.opponent), finish);
        }
    }

    /// Notes the puzzle if the move just made has solved it.
    fn credit_puzzle(&mut self) {
        let record = &mut self.record;
        let solved = self.attempt.as_ref().filter(|attempt| attempt.stage == Stage::Solved);
        match solved.map(|attempt| attempt.source) {
            Some(Source::Ladder) => record.puzzles_solved = record.puzzles_solved.saturating_add(1),
            Some(Source::Daily(date)) => record.daily_solved = record.daily_solved.max(date),
            Some(Source::Link) | None => {}
        }
    }
}
