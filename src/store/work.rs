//! The worker's answers, each filed under its request, and how the worker is doing.
//!
//! The state never starts work. It looks up the answer that it needs, and `State::request` names
//! the first that is missing. So a new game, Undo and a link need no code to cancel anything.

use std::rc::Rc;

use crate::protocol::{Answer, Request};

/// Enough for the values at each move of the longest game, and its review.
const MOST_ANSWERS: usize = 100;
/// How often one request may crash the worker, before the page stops sending it.
const MOST_TRIES: usize = 3;

#[derive(Clone, Default)]
pub struct Work {
    /// The latest last.
    answers: Vec<Rc<(Request, Answer)>>,
    /// What is known so far of the request that is under way.
    partial: Option<Rc<(Request, Answer)>>,
    /// One entry for each crash.
    crashes: Vec<Request>,
    is_down: bool,
    puzzle_seed: Option<u32>,
}

impl Work {
    pub fn answer(&self, request: &Request) -> Option<&Answer> {
        self.answers.iter().find(|entry| entry.0 == *request).map(|entry| &entry.1)
    }

    pub fn answer_so_far(&self, request: &Request) -> Option<&Answer> {
        let partial = self.partial.as_ref().filter(|entry| entry.0 == *request);
        self.answer(request).or(partial.map(|entry| &entry.1))
    }

    /// The oldest answer makes room, but never a lesson, which is needed to its last step.
    pub fn remember(&mut self, request: Request, answer: Answer) {
        self.take(&request);
        if self.answers.len() == MOST_ANSWERS {
            let oldest = self.answers.iter().position(|it| !matches!(it.0, Request::Lesson(_)));
            self.answers.remove(oldest.unwrap_or_default());
        }
        self.answers.push(Rc::new((request, answer)));
    }

    pub fn remember_partial(&mut self, request: Request, answer: Answer) {
        self.partial = Some(Rc::new((request, answer)));
    }

    /// Takes out an answer that is good for one use, as the computer's move is.
    pub fn take(&mut self, request: &Request) -> Option<Answer> {
        let index = self.answers.iter().position(|entry| entry.0 == *request)?;
        Some(Rc::unwrap_or_clone(self.answers.remove(index)).1)
    }

    /// Whether the worker has failed, and is not yet back.
    pub const fn is_down(&self) -> bool {
        self.is_down
    }

    pub const fn note_ready(&mut self) {
        self.is_down = false;
    }

    pub fn note_failure(&mut self, during: Option<Request>) {
        self.is_down = true;
        self.crashes.extend(during);
    }

    pub fn has_given_up(&self, request: &Request) -> bool {
        self.crashes.iter().filter(|&crashed| crashed == request).count() >= MOST_TRIES
    }

    pub fn forget_crashes(&mut self) {
        self.crashes.clear();
    }

    /// The seed of the next puzzle. It is drawn early, so that the puzzle can be made in advance.
    pub const fn puzzle_seed(&self) -> Option<u32> {
        self.puzzle_seed
    }

    pub const fn set_puzzle_seed(&mut self, seed: u32) {
        self.puzzle_seed = Some(seed);
    }
}
