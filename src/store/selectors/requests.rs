//! What the state needs from the worker, and the answers that have come.

use crate::coach::quick;
use crate::games::Mark;
use crate::protocol::{Answer, Course, Exercise, Hint, Note, Request, Review, Values};
use crate::store::{Activity, Page, Stage, State, Study};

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
        let deeper = self.is_thinking_longer().then(|| Request::ThinkLonger(self.session().game()));
        [self.worksheet_request(), urgent, self.course_request()]
            .into_iter()
            .chain(coaching)
            .chain([deeper])
            .flatten()
    }

    fn worksheet_request(&self) -> Option<Request> {
        let (lesson, seed) = self.navigation.worksheet()?;
        (self.navigation.page() == Page::Worksheet).then_some(Request::Worksheet(lesson, seed))
    }

    pub fn worksheet(&self) -> Option<&[Exercise]> {
        match self.work.answer(&self.worksheet_request()?)? {
            Answer::Worksheet(exercises) => Some(exercises),
            _ => None,
        }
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
            && !self.is_ended();
        let request = if self.activity().is_play() { Request::Values } else { Request::Study };
        is_wanted.then(|| request(game))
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
        let game = match self.activity() {
            Activity::Play => &play.moves.game,
            activity => activity.study()?.main_line(),
        };
        let is_finished = game.position().is_over() && !game.played().is_empty();
        is_finished.then(|| Request::Review(game.clone(), self.reviewed_side()))
    }

    /// Whether the game on the board has a review, or soon will.
    pub fn has_review(&self) -> bool {
        self.review_request().is_some()
    }

    /// The player's side, if the game on the board is theirs.
    pub(super) fn reviewed_side(&self) -> Option<Mark> {
        self.current_game().setup.player().filter(|_| self.shows_own_game() && !self.is_watching())
    }

    /// Whether the board has the game in play, or a study of it.
    pub(super) fn shows_own_game(&self) -> bool {
        let is_own = |study: &Study| *study.main_line() == self.current_game().moves.game;
        self.activity().is_play() || self.activity().study().is_some_and(is_own)
    }

    /// The review of the game in play or of a study's main line, once that has ended.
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
        let is_in_game = study.main_line().continues(&study.moves.on_board());
        self.review()?.notes.iter().find(|note| is_in_game && note.index + 1 == study.moves.shown)
    }
}
