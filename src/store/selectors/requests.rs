//! What the worker should be doing.

use super::sharing::{arrange_request, puzzle_request};
use crate::coach::quick;
use crate::protocol::{Hint, Request};
use crate::store::{Activity, Page, Stage, State, lesson};

/// The first request that has no answer yet. `use_worker` sends it.
pub fn request(state: &State) -> Option<Request> {
    let worker = &state.common.worker;
    let mut wanted = needed(state);
    if state.activity() == Activity::Puzzle {
        wanted.extend(state.puzzle.advance_requests(state.records()));
    }
    wanted.into_iter().find(|it| worker.answer(it).is_none() && !worker.has_given_up(it))
}

/// Whether the player is waiting for something that keeps crashing the worker.
pub(super) fn is_stuck(state: &State) -> bool {
    needed(state).iter().any(|request| state.common.worker.has_given_up(request))
}

/// All that the screen needs now, the most urgent first.
fn needed(state: &State) -> Vec<Request> {
    let mut needed = vec![
        arrange_request(state),
        lesson::worksheet_request(state.records())
            .filter(|_| state.navigation.page() == Page::Worksheet),
        state.blocking_request().filter(|request| !quick::can_answer(request)),
        (state.activity() == Activity::Lesson).then(|| state.lesson.content_request()),
        puzzle_request(state),
        hint_request(state),
        values_request(state),
    ];
    match state.activity() {
        Activity::Game => needed.push(state.game.review_request()),
        Activity::Study => {
            let is_in_view = state.navigation.page() == Page::Play && state.board.scene().is_none();
            let deeper = state.study.think_longer_request(&state.common).filter(|_| is_in_view);
            needed.extend([state.study.review_request(), deeper]);
        }
        Activity::Editor | Activity::Puzzle | Activity::Lesson => {}
    }
    needed.into_iter().flatten().collect()
}

fn hint_request(state: &State) -> Option<Request> {
    let attempt = state.attempt();
    let is_wanted =
        state.board.hint().is_some() && attempt.is_none_or(|it| it.stage == Stage::Turn);
    is_wanted.then(|| Request::Hint(state.activity_game(), attempt.map(|it| it.puzzle.clone())))
}

/// The hint that was asked for, once it has come.
pub fn hint(state: &State) -> Option<&Hint> {
    state.common.worker.hint(&hint_request(state)?)
}

/// The request for the values, while the board shows them.
pub(super) fn values_request(state: &State) -> Option<Request> {
    match state.activity() {
        Activity::Game => state.game.values_request(&state.common),
        Activity::Study => state.study.values_request().filter(|_| state.board.scene().is_none()),
        Activity::Editor | Activity::Puzzle | Activity::Lesson => None,
    }
}
