//! What another player changes in the other features, and when the page asks who is playing.

use crate::protocol::Lesson;
use crate::records::PlayerId;
use crate::store::game::GameState;
use crate::store::lesson::LessonIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::{Activity, Dialog, State, players, say};

impl State {
    /// The page in view stays open.
    pub(super) fn switch_player(&mut self, id: PlayerId) {
        if self.records().is_current(id) {
            return;
        }
        self.friends.forget_player(&mut self.common);
        self.common.records.set_owner(id);
        self.game = GameState::for_player(&self.common);
        (self.study, self.editor, self.puzzle, self.lesson, self.history) = Default::default();
        self.navigation.forget_all_but_page();
        self.activity_changed();
        let player = say::player_name(&self.records().current_player());
        self.common.notices.add(say::now_playing(player));
    }

    /// Takes the answer to "Who is playing?".
    pub(super) fn choose_player(&mut self, id: PlayerId) {
        let dialog = self.navigation.dialog();
        self.navigation.close_dialog();
        self.switch_player(id);
        if let Some(Dialog::Learner(lesson)) = dialog {
            self.lesson.reduce(LessonIntent::Open(lesson), &mut self.common);
        }
    }

    /// Someone who goes straight on from one lesson to the next is asked again only for the exam.
    pub(super) fn open_lesson(&mut self, lesson: Lesson) {
        if self.navigation.is_showing(Activity::Lesson) && lesson != Lesson::Exam {
            self.lesson.reduce(LessonIntent::Open(lesson), &mut self.common);
        } else {
            self.ask_who_then_open(lesson);
        }
    }

    pub(super) fn ask_who_then_open(&mut self, lesson: Lesson) {
        if players::must_ask_who(self.records()) {
            self.navigate(NavigationIntent::OpenDialog(Dialog::Learner(lesson)));
        } else {
            self.lesson.reduce(LessonIntent::Open(lesson), &mut self.common);
        }
    }

    /// A lesson that was left on the board on an earlier day may be in front of another child now.
    pub(super) fn ask_who_goes_on(&mut self) {
        if self.navigation.is_showing(Activity::Lesson) && players::must_ask_who(self.records()) {
            self.ask_who_then_open(self.lesson.current().lesson);
        }
    }
}
