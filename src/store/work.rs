//! The one piece of work that the state is waiting for, and the answers that it has had.
//!
//! The state never starts work. An answer is filed under its request and looked up when needed,
//! so a new game, Undo, a link and a reload need no cancelling code of their own.

use super::records::Standing;
use super::state::Disclosure;
use super::{Activity, Learning, Place, Puzzling, Slot, Stage, State};
use crate::coach::quick;
use crate::protocol::{Answer, Hint, Request, Review, Values};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The latest last.
    answers: Vec<(Request, Answer)>,
    /// What is known so far of a request that is under way.
    pub partial: Option<(Request, Answer)>,
    /// Whether the worker has failed, and is not yet back.
    pub is_down: bool,
    /// The seed of the next puzzle.
    pub seed: Option<u32>,
    /// What to go back to if the puzzle that is being made or checked comes to nothing.
    pub interrupted: Option<(Activity, Place)>,
}

impl Work {
    /// Enough for the values at each move of the longest game, and its review.
    const MOST_ANSWERS: usize = 100;

    /// The oldest answer makes room, but never a lesson, which is needed to its last step.
    pub fn remember(&mut self, request: Request, answer: Answer) {
        if self.answers.len() == Self::MOST_ANSWERS {
            let oldest = self.answers.iter().position(|it| !matches!(it.0, Request::Lesson(_)));
            self.answers.remove(oldest.unwrap_or_default());
        }
        self.answers.push((request, answer));
    }

    pub fn answer(&self, request: &Request) -> Option<&Answer> {
        self.answers.iter().find(|entry| entry.0 == *request).map(|entry| &entry.1)
    }

    /// Takes out an answer that is good for one use, as the computer's move is.
    fn take(&mut self, request: &Request) -> Option<Answer> {
        let at = self.answers.iter().position(|entry| entry.0 == *request)?;
        Some(self.answers.remove(at).1)
    }
}

impl State {
    /// What the worker should be doing. Play comes before coaching, and that before preparing.
    pub fn request(&self) -> Option<Request> {
        let urgent = self.urgent_request().filter(|request| !quick::can_answer(request));
        let course = match &self.desk.activity {
            Activity::Lesson(learning) => Some(Request::Lesson(learning.lesson)),
            _ => None,
        };
        let mut wanted: Vec<Request> =
            [urgent, course, self.hint_request(), self.values_request(), self.review_request()]
                .into_iter()
                .flatten()
                .collect();
        for order in self.coming_orders() {
            wanted.push(Request::Make(order));
        }
        wanted.into_iter().find(|request| self.work.answer(request).is_none())
    }

    /// The request that the board cannot go on without.
    pub(super) fn urgent_request(&self) -> Option<Request> {
        match &self.desk.activity {
            Activity::Play => Some(Request::Reply(self.game(), self.desk.play.thinker()?)),
            Activity::Study(_) => None,
            Activity::Puzzle(Puzzling { slot: Slot::Making(order), .. }) => {
                Some(Request::Make(order.clone()))
            }
            Activity::Lesson(Learning { lesson, backdrop: None, .. }) => {
                Some(Request::Lesson(*lesson))
            }
            activity => activity.attempt()?.request(),
        }
    }

    /// Acts on an answer that the board was waiting for, and says if there was one.
    pub(super) fn take_answer(&mut self) -> bool {
        let Some(request) = self.urgent_request() else { return self.seek_note() };
        let answer = match &request {
            Request::Lesson(_) => return self.set_step(),
            Request::Reply(..) | Request::Judge(..) if !self.passing.has_paused => None,
            Request::Reply(game, level) if quick::can_answer(&request) || self.work.is_down => {
                if !quick::can_answer(&request) && self.desk.play.standing == Standing::Counts {
                    self.desk.play.standing = Standing::StandIn;
                }
                quick::reply(game, *level, self.now.seed).map(Answer::Move)
            }
            _ => self.work.take(&request),
        };
        let Some(answer) = answer else { return false };
        self.refusal = None;
        match (request, answer) {
            (_, Answer::Move(square)) => {
                let before = self.before.take(); // the computer's opening is no play of the player's
                self.advance(square);
                self.before = before;
            }
            (Request::Make(_), Answer::Puzzle(puzzle)) => self.set_puzzle(puzzle),
            (Request::Make(_), other) => self.drop_puzzle(other),
            (_, answer) => self.hear_of_attempt(answer),
        }
        true
    }

    fn hint_request(&self) -> Option<Request> {
        let attempt = self.desk.activity.attempt();
        let is_wanted = self.passing.hint != Disclosure::Nothing
            && attempt.is_none_or(|attempt| attempt.stage == Stage::Turn);
        is_wanted.then(|| Request::Hint(self.game(), attempt.map(|it| it.puzzle.clone())))
    }

    /// The hint that was asked for, once it is ready.
    pub(super) fn given_hint(&self) -> Option<&Hint> {
        match self.work.answer(&self.hint_request()?)? {
            Answer::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    /// The request for the values, while the board shows them.
    pub(super) fn values_request(&self) -> Option<Request> {
        let game = self.game();
        let is_wanted = self.shows_values()
            && self.scene().is_none()
            && self.urgent_request().is_none()
            && !game.position().is_over();
        is_wanted.then_some(Request::Values(game))
    }

    /// The values, as far as they are known.
    pub(super) fn values(&self) -> Option<&Values> {
        let request = self.values_request()?;
        let partial = self.work.partial.as_ref().filter(|partial| partial.0 == request);
        match self.work.answer(&request).or(partial.map(|partial| &partial.1))? {
            Answer::Values(values) => Some(values),
            _ => None,
        }
    }

    fn review_request(&self) -> Option<Request> {
        let play = &self.desk.play;
        (self.is_of_game() && play.outcome().is_some())
            .then(|| Request::Review(play.line.game.clone(), play.setup.player()))
    }

    /// The review of the game in play, once that has ended and the coach has looked it over.
    pub(super) fn review(&self) -> Option<&Review> {
        match self.work.answer(&self.review_request()?)? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }
}
