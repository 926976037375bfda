//! Sends each action to the part of the store that deals with it.

use super::records::{Finish, Setting};
use super::state::{Disclosure, Passing};
use super::{Action, Activity, Alarm, Desk, Effect, Event, Intent, Moment, Sharing};
use super::{Place, Sheet, Sound, State, say};
use crate::games::Keyword;
use crate::protocol::{Film, Msg};

/// An intent is carried out, or refused with the reason.
pub(super) type Done = Result<(), Msg>;

/// How long the other side takes over a move, at the least, so that the player sees it arrive.
const PAUSE_MS: u32 = 400;
/// How long a scene stays, and how much longer if it has words.
const SCENE_MS: u32 = 900;
const READING_MS: u32 = 1_100;

impl State {
    /// Begins at the desk that was saved, or at that of a first visit. The library is loaded first.
    pub fn start(&mut self, desk: Option<Desk>, now: Moment) {
        self.now = now;
        match desk {
            Some(desk) => self.return_to(desk),
            None => self.desk.play = self.fresh_play(self.desk.play.setup),
        }
        self.notice_new_position();
    }

    pub fn apply(&mut self, action: Action, now: Moment) {
        self.now = now;
        match action {
            Action::Intent(Intent::Focus(square)) => self.cursor = Some(square),
            Action::Intent(Intent::Step(step)) => self.step(step),
            Action::Intent(intent) => {
                self.clear_messages();
                self.refusal = self.act(intent).err();
            }
            Action::Event(event) => self.hear(event),
        }
        self.settle();
    }

    /// Follows an action through: a move may call for a reply, and an answer may allow one.
    fn settle(&mut self) {
        loop {
            let (before, after) = (&self.passing.game, self.game());
            if after != *before {
                if after.len() == before.len() + 1 && after.continues(before) {
                    self.sound(Sound::Mark(before.turn()));
                }
                self.notice_new_position();
            }
            if !self.take_answer() {
                break;
            }
        }
    }

    pub(super) fn clear_messages(&mut self) {
        self.serial = self.serial.wrapping_add(1);
        self.notices.clear();
        self.refusal = None;
    }

    pub(super) fn notice_new_position(&mut self) {
        let game = self.game();
        self.digit.take_if(|_| game.position().is_over());
        let is_triumph = self.passing.is_triumph && self.is_ended();
        self.passing = Passing { game, is_triumph, ..Passing::default() };
        self.effects.push(Effect::Alarm(Alarm::Pause, PAUSE_MS));
    }

    fn act(&mut self, intent: Intent) -> Done {
        let digit = self.digit.take();
        match intent {
            Intent::Square(square) => self.play(square)?,
            Intent::Touch(square) => self.touch(square)?,
            Intent::Typed(text) => self.play(self.read_move(&text)?)?,
            Intent::Digit(second) => self.type_digit(digit, second)?,
            Intent::Enter => self.play_number(digit.unwrap_or(0))?,
            Intent::Dismiss => self.dismiss(),
            Intent::Focus(_) | Intent::Step(_) => {}
            Intent::Describe => self.describe_boards(),
            Intent::Undo if self.place == Place::History => self.undo_in_history()?,
            Intent::Undo => self.undo()?,
            Intent::Redo => self.redo()?,
            Intent::Jump(count) => self.jump(count),
            Intent::Hint => self.hint()?,
            Intent::Share => self.effects.push(Effect::Share(self.boast(), self.link_to_send()?)),
            Intent::CopyLink => self.effects.push(Effect::Copy(self.link_to_send()?)),

            Intent::NewGame => self.new_game(self.desk.play.next_setup()),
            Intent::Start(setup) => self.new_game(setup),
            Intent::PlayOn => self.play_on(),
            Intent::FinishDraw => self.finish_draw(),

            Intent::Study => self.study(false),
            Intent::SeeWhy => self.study(true),
            Intent::ShowMe => self.show_me(),
            Intent::ShowBestLine => self.show_best_line()?,
            Intent::Retry => self.retry(),
            Intent::Rejoin => self.rejoin(),

            Intent::Ladder(theme, kind) => self.climb(theme, kind),
            Intent::Daily(day) => self.open_daily(day)?,
            Intent::OwnMistakes => self.open_own_mistake(),
            Intent::ResumePuzzle(id) => self.resume_puzzle(id),
            Intent::Lesson(lesson) => self.open_lesson(lesson),
            Intent::Next if matches!(self.desk.activity, Activity::Lesson(_)) => self.next_step(),
            Intent::Next => self.next_puzzle(),
            Intent::Easier => self.adjust(self.library.rating().easier())?,
            Intent::Harder => self.adjust(self.library.rating().harder())?,
            Intent::ShowAnswer => self.show_answer(),

            Intent::Go(place) => self.go(place),
            Intent::Open(sheet) => self.sheet = Some(sheet),
            Intent::Back => self.back(),
            Intent::More => self.browsing.more += 1,
            Intent::Month(day) => self.browsing.month = Some(day),

            Intent::Resume(key) => self.resume(&key),
            Intent::Delete(key) => self.delete(&key),
            Intent::Undelete(key) => self.undelete(&key),
            Intent::ResetScore => self.reset_score(),
            Intent::SaveCopy => self.save_copy(),
            Intent::Restore => self.effects.push(Effect::ChooseFile),
            Intent::Toggle(Setting::Values) => self.toggle_values(),
            Intent::Toggle(setting) => {
                self.library.set_setting(setting, (!self.library.is_on(setting)).keyword());
                if setting == Setting::Sound {
                    self.sound(Sound::Win);
                }
            }
            Intent::Set(setting, value) => {
                if setting == Setting::Language {
                    (self.visit_language, self.failed_language) = (None, None);
                }
                self.library.set_setting(setting, &value);
            }
        }
        Ok(())
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Link { link, is_pasted } => {
                self.clear_messages();
                self.refusal = link.and_then(|link| self.open_link(link, is_pasted)).err();
                // A bad link is news, and not a refusal of the move that the status asks for.
                self.notices.extend(self.refusal.take());
            }
            Event::Answered(request, answer) => self.work.remember(request, answer),
            Event::Partial(answer) => self.work.partial = self.request().zip(Some(answer)),
            Event::Worker(is_up) => self.work.is_down = !is_up,
            Event::Alarm(Alarm::Pause) => self.passing.has_paused = true,
            Event::Alarm(Alarm::Digit) if self.digit.is_some() => {
                self.refusal = self.act(Intent::Enter).err();
            }
            Event::Alarm(Alarm::Scene) if self.film.1 + 1 < self.film.0.len() => {
                self.film.1 += 1;
                self.open_scene();
            }
            Event::Alarm(_) | Event::Woke | Event::Shared(Sharing::Sent) => {}
            Event::Stored(key, record) => self.hear_of_record(key, record),
            Event::OldSave(fingerprint, save) => self.import(fingerprint, save),
            Event::Copy(records) => {
                self.clear_messages();
                self.refusal = records.map(|records| self.restore(records)).err();
            }
            Event::Shared(sharing) => {
                self.passing.is_shared = true;
                self.notices = vec![match sharing {
                    Sharing::Copied => say::copied(),
                    Sharing::Refused => say::copy_by_hand(),
                    _ => say::not_sent(),
                }];
                if sharing == Sharing::Refused {
                    self.sheet = Some(Sheet::Link);
                }
            }
            Event::LanguageFailed(language) => {
                self.failed_language = Some(language);
                self.notify(say::language_failed(language.name));
            }
        }
    }

    /// Puts a film on the board. An empty one takes the last away.
    pub(super) fn show(&mut self, film: Film) {
        self.film = (film, 0);
        self.open_scene();
    }

    /// A scene takes the board and the status, until it is time for the next.
    fn open_scene(&mut self) {
        let Some(scene) = self.scene() else { return };
        let wait = SCENE_MS + if scene.says.is_empty() { 0 } else { READING_MS };
        if self.film.1 + 1 < self.film.0.len() {
            self.effects.push(Effect::Alarm(Alarm::Scene, wait));
        }
        self.dismiss();
    }

    const fn dismiss(&mut self) {
        (self.passing.hint, self.passing.touched) = (Disclosure::Nothing, None);
    }

    /// Marks an ending that has just happened.
    pub(super) fn celebrate(&mut self, finish: Finish) {
        self.passing.is_triumph = finish == Finish::Win;
        self.sound([Sound::Win, Sound::Draw, Sound::Loss][finish as usize]);
    }

    fn sound(&mut self, sound: Sound) {
        if self.library.is_on(Setting::Sound) {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
