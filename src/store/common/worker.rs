//! The web worker's answers, cached by request, and whether the worker is running.
//!
//! The reducer never starts work. Each feature looks up the answer that it needs, and
//! `selectors::request` names the first one that is missing, which `use_worker` then sends. So a
//! new game, Undo and a link need no code to cancel anything.

use std::rc::Rc;

use crate::games::{Arrangement, Game, Unreachable};
use crate::protocol::{Answer, Exercise, Hint, LessonContent, Request, Review, Values};

/// Enough for the values at each move of almost any game, and its review. One that has been dropped
/// is asked for again.
const MOST_ANSWERS: usize = 100;
/// How often one request may crash the worker, before the page stops sending it.
const MOST_TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerEvent {
    Ready,
    Answered(Request, Answer),
    /// What the worker knows so far. More will follow.
    Partial(Request, Answer),
    /// The worker is missing. If it crashed or hung, this is what it was working on.
    Failed(Option<Request>),
}

#[derive(Clone, Default)]
pub struct WorkerState {
    /// The latest last.
    answers: Vec<Rc<(Request, Answer)>>,
    /// What is known so far of the request that is under way.
    partial: Option<Rc<(Request, Answer)>>,
    /// One entry for each crash.
    crashes: Vec<Request>,
    is_down: bool,
}

impl WorkerState {
    pub fn reduce(&mut self, event: WorkerEvent) {
        match event {
            WorkerEvent::Ready => self.is_down = false,
            WorkerEvent::Answered(Request::ThinkLonger(game), answer)
            | WorkerEvent::Partial(Request::ThinkLonger(game), answer) => {
                self.cache_if_deeper(Request::Study(game), answer);
            }
            WorkerEvent::Answered(request, answer) => self.cache(request, answer),
            WorkerEvent::Partial(request, answer) => {
                self.partial = Some(Rc::new((request, answer)));
            }
            WorkerEvent::Failed(during) => {
                self.is_down = true;
                self.crashes.extend(during);
            }
        }
    }

    /// When the cache is full the oldest answer goes, but never a lesson, which is needed until its
    /// last step.
    fn cache(&mut self, request: Request, answer: Answer) {
        self.take(&request);
        if self.answers.len() == MOST_ANSWERS {
            let oldest = self.answers.iter().position(|it| !matches!(it.0, Request::Lesson(_)));
            self.answers.remove(oldest.unwrap_or_default());
        }
        self.answers.push(Rc::new((request, answer)));
    }

    /// Think longer replaces a study's values. Its search starts from nothing, so its first results
    /// may be worse than those that are here, and are ignored.
    fn cache_if_deeper(&mut self, request: Request, answer: Answer) {
        let is_behind = match (self.answer(&request), &answer) {
            (Some(Answer::Values(old)), Answer::Values(new)) => {
                new.each.is_empty() || (!new.is_proved() && new.depth < old.depth)
            }
            _ => false,
        };
        if !is_behind {
            self.cache(request, answer);
        }
    }

    /// Removes and returns an answer that is used only once, such as the computer's move.
    pub fn take(&mut self, request: &Request) -> Option<Answer> {
        let index = self.answers.iter().position(|entry| entry.0 == *request)?;
        Some(Rc::unwrap_or_clone(self.answers.remove(index)).1)
    }

    pub fn forget_crashes(&mut self) {
        self.crashes.clear();
    }

    /// Whether the worker has failed, and is not yet back.
    pub const fn is_down(&self) -> bool {
        self.is_down
    }

    pub fn has_given_up(&self, request: &Request) -> bool {
        self.crashes.iter().filter(|&crashed| crashed == request).count() >= MOST_TRIES
    }

    pub fn answer(&self, request: &Request) -> Option<&Answer> {
        self.answers.iter().find(|entry| entry.0 == *request).map(|entry| &entry.1)
    }

    pub fn hint(&self, request: &Request) -> Option<&Hint> {
        if let Answer::Hint(hint) = self.answer(request)? { Some(hint) } else { None }
    }

    pub fn review(&self, request: &Request) -> Option<&Review> {
        if let Answer::Review(review) = self.answer(request)? { Some(review) } else { None }
    }

    pub fn lesson_content(&self, request: &Request) -> Option<&LessonContent> {
        if let Answer::LessonContent(content) = self.answer(request)? {
            Some(content)
        } else {
            None
        }
    }

    pub fn worksheet(&self, request: &Request) -> Option<&[Exercise]> {
        if let Answer::Worksheet(sheet) = self.answer(request)? { Some(sheet) } else { None }
    }

    pub fn arranged(&self, arrangement: &Arrangement) -> Option<Result<Game, Unreachable>> {
        let answer = self.answer(&Request::Arrange(arrangement.clone()))?;
        if let Answer::Arranged(found) = answer { Some(found.clone()) } else { None }
    }

    /// The values, as far as they are known.
    pub fn values(&self, request: &Request) -> Option<&Values> {
        if let Answer::Values(values) = self.so_far(request)? { Some(values) } else { None }
    }

    /// How much of a review is done, in percent. Returns `None` once it has come, or never will.
    pub fn progress(&self, request: &Request) -> Option<u8> {
        match self.so_far(request) {
            _ if self.has_given_up(request) => None,
            None => Some(0),
            Some(&Answer::Progress(percent)) => Some(percent),
            Some(_) => None,
        }
    }

    /// The answer, or else the latest partial one.
    fn so_far(&self, request: &Request) -> Option<&Answer> {
        let partial = self.partial.as_deref().filter(|entry| entry.0 == *request);
        self.answer(request).or(partial.map(|entry| &entry.1))
    }
}
