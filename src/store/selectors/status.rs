//! The status line: what happened, and what to do next.

use super::board::{coach_scene, tab_stop};
use super::controls::remedies;
use super::requests::{hint, is_stuck, request};
use crate::protocol::Msg;
use crate::records::{GameResult, HintLevel};
use crate::store::board::Typing;
use crate::store::report::{Narrator, Report};
use crate::store::{Activity, Attempt, Milestone, Page, Stage, State, Suggestion, say, typed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub tone: Option<Tone>,
    /// The messages that the player's last action caused.
    pub notices: Vec<Msg>,
    /// It changes with each such action.
    pub serial: u32,
    /// What the board shows already, for a screen reader.
    pub narration: Vec<Msg>,
    /// How things stand. At an ending, the result comes last.
    pub report: Vec<Msg>,
    pub milestone: Option<Milestone>,
    /// What the result does for the score, the streak or the exam.
    pub remark: Option<Msg>,
    /// What is wrong, for as long as it is.
    pub warnings: Vec<Msg>,
    /// Why the page suggests something unasked.
    pub offer: Option<Msg>,
    /// What the player can do about those two.
    pub remedies: Vec<Suggestion>,
    /// A kind word on a game that has ended.
    pub headline: Option<Msg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Refusal,
    Ending(GameResult),
}

pub fn status(state: &State) -> Status {
    let notices = &state.common.notices;
    let has_report = state.navigation.page() == Page::Play;
    let is_game = state.navigation.is_showing(Activity::Game);
    let Report { narration, words } = if has_report { report(state) } else { Report::default() };
    let milestone = state.board.milestone().filter(|_| has_report);
    // A milestone takes the remark's room, unless that is a friend's offer of a rematch.
    let has_room = has_report && (milestone.is_none() || state.friend_game().is_some());
    let (problem, mends) =
        state.friend_game().filter(|_| is_game).and_then(|it| it.problem()).unzip();
    let remark = remark(state).filter(|_| has_room);
    // News of a friend takes the room of the kind word.
    let has_headline = is_game && (remark.is_none() || state.friend_game().is_none());
    let with_names =
        |msgs: Vec<Msg>| msgs.into_iter().map(|it| it.on_board(state.kind())).collect();
    Status {
        tone: tone(state),
        notices: with_names(notices.all()),
        serial: notices.serial(),
        narration: with_names(narration),
        report: with_names(words),
        milestone,
        remark,
        warnings: warnings(state).into_iter().chain(problem).collect(),
        offer: notices.offer().map(|(reason, _)| reason.clone()),
        remedies: [remedies(state), mends.unwrap_or_default()].concat(),
        headline: state.game.kind_word(&state.common).filter(|_| has_headline),
    }
}

/// What the sides on the board are called.
pub(super) fn narrator(state: &State) -> Narrator {
    match state.activity() {
        Activity::Game => state.game.narrator(),
        Activity::Study => state.study.narrator(),
        _ => state.attempt().map(Attempt::narrator).unwrap_or_default(),
    }
}

/// A half-chosen move or a hint, or else the activity's own report.
pub(super) fn report(state: &State) -> Report {
    let (board, common) = (&state.board, &state.common);
    if let Some(typing) = board.input.typing() {
        return vec![match typing {
            Typing::Digit(board) if state.kind().spec().has_small_boards => say::board_typed(board),
            Typing::Digit(digit) => say::digit_typed(digit),
            Typing::Column(column) => say::column_typed(&typed::letter(column).to_string()),
            Typing::ColumnAndOne(column) => say::row_typed(&format!("{}1", typed::letter(column))),
        }]
        .into();
    }
    if let Some(square) = board.input.touched() {
        if !state.kind().spec().has_small_boards {
            return vec![say::touch_to_play(square)].into();
        }
        let sent_to = state.shown_game().position().sends_to(square);
        let effect = sent_to.map_or_else(say::would_free, say::would_send);
        return Report { narration: vec![effect], words: vec![say::touch_again()] };
    }
    if let Some(level) = board.hint() {
        return hint_words(state, level).into();
    }
    match state.activity() {
        Activity::Game => {
            state.friend_game().map_or_else(|| state.game.report(common), |game| game.report())
        }
        Activity::Study => state.study.report(coach_scene(state), common),
        Activity::Editor => state.editor.report(tab_stop(state)),
        Activity::Puzzle => state.puzzle.report(board, &common.records),
        Activity::Lesson => state.lesson.report(board, common),
    }
}

fn hint_words(state: &State, level: HintLevel) -> Vec<Msg> {
    let Some(hint) = hint(state) else { return vec![say::coach_thinking()] };
    let narrator = narrator(state);
    let side = narrator.you.is_none().then(|| say::hint_for(state.activity_game().turn()));
    let words = match level {
        HintLevel::Idea => std::slice::from_ref(&hint.idea),
        HintLevel::Answer => &hint.answer.says,
    };
    side.iter().chain(words).map(|msg| narrator.with_names(msg)).collect()
}

fn tone(state: &State) -> Option<Tone> {
    if state.common.notices.has_refusal() {
        return Some(Tone::Refusal);
    }
    let result = match (state.activity(), state.attempt()) {
        _ if !state.is_over() => None,
        (Activity::Game, _) => state.game.current().result().filter(|_| !state.game.is_spectator()),
        (_, Some(attempt)) => (attempt.stage == Stage::Solved).then_some(GameResult::Win),
        (Activity::Lesson, None) => {
            (!state.lesson.current().has_failed()).then_some(GameResult::Win)
        }
        _ => None,
    };
    result.map(Tone::Ending)
}

fn remark(state: &State) -> Option<Msg> {
    match state.activity() {
        Activity::Game => {
            state.friend_game().map_or_else(|| state.game.remark(), |game| game.remark())
        }
        Activity::Study | Activity::Editor => None,
        Activity::Puzzle => state.puzzle.remark(&state.common),
        Activity::Lesson => state.lesson.remark(&state.board),
    }
}

fn warnings(state: &State) -> Vec<Msg> {
    let (worker, is_game) = (&state.common.worker, state.activity() == Activity::Game);
    let about_worker = if is_game && state.game.has_stand_in(worker) {
        Some(say::stand_in())
    } else if is_game && state.game.is_computer_away(worker) {
        Some(say::computer_away())
    } else if is_stuck(state) {
        Some(say::coach_stuck())
    } else {
        (worker.is_down() && request(state).is_some()).then(say::coach_away)
    };
    let records = state.records();
    let about_storage = records.is_unsaved().then(say::not_saving);
    let about_player = records
        .is_removed(records.owner())
        .then(|| say::removed_elsewhere(say::player_name(&records.current_player())));
    [about_storage, about_player, about_worker].into_iter().flatten().collect()
}
