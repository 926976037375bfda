//! What the screen reads about lessons.

use strum::VariantArray;

use super::{LessonRun, LessonState};
use crate::engine::Level;
use crate::protocol::{Exercise, Lesson, LessonContent, Msg, Request};
use crate::records::{Records, Setting, Setup};
use crate::store::board::BoardState;
use crate::store::common::Common;
use crate::store::report::Report;
use crate::store::{Attempt, Stage, Suggestion, Suggestions, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonProgress {
    Steps { done: usize, total: usize },
    Finished { stars: u32 },
}

/// The first lesson that has no stars.
pub fn next_lesson(records: &Records) -> Option<Lesson> {
    Lesson::VARIANTS.iter().copied().find(|&lesson| records.stars(lesson) == 0)
}

/// The lesson and the seed of the last worksheet. They are stored, so that the answers to a sheet
/// that was handed out can be had again.
pub fn last_worksheet(records: &Records) -> Option<(Lesson, u32)> {
    let (lesson, seed) = records.setting(Setting::Worksheet).split_once(' ')?;
    Some((lesson.parse().ok()?, seed.parse().ok()?))
}

pub fn worksheet_request(records: &Records) -> Option<Request> {
    last_worksheet(records).map(|(lesson, seed)| Request::Worksheet(lesson, seed))
}

pub fn worksheet(common: &Common) -> Option<&[Exercise]> {
    common.worker.worksheet(&worksheet_request(&common.records)?)
}

impl LessonState {
    pub const fn current(&self) -> &LessonRun {
        &self.current
    }

    /// The request for the lesson's content.
    pub const fn content_request(&self) -> Request {
        Request::Lesson(self.current.lesson)
    }

    pub(super) fn content<'a>(&self, common: &'a Common) -> Option<&'a LessonContent> {
        common.worker.lesson_content(&self.content_request())
    }

    pub fn progress(&self, common: &Common) -> LessonProgress {
        let (run, total) = (&self.current, self.content(common).map_or(0, |it| it.steps.len()));
        if total > 0 && run.step > total {
            return LessonProgress::Finished { stars: run.stars() };
        }
        let done = if run.is_over() { run.step } else { run.step.saturating_sub(1) };
        LessonProgress::Steps { done, total }
    }

    pub fn report(&self, board: &BoardState, common: &Common) -> Report {
        let (run, coach) = (&self.current, board.animation_words());
        let step = self.content(common).and_then(|content| run.current_step(content));
        let goal = |attempt: &Attempt| match step.filter(|_| attempt.moves_made() == 0) {
            Some(step) => {
                [step.goal.clone()].into_iter().chain(step.basis.map(say::basis)).collect()
            }
            None => attempt.goal(),
        };
        match (&run.attempt, coach) {
            (Some(attempt), coach) => {
                attempt.report(coach.unwrap_or_default(), say::did_it(), goal)
            }
            _ if run.backdrop.is_none() => vec![say::coach_thinking()].into(),
            (None, Some(words)) => words.into(),
            _ if run.has_failed() => vec![say::exam_not_yet()].into(),
            _ => vec![say::lesson_finished(run.stars() as usize)].into(),
        }
    }

    /// Says that the exam can no longer be passed, except while a hint needs the room.
    pub fn remark(&self, board: &BoardState) -> Option<Msg> {
        let is_practice = self.current.has_failed() && self.current.attempt.is_some();
        (is_practice && board.hint().is_none()).then(say::exam_is_practice)
    }

    /// `is_over_study` is whether the lesson was opened from a review, to which it leads back.
    pub fn suggestions(&self, is_over_study: bool) -> Suggestions {
        use Suggestion::{NextStep, RestartExam, ShowAnswer, StartLesson, TryAgain, WatchAgain};
        let run = &self.current;
        let restart: &[Suggestion] = if run.has_failed() { &[RestartExam] } else { &[] };
        match run.attempt.as_ref().map(|attempt| attempt.stage) {
            Some(Stage::Turn) => Suggestions::optional(restart),
            Some(Stage::Solved) => Suggestions::led_by(NextStep, restart),
            Some(Stage::Failed) => Suggestions::led_by(TryAgain, &[ShowAnswer]),
            Some(Stage::Shown) => Suggestions::led_by(TryAgain, &[]),
            Some(Stage::Checking | Stage::Judging | Stage::Asking) => Suggestions::default(),
            None if run.backdrop.is_none() => Suggestions::default(),
            None if run.is_intro() => Suggestions::led_by(StartLesson, &[WatchAgain]),
            None => self.suggest_at_end(is_over_study),
        }
    }

    fn suggest_at_end(&self, is_over_study: bool) -> Suggestions {
        let run = &self.current;
        let onward = match Lesson::VARIANTS.iter().skip_while(|&&it| it != run.lesson).nth(1) {
            _ if is_over_study => Suggestion::BackToReview,
            Some(&next) => Suggestion::NextLesson(next),
            None => Suggestion::AllLessons,
        };
        if run.has_failed() {
            Suggestions::led_by(Suggestion::RepeatLesson, &[Suggestion::AllLessons])
        } else if run.has_passed() {
            Suggestions::led_by(Suggestion::Certificate, &[onward])
        } else if Lesson::BOARDS.contains(&run.lesson) || Lesson::FIVE.contains(&run.lesson) {
            let first_game = Setup::for_trophy(run.game().kind(), Level::Easy);
            Suggestions::led_by(onward, &[Suggestion::OtherBoard(first_game)])
        } else {
            Suggestions::led_by(onward, &[Suggestion::RepeatLesson])
        }
    }
}
