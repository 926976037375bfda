//! What the state needs from the worker, and the answers that have come.

use crate::coach::quick;
use crate::protocol::{Answer, Course, Hint, Note, Request, Review, Values};
use crate::store::{Activity, Stage, State};

impl State {
    /// What the worker should be doing.
    pub fn request(&self) -> Option<Request> {
        let mut wanted = self.needs().chain(self.coming_orders().into_iter().map(Request::Make));
        wanted.find(|it| self.work.answer(it).is_none() && !self.work.has_given_up(it))
    }

    /// Whether the player is waiting for something that keeps crashing the worker.
    pub(super) fn is_stuck(&self) -> bool {
        self.needs().any(|request| self.work.has_given_up(&request))
    }

    /// Whether it is the computer's turn, and the worker is not there to give its move.
    pub(super) fn is_computer_away(&self) -> bool {
        let reply = self.session().urgent_request().filter(|it| matches!(it, Request::Reply(..)));
        let is_away = |it: Request| self.work.is_down() || self.work.has_given_up(&it);
        reply.filter(|it| !quick::can_answer(it)).is_some_and(is_away)
    }

    /// Whether a weaker player is making the computer's moves, as the player has asked.
    pub(in crate::store) fn has_stand_in(&self) -> bool {
        let is_away = self.work.is_down() || self.is_computer_away();
        self.current_game().allows_stand_in && self.activity().is_play() && is_away
    }

    /// What the screen needs now. Play comes before coaching.
    fn needs(&self) -> impl Iterator<Item = Request> {
        let urgent = self.session().urgent_request().filter(|request| !quick::can_answer(request));
        let coaching = [self.hint_request(), self.values_request(), self.review_request()];
        [urgent, self.course_request()].into_iter().chain(coaching).flatten()
    }

    const fn course_request(&self) -> Option<Request> {
        match self.activity() {
            Activity::Lesson(run) => Some(Request::Lesson(run.lesson)),
            _ => None,
        }
    }

    /// The content of the lesson on the board.
    pub(in crate::store) fn course(&self) -> Option<&Course> {
        match self.work.answer(&self.course_request()?)? {
            Answer::Course(course) => Some(course),
            _ => None,
        }
    }

    fn hint_request(&self) -> Option<Request> {
        let attempt = self.activity().attempt();
        let is_wanted =
            self.showing.hint().is_some() && attempt.is_none_or(|it| it.stage == Stage::Turn);
        is_wanted.then(|| Request::Hint(self.session().game(), attempt.map(|it| it.puzzle.clone())))
    }

    /// The hint that was asked for.
    pub(in crate::store) fn hint(&self) -> Option<&Hint> {
        match self.work.answer(&self.hint_request()?)? {
            Answer::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    /// The request for the values, while the board shows them.
    pub(super) fn values_request(&self) -> Option<Request> {
        let game = self.session().game();
        let is_wanted = self.shows_values()
            && self.showing.scene().is_none()
            && self.session().urgent_request().is_none()
            && !game.position().is_over();
        is_wanted.then_some(Request::Values(game))
    }

    /// The values, as far as they are known.
    pub(in crate::store) fn values(&self) -> Option<&Values> {
        match self.work.answer_so_far(&self.values_request()?)? {
            Answer::Values(values) => Some(values),
            _ => None,
        }
    }

    fn review_request(&self) -> Option<Request> {
        let play = self.current_game();
        (self.activity().is_play_or_study() && play.outcome().is_some())
            .then(|| Request::Review(play.moves.game.clone(), play.setup.player()))
    }

    /// The review of the game in play, once that has ended.
    pub(in crate::store) fn review(&self) -> Option<&Review> {
        match self.work.answer(&self.review_request()?)? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }

    /// The review, while the board shows the end of the game.
    pub(super) fn review_at_end(&self) -> Option<&Review> {
        self.review().filter(|_| self.activity().is_play() && self.is_ended())
    }

    /// The review's note on the last move shown in a study.
    pub(in crate::store) fn note(&self) -> Option<&Note> {
        let Activity::Study(study) = self.activity() else { return None };
        let is_in_game = self.current_game().moves.game.continues(&study.moves.on_board());
        self.review()?.notes.iter().find(|note| is_in_game && note.index + 1 == study.moves.shown)
    }
}
