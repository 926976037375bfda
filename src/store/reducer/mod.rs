//! The root reducer. It routes each action to a feature, and it alone lets one feature affect
//! another.
//!
//! | file | what it connects |
//! | --- | --- |
//! | `mod.rs` | each intent and event to its feature, and what follows every action |
//! | `board.rs` | a move, Undo or a hint to the activity that is on the board |
//! | `commands.rs` | what one feature asks for to the features that do it |
//! | `friends.rs` | a friend's record to the game in play |
//! | `links.rs` | a link to the feature that opens it |
//! | `players.rs` | another player to all of them |
//! | `session.rs` | a reload or a new day to all of them |

mod board;
mod commands;
mod friends;
mod links;
mod players;
mod session;
mod typing;

pub use session::Startup;

use super::common::TimerKind;
use super::history::{self, HistoryIntent, HistoryState};
use super::lesson::LessonIntent;
use super::{Action, Activity, Dialog, Event, Intent, Moment, Page, State, say, typed};
use crate::protocol::Msg;
use crate::records::{Changes, Opponent, Restored};

impl State {
    /// Applies one action. `hooks/store.rs` calls this from `use_reducer`.
    pub fn apply(&mut self, action: Action, now: Moment) {
        self.revision += 1;
        self.common.now = now;
        let pages = self.navigation.open_pages();
        match action {
            Action::Intent(intent) => {
                self.last_active = now;
                self.common.notices.clear_all();
                self.sharing.stop_waiting();
                match self.reduce_intent(intent) {
                    // After the end it is only a notice, so that the result keeps its look.
                    Err(why) if self.is_over() => self.common.notices.add(why),
                    result => self.common.notices.set_refusal(result.err()),
                }
            }
            Action::Event(event) => self.reduce_event(event),
        }
        self.after_action();
        self.reset_closed_pages(pages);
        if self.is_calm() {
            history::offer_backup(&mut self.common);
        }
    }

    /// Carries an intent out, or refuses it with the reason.
    fn reduce_intent(&mut self, intent: Intent) -> Result<(), Msg> {
        // Any intent ends the wait for the rest of a typed square.
        let typing = self.board.input.take_typing();
        let has_half_move = typing.is_some() || self.board.input.touched().is_some();
        let (game, common) = (&mut self.game, &mut self.common);
        match intent {
            Intent::Move(square) => self.play_square(square)?,
            Intent::Touch(square) => self.touch(square)?,
            Intent::Typed(text) => self.play_square(typed::entered(&text, self.kind())?)?,
            Intent::Column(column) => self.type_column(column)?,
            Intent::Digit(digit) => self.type_digit(typing, digit)?,
            Intent::Enter => typing.map_or(Ok(()), |so_far| self.enter(so_far))?,
            Intent::Dismiss => self.board.dismiss(),
            Intent::Describe => self.describe(),
            Intent::Undo if self.navigation.page() == Page::History => {
                self.history.reduce(HistoryIntent::Undo, game, common)?;
            }
            Intent::Undo if has_half_move => self.board.dismiss(),
            Intent::Undo => self.undo()?,
            Intent::Redo => self.redo()?,
            Intent::Jump(count) => self.jump(count),
            Intent::Hint => self.ask_for_hint()?,
            Intent::ShowAnswer => self.show_answer(),
            Intent::ToggleValues => self.toggle_values()?,
            Intent::Position(intent) => self.reduce_position(intent)?,
            Intent::Share(intent) => self.share(intent)?,
            Intent::RetryWorker => common.worker.forget_crashes(),

            Intent::Game(intent) if game.current().setup.opponent == Opponent::Remote => {
                self.reduce_remote_game(intent)?;
            }
            Intent::Game(intent) => game.reduce(intent, common)?,
            Intent::Study(intent) => self.reduce_study(intent)?,
            Intent::Editor(intent) => self.editor.reduce(intent, game.current().setup.kind, common),
            Intent::Puzzle(intent) => self.puzzle.reduce(intent, common)?,
            Intent::Lesson(LessonIntent::Open(lesson)) => self.open_lesson(lesson),
            Intent::Lesson(intent) => self.lesson.reduce(intent, common),
            Intent::Friends(intent) => self.reduce_friends(intent)?,
            Intent::Players(intent) => self.reduce_players(intent)?,
            Intent::History(intent) => self.history.reduce(intent, game, common)?,
            Intent::Settings(intent) => self.settings.reduce(intent, common),
            Intent::Navigation(intent) => self.navigate(intent),
        }
        Ok(())
    }

    fn reduce_event(&mut self, event: Event) {
        let (kind, common) = (self.kind(), &mut self.common);
        match event {
            Event::Focused(square) => self.board.input.focus(square),
            Event::ArrowKey(direction) => self.board.input.step(direction, kind),
            Event::PagePressed(page, scroll) => self.navigation.set_scroll(page, scroll),
            Event::PlayedEarly { moves, reply_in_ms } => self.play_early_moves(&moves, reply_in_ms),
            Event::Link { link, is_pasted } => self.follow_link(link, is_pasted),
            Event::PositionPasted(position) => self.sharing.set_pasted_position(position),
            Event::TimerFired(timer) => {
                if common.timers.finish(timer) {
                    self.timer_fired(timer.kind);
                }
            }
            Event::DateChanged => self.date_changed(),
            Event::Worker(event) => {
                common.worker.reduce(event);
                self.game.play_reply(common);
            }
            Event::Relay(event) => self.friends.relay_event(&event, common),

            Event::RecordsLoaded(changes) => self.follow_other_tab(changes),
            Event::Saved(status) => common.records.set_save_status(status),
            Event::BackupOffered(games) => self.history.backup_offered(games, common),
            Event::Restored(restored) => self.backup_restored(restored),
            Event::Shared(result) => {
                let is_in_view =
                    matches!(self.navigation.dialog(), Some(Dialog::HandIn | Dialog::SendToTablet));
                self.sharing.report(result, is_in_view, common);
            }
            Event::LanguageFailed { failed, kept } => {
                self.settings.language_failed(failed, kept, common)
            }
            Event::VoiceMissing => self.settings.voice_missing(common),
        }
    }

    fn timer_fired(&mut self, kind: TimerKind) {
        match kind {
            TimerKind::Reply => self.game.end_pause(&mut self.common),
            TimerKind::Judgement => self.change_attempt(|attempt, _| attempt.end_pause()),
            TimerKind::Digit => self.play_waiting_digit(),
            TimerKind::Scene => self.board.next_scene(&mut self.common.timers),
            TimerKind::Subscription | TimerKind::Post | TimerKind::Reminder => {
                self.friends.timer_fired(kind, &mut self.common)
            }
        }
    }

    /// What follows every action, whichever feature it went to.
    fn after_action(&mut self) {
        self.follow_waiting_link();
        self.run_commands();
        self.follow_friend();
        self.follow_position();
        // The answer that an activity needs may have been cached long before this action.
        while self.apply_answer() {
            self.run_commands();
            self.follow_position();
        }
        match self.activity() {
            Activity::Game => self.game.schedule_reply(&mut self.common),
            _ => self.game.cancel_reply(&mut self.common),
        }
        if self.is_helping_with_game() {
            self.game.mark_helped(&mut self.common);
        }
        if self.activity() == Activity::Study {
            self.study.save(&mut self.common);
        }
    }

    /// Whether an offer would interrupt nothing: a page of the player's records is open, or a game
    /// has just ended, and the page has nothing else to say.
    fn is_calm(&self) -> bool {
        let is_at_rest = match self.navigation.page() {
            Page::History | Page::Progress | Page::Class => true,
            Page::Play => {
                self.activity() == Activity::Game
                    && self.board.ending().is_some()
                    && self.board.milestone().is_none()
                    && self.game.current().setup.opponent != Opponent::Remote
            }
            Page::Learn | Page::Puzzles | Page::Worksheet | Page::Certificate => false,
        };
        is_at_rest && self.navigation.dialog().is_none() && self.common.notices.is_empty()
    }

    /// Lets the activity apply the worker's answer that it is waiting for. Returns true if it did.
    fn apply_answer(&mut self) -> bool {
        let was_applied = match self.activity() {
            Activity::Study => self.study.apply_answer(&self.common),
            Activity::Puzzle => self.puzzle.apply_answer(&mut self.common),
            Activity::Lesson => self.lesson.apply_answer(&mut self.common),
            Activity::Editor => self.editor.apply_answer(&self.common),
            Activity::Game => false,
        };
        if was_applied {
            // "It is not ready yet" is no longer true.
            self.common.notices.set_refusal(None);
        }
        was_applied
    }

    /// Whether the player can see a hint or the values for the game in play, or is studying it.
    /// Values that are off again by the first move were only tried out.
    fn is_helping_with_game(&self) -> bool {
        match self.activity() {
            Activity::Game => {
                self.board.hint().is_some()
                    || (self.shows_values() && self.game.current().is_begun())
            }
            Activity::Study => self.study.looks_into(&self.game.current().moves.on_board()),
            Activity::Editor | Activity::Puzzle | Activity::Lesson => false,
        }
    }

    /// A page forgets the player's place in it, once Back can no longer return there.
    fn reset_closed_pages(&mut self, mut were_open: Vec<Page>) {
        were_open.retain(|page| !self.navigation.open_pages().contains(page));
        for page in were_open {
            match page {
                Page::History => self.history = HistoryState::default(),
                Page::Puzzles => self.puzzle.reset_page(),
                _ => {}
            }
        }
    }

    fn follow_other_tab(&mut self, changes: Changes) {
        let was_saved = self.game.is_saved(self.records());
        self.common.load_records(changes);
        self.friends.records_loaded(&mut self.common);
        if self.game.follow_other_tab(was_saved, &mut self.common) {
            self.say_if_at_game(say::caught_up());
        }
    }

    fn backup_restored(&mut self, restored: Result<Restored, Vec<Msg>>) {
        self.common.notices.clear();
        let restored = match restored {
            Ok(restored) => restored,
            Err(reasons) => {
                reasons.into_iter().for_each(|why| self.common.notices.add(why));
                return self.common.notices.set_refusal(Some(say::nothing_changed()));
            }
        };
        self.common.load_records(restored.changes.clone());
        history::report_restore(&restored, &mut self.common);
        self.friends.records_loaded(&mut self.common);
        if self.game.catch_up(&self.common.records) {
            self.say_if_at_game(say::caught_up());
        }
        super::players::welcome(&restored.arrivals, &mut self.common);
    }

    /// Adds a notice about the game in play, unless something else is on the board.
    fn say_if_at_game(&mut self, notice: Msg) {
        if self.activity() == Activity::Game {
            self.common.notices.add(notice);
        }
    }
}
