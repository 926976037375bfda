//! Going through a lesson.

use crate::protocol::Lesson;
use crate::records::{Bookmark, GameResult, Record};
use crate::store::session::Task;
use crate::store::{Activity, LessonRun, Milestone, Page, State};

impl State {
    pub(super) fn restart_lesson(&mut self, lesson: Lesson) {
        if self.records.bookmark(lesson).is_some() {
            self.put_bookmark(lesson, 0, 0);
        }
        self.begin(Activity::Lesson(LessonRun::new(lesson)));
    }

    /// Opens a lesson at the step where it was left, or else at its start.
    pub(super) fn open_lesson(&mut self, lesson: Lesson) {
        match (self.sessions.task(Task::Lesson(lesson)), self.records.bookmark(lesson)) {
            (Some(left), _) if left.attempt().is_some() => self.begin(left),
            (_, Some(Bookmark { step: step @ 1.., slips, .. })) => {
                self.begin(Activity::Lesson(LessonRun { step, slips, ..LessonRun::new(lesson) }));
            }
            _ => self.restart_lesson(lesson),
        }
    }

    pub(super) fn open_worksheet(&mut self, lesson: Lesson) {
        self.navigation.set_worksheet(lesson, self.now.seed);
        self.navigation.go(Page::Worksheet);
    }

    /// Sets the board for the lesson's step, and says whether its content had arrived.
    pub(super) fn set_up_step(&mut self) -> bool {
        let Some(course) = self.course().cloned() else { return false };
        let Activity::Lesson(run) = self.sessions.activity_mut() else { return false };
        run.set_up(&course);
        if run.step == 0 {
            self.play_animation(course.idea);
        }
        true
    }

    pub(super) fn next_step(&mut self) {
        let (Activity::Lesson(run), Some(course)) = (self.activity(), self.course()) else {
            return;
        };
        let is_last = run.step >= course.steps.len();
        let (has_failed, milestone) =
            (run.has_failed(), run.has_passed().then_some(Milestone::Exam));
        // The lesson ends on the position that the player has just solved.
        let backdrop = is_last.then(|| run.game());
        self.begin(Activity::Lesson(LessonRun { backdrop, ..run.next() }));
        if is_last {
            self.mark_ending(
                if has_failed { GameResult::Draw } else { GameResult::Win },
                milestone,
            );
        } else {
            self.store_bookmark();
        }
    }

    /// Counts against the stars, if a lesson is on the board.
    pub(super) fn count_slip(&mut self) {
        if let Activity::Lesson(run) = self.sessions.activity_mut() {
            run.slip();
            self.store_bookmark();
        }
    }

    fn store_bookmark(&mut self) {
        if let &Activity::Lesson(LessonRun { lesson, step, slips, .. }) = self.activity() {
            self.put_bookmark(lesson, step, slips);
        }
    }

    fn put_bookmark(&mut self, lesson: Lesson, step: usize, slips: u32) {
        let timestamp = self.records.next_timestamp(self.now.seconds);
        self.records.put(Record::Bookmark(Bookmark { lesson, step, slips, timestamp }));
    }

    /// Solving the last step earns the stars, whether or not the player stays to see them.
    pub(super) fn award_stars(&mut self) {
        if let (Activity::Lesson(run), Some(course)) = (self.activity(), self.course())
            && run.step == course.steps.len()
        {
            let (lesson, stars) = (run.lesson, run.stars());
            self.records.put(Record::Stars(lesson, stars));
            self.put_bookmark(lesson, 0, 0);
        }
    }
}
