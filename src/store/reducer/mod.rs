//! The reducer. [`State::apply`] hands each action to the file that deals with it.

mod attempt;
mod backup;
mod board;
mod editor;
mod game;
mod history;
mod import;
mod input;
mod lesson;
mod link;
mod live;
mod new_game;
mod player;
mod puzzle;
mod settings;
mod study;

pub use import::OldSave;

use super::trash::Trash;
use super::{
    Action, Activity, Alarm, Device, Dialog, Event, Intent, Language, ListPlace, Moment, Page,
};
use super::{Session, State, Study, say};
use crate::protocol::{Answer, Msg, Request};
use crate::records::{Changes, PlayerId};

/// After this long with no action, the player has gone away.
const AWAY_SECONDS: u32 = 3_600;

impl State {
    /// Begins with what was stored. A first visit has no session.
    pub fn new(player: PlayerId, stored: Changes, session: Option<Session>, now: Moment) -> Self {
        let mut state = Self { now, ..Self::default() };
        state.records.set_owner(player);
        state.take_in(stored);
        match session {
            Some(session) => {
                state.sessions.set_day(session.day);
                state.return_to(session);
                state.start_day();
            }
            None => {
                *state.sessions.current_game_mut() = state.fresh_play(state.current_game().setup)
            }
        }
        state.note_new_position();
        state
    }

    /// Tells it of the device, and of the language that a link chose for this tab.
    pub fn on_device(mut self, device: Device, linked_language: Option<Language>) -> Self {
        self.device = device;
        self.language.choose(linked_language);
        self.follow_room();
        self
    }

    pub fn apply(&mut self, action: Action, now: Moment) {
        self.revision += 1;
        self.now = now;
        match action {
            Action::Intent(intent) => {
                self.notices.clear();
                match self.handle_intent(intent) {
                    // A refusal would hide the result, so after the end it is only a notice.
                    Err(why) if self.is_ended() => self.notices.add(why),
                    done => self.notices.set_refusal(done.err()),
                }
                self.sessions.note_use(now);
            }
            Action::Event(event) => self.handle_event(event),
        }
        self.settle();
    }

    /// Runs after every action, and is where the computer replies.
    ///
    /// A move starts the timer `Alarm::Reply`. Its ringing is another action, after which
    /// `apply_awaited_answer` plays the reply. One that needs the worker is played once the timer
    /// has rung and `Event::Answered` has come, in either order.
    fn settle(&mut self) {
        self.follow_room();
        self.follow_position();
        while self.apply_awaited_answer() {
            self.follow_position();
        }
        self.seek_main_note();
        self.follow_position();
        self.note_help();
    }

    /// Carries an intent out, or refuses it with the reason.
    fn handle_intent(&mut self, intent: Intent) -> Result<(), Msg> {
        let waiting_digit = self.input.take_digit();
        let has_half_move = waiting_digit.is_some() || self.input.touched().is_some();
        if self.must_wait_for_end(&intent) && !(has_half_move && intent == Intent::Undo) {
            return Err(say::live_no_help());
        }
        match intent {
            Intent::Play(square) => self.play_square(square)?,
            Intent::Touch(square) => self.touch(square)?,
            Intent::Typed(text) => self.play_square(self.read_move(&text)?)?,
            Intent::Digit(digit) => self.type_digit(waiting_digit, digit)?,
            Intent::Enter => self.enter_digit(waiting_digit.unwrap_or(0))?,
            Intent::Dismiss => self.dismiss(),
            Intent::Describe => {
                for sentence in self.position_in_words() {
                    self.notices.add(sentence);
                }
            }
            Intent::Undo if self.navigation.page() == Page::History => self.undo_in_history()?,
            Intent::Undo => self.undo(has_half_move)?,
            Intent::Redo => self.redo()?,
            Intent::Jump(count) => self.jump(count),
            Intent::Hint => self.ask_for_hint()?,
            Intent::Share | Intent::SendByLink => {
                self.showing.set_by_link(intent == Intent::SendByLink);
                self.share(false)?;
            }
            Intent::CopyLink => self.share(true)?,
            Intent::RetryWork => self.work.forget_crashes(),
            Intent::AllowStandIn => self.sessions.current_game_mut().allows_stand_in = true,

            Intent::NewGame if self.room().is_some() => self.new_game_in_room(),
            Intent::NewGame => self.new_game(self.current_game().next_setup()),
            Intent::Start(setup) => self.new_game(setup),
            Intent::ChangeRival => self.change_rival(),
            Intent::PlayAgain if self.room().is_some() => self.offer_rematch(),
            Intent::PlayAgain => self.play_again(),
            Intent::Choose(choice) => self.choose_game(choice),
            Intent::PlayOn => self.play_on(),
            Intent::FinishDraw => self.finish_draw(),
            Intent::Invite(setup, name) => self.choose_live_game(setup, &name)?,
            Intent::Resign => self.resign(),

            Intent::Study if self.is_editing() => self.study_game(self.reachable_game()?, true),
            Intent::Study => self.start_study(false),
            Intent::SeeWhy => self.start_study(true),
            Intent::ShowMe => self.show_me(),
            Intent::ShowBestLine => self.show_best_line()?,
            Intent::KeyMove => self.show_key_move()?,
            Intent::Retry => self.retry(),
            Intent::Rejoin => self.change_study(Study::rejoin),
            Intent::TurnTo(line, count) => self.change_study(|study| study.turn_to(line, count)),
            Intent::FollowLine(moves) => self.follow_line(&moves)?,
            Intent::DeleteVariation => self.change_study(Study::delete_variation),
            Intent::ThinkLonger => self.showing.set_thinking_longer(!self.is_thinking_longer()),
            Intent::ResumeStudy(index) => self.resume_study(index),
            Intent::ToggleAnswers => self.showing.toggle_answers(),
            Intent::CopyGame => self.cues.clipboard.fire(self.game_to_copy()?),
            Intent::CopyPosition => {
                self.cues.clipboard.fire(self.reachable_game()?.with_set_up(usize::MAX))
            }
            Intent::Print => self.cues.print.fire(()),

            Intent::Edit => self.edit(),
            Intent::Arrange(arrangement) => self.arrange(arrangement),
            Intent::PlayFromHere => self.play_from_here()?,
            Intent::MakePuzzle => self.make_puzzle()?,

            Intent::Ladder(theme, kind) => self.open_ladder(theme, kind),
            Intent::Daily(day) => self.open_daily(day, self.now.today)?,
            Intent::OwnMistakes => self.open_own_mistake(),
            Intent::ResumePuzzle(id) => self.resume_puzzle(id),
            Intent::Lesson(lesson) => self.open_lesson(lesson),
            Intent::Next if matches!(self.activity(), Activity::Lesson(_)) => self.next_step(),
            Intent::Next => self.next_puzzle(),
            Intent::Easier => self.change_level(self.records.rating().easier())?,
            Intent::Harder => self.change_level(self.records.rating().harder())?,
            Intent::ShowAnswer => self.show_answer(),
            Intent::Worksheet(lesson) => self.open_worksheet(lesson),

            Intent::Go(page) => self.go(page),
            Intent::Open(dialog) => self.open(dialog),
            Intent::CloseDialog => self.navigation.set_dialog(None),
            Intent::Back => self.back(),

            Intent::ShowMore => self.navigation.show_more(),
            Intent::Filter(filter) => self.filter_history(filter),
            Intent::Resume(key, scroll) => self.resume(key, scroll),
            Intent::Delete(key) => self.delete(&key),
            Intent::Undelete(key) => self.undelete(&key),
            Intent::ResetScore => self.reset_score()?,
            Intent::UnresetScore => self.unreset_score(),
            Intent::MakeRoom => self.make_room(),
            Intent::SaveCopy(scope) => self.cues.copy.fire(scope),
            Intent::Toggle(setting) => self.toggle(setting),
            Intent::ChooseLanguage(language) => self.choose_language(language),

            Intent::AddPlayer(name) => self.add_player(&name)?,
            Intent::SwitchPlayer(id) => self.ask_for_player(id),
            Intent::RenamePlayer(name) => self.rename_player(&name)?,
            Intent::ChangePicture(shape) => self.change_picture(shape),
            Intent::RemovePlayer => self.remove_player()?,
            Intent::UnremovePlayer(id) => self.unremove_player(id),
        }
        Ok(())
    }

    fn handle_event(&mut self, event: Event) {
        match event {
            Event::Focused(square) => self.input.focus(square),
            Event::Stepped(direction) => self.input.step(direction, self.kind()),
            Event::PressedInList(scroll) => self.navigation.list_mut().scroll = scroll,
            Event::PlayedEarly { moves, reply_in_ms } => self.play_early_moves(&moves, reply_in_ms),
            Event::Link { link, is_pasted } => self.follow_link(link, is_pasted),
            Event::Rang(timer) => {
                if self.timers.finish(timer) {
                    self.ring(timer.alarm);
                }
            }
            // Midnight does not clear the board of someone who is still there.
            Event::DateChanged if self.sessions.idle_seconds(self.now) < AWAY_SECONDS => {}
            Event::DateChanged => self.start_day(),

            Event::Answered(Request::ThinkLonger(game), answer) => self.keep_deeper(game, answer),
            Event::Answered(request, answer) => self.work.remember(request, answer),
            Event::Partial(answer) => match self.request() {
                Some(Request::ThinkLonger(game)) => self.keep_deeper(game, answer),
                Some(request) => self.work.remember_partial(request, answer),
                None => {}
            },
            Event::WorkerReady => self.work.note_ready(),
            Event::WorkerFailed(during) => self.work.note_failure(during),

            Event::Relay(event) => self.hear_relay(&event),
            Event::Stored(changes) => self.follow_other_tab(changes),
            Event::PlayerRead(changes) => self.switch_player(changes),
            Event::Saved(is_saved) => self.records.set_unsaved(!is_saved),
            Event::CopyOffered(games) => self.report_copy(games),
            Event::Restored(restored) => self.report_restore(restored),
            Event::Shared(sharing) => self.report_sharing(sharing),
            Event::Copied(true) => self.notices.replace(say::text_copied()),
            Event::Copied(false) => self.notices.replace(say::text_not_copied()),
            Event::LanguageFailed { failed, kept } => self.keep_language(failed, kept),
            Event::VoiceMissing => self.report_no_voice(),
        }
    }

    fn ring(&mut self, alarm: Alarm) {
        match alarm {
            // `apply_awaited_answer` finds that this timer is no longer running.
            Alarm::Reply => {}
            Alarm::Digit => self.play_waiting_digit(),
            Alarm::Scene => self.next_scene(),
            Alarm::Subscription | Alarm::Post => self.ring_relay(alarm),
        }
    }

    /// Version on the answer that the board is waiting for, and says whether it had come.
    fn apply_awaited_answer(&mut self) -> bool {
        let Some(request) = self.session().urgent_request() else { return false };
        let is_too_soon = self.timers.get(Alarm::Reply).is_some();
        let answer = match &request {
            Request::Lesson(_) => return self.set_up_step(),
            Request::Reply(..) | Request::Judge(..) if is_too_soon => None,
            Request::Reply(game, level) => self.computers_move(game, *level),
            _ => self.work.take(&request),
        };
        let Some(answer) = answer else { return false };
        self.notices.set_refusal(None);
        match answer {
            Answer::Move(square) => self.make_move(square),
            Answer::Puzzle(puzzle) => self.set_puzzle(puzzle),
            Answer::Judgement(judgement) => self.accept_judgement(judgement),
            Answer::Animation(solution) => self.play_solution(solution),
            Answer::Refusal(why) => self.drop_puzzle(why),
            // The selectors look these up. The board never waits for them.
            Answer::Hint(_)
            | Answer::Values(_)
            | Answer::Review(_)
            | Answer::Course(_)
            | Answer::Worksheet(_) => {}
        }
        true
    }

    fn go(&mut self, page: Page) {
        if page == Page::Play && !self.activity().is_play() {
            self.begin(Activity::Play);
            self.notices.add(say::resumed());
        }
        if page != self.navigation.page() {
            self.trash = Trash::default();
            *self.navigation.list_mut() = ListPlace::default();
        }
        self.navigation.go(page);
    }

    fn open(&mut self, dialog: Dialog) {
        if dialog == Dialog::Link {
            self.note_sent();
        }
        self.navigation.set_dialog(Some(dialog));
    }

    fn back(&mut self) {
        if self.navigation.back() {
            return;
        }
        if let Some(study) = self.sessions.study_behind().cloned() {
            self.begin(Activity::Study(study));
        } else if self.activity().is_retry() {
            self.leave_retry();
        } else if let Some(list) = self.navigation.opened_from() {
            self.set_activity(Activity::Play);
            self.navigation.go(list);
        } else if !self.activity().is_play() {
            self.go(Page::Play);
        } else if self.navigation.is_from_history() {
            self.go(Page::History);
        } else if let Some(session) = self.sessions.pop_before_link() {
            self.bring_back(session);
        }
    }
}
