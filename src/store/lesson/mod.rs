//! Lessons, and their worksheets.

mod run;
mod selectors;

pub use run::LessonRun;
pub use selectors::{LessonProgress, last_worksheet, next_lesson, worksheet, worksheet_request};

use super::common::{Command, Common};
use super::navigation::NavigationIntent;
use super::{Activity, Attempt, Milestone, Page};
use crate::protocol::{Answer, Judgement, Lesson, Progress};
use crate::records::{Bookmark, GameResult, Record, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonIntent {
    /// Open a lesson at the step where it was left, or else at its start.
    Open(Lesson),
    /// Start the lesson on the board again.
    Restart,
    /// Go on to its next step.
    Next,
    /// Make a new worksheet for this lesson, and show it.
    NewWorksheet(Lesson),
}

#[derive(Clone, Default)]
pub struct LessonState {
    /// The lesson on the board, or the last one that was.
    current: LessonRun,
    /// The other lessons of this visit, as they were left.
    earlier: Vec<LessonRun>,
}

impl LessonState {
    pub fn reduce(&mut self, intent: LessonIntent, common: &mut Common) {
        match intent {
            LessonIntent::Open(lesson) => self.open(lesson, common),
            LessonIntent::Restart => self.restart(self.current.lesson, common),
            LessonIntent::Next => self.next_step(common),
            LessonIntent::NewWorksheet(lesson) => {
                let sheet = format!("{lesson} {}", common.now.seed);
                common.records.set_setting(Setting::Worksheet, &sheet);
                common.emit(Command::Navigate(NavigationIntent::Go(Page::Worksheet)));
            }
        }
    }

    fn open(&mut self, lesson: Lesson, common: &mut Common) {
        match (self.find(lesson), common.records.bookmark(lesson)) {
            (Some(run), _) if run.attempt.is_some() => self.show(run, common),
            (_, Some(Bookmark { step: step @ 1.., slips, .. })) => {
                self.show(LessonRun { step, slips, ..LessonRun::new(lesson) }, common);
            }
            _ => self.restart(lesson, common),
        }
    }

    fn restart(&mut self, lesson: Lesson, common: &mut Common) {
        let run = LessonRun::new(lesson);
        if common.records.bookmark(lesson).is_some() {
            save_bookmark(&run, common);
        }
        self.show(run, common);
    }

    /// Opens a lesson from a session. If the player has since gone on with it, that is used.
    pub fn restore(&mut self, run: LessonRun, common: &mut Common) {
        self.show(self.find(run.lesson).unwrap_or(run), common);
    }

    /// The lesson as the player left it, if it has been on the board in this visit.
    fn find(&self, lesson: Lesson) -> Option<LessonRun> {
        let mut runs = self.earlier.iter().chain([&self.current]);
        runs.rfind(|run| run.lesson == lesson && **run != LessonRun::default()).cloned()
    }

    fn show(&mut self, run: LessonRun, common: &mut Common) {
        self.earlier.push(std::mem::replace(&mut self.current, run));
        self.earlier.retain(|old| old.lesson != self.current.lesson);
        common.emit(Command::Show(Activity::Lesson));
    }

    /// Goes on by one step, which `apply_answer` then sets up.
    fn next_step(&mut self, common: &mut Common) {
        let (run, Some(content)) = (&self.current, self.content(common)) else { return };
        let is_last = run.step >= content.steps.len();
        // The lesson ends on the position that the player has just solved.
        let backdrop = is_last.then(|| run.game());
        self.show(LessonRun { step: run.step + 1, attempt: None, backdrop, ..*run }, common);
        if is_last {
            let result = if self.current.has_failed() { GameResult::Draw } else { GameResult::Win };
            let milestone = self.current.has_passed().then_some(Milestone::Exam);
            common.emit(Command::ShowResult(Activity::Lesson, result, milestone));
        } else {
            save_bookmark(&self.current, common);
        }
    }

    /// Prepares the lesson to come back on the board. Its idea is played again from the start.
    pub fn resume(&mut self) {
        if self.current.is_intro() {
            self.current.backdrop = None;
        }
    }

    pub const fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.current.attempt.as_mut()
    }

    /// Applies the worker's answer that the lesson is waiting for. Returns true if it had come.
    pub fn apply_answer(&mut self, common: &mut Common) -> bool {
        if self.current.backdrop.is_none() {
            let Some(content) = self.content(common).cloned() else { return false };
            self.current.set_up(&content);
            if self.current.is_intro() {
                common.emit(Command::Animate(content.idea));
            }
            return true;
        }
        match self.attempt_mut().and_then(|attempt| attempt.apply_answer(common)) {
            None => return false,
            Some(Answer::Judgement(Judgement { progress: Progress::Solved, .. })) => {
                self.award_stars(common);
                common.emit(Command::ShowResult(Activity::Lesson, GameResult::Win, None));
            }
            Some(Answer::Judgement(Judgement { progress: Progress::Failed, .. })) => {
                self.count_slip(common);
                common.emit(Command::ShowResult(Activity::Lesson, GameResult::Loss, None));
            }
            Some(_) => {}
        }
        true
    }

    pub fn show_answer(&mut self, common: &mut Common) {
        if let Some(attempt) = self.attempt_mut() {
            attempt.ask_for_answer();
            self.count_slip(common);
        }
    }

    /// Counts a wrong move or a hint against the stars.
    pub fn count_slip(&mut self, common: &mut Common) {
        self.current.slip();
        save_bookmark(&self.current, common);
    }

    /// Solving the last step earns the stars, whether or not the player stays to see them.
    fn award_stars(&self, common: &mut Common) {
        let run = &self.current;
        if self.content(common).is_some_and(|content| run.step == content.steps.len()) {
            common.records.put(Record::Stars(run.lesson, run.stars()));
            save_bookmark(&LessonRun::new(run.lesson), common);
        }
    }
}

fn save_bookmark(&LessonRun { lesson, step, slips, .. }: &LessonRun, common: &mut Common) {
    let timestamp = common.timestamp();
    common.records.put(Record::Bookmark(Bookmark { lesson, step, slips, timestamp }));
}
