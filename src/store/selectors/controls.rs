//! What the controls around the board offer.

use super::requests::{hint, is_stuck};
use crate::records::Opponent;
use crate::store::study::{Branch, Editor};
use crate::store::{Activity, Move, Page, State, Suggestion, Suggestions, history, typed};

/// How many suggestions there may be at once.
const MOST_SUGGESTIONS: usize = 2;

/// The buttons under the status line.
pub fn suggestions(state: &State) -> Suggestions {
    let common = &state.common;
    let mut suggestions = match state.activity() {
        Activity::Game => match state.live_game() {
            Some(live) => live.suggestions(),
            None => state.game.suggestions(hint(state), common),
        },
        Activity::Study => state.study.suggestions(&state.board, common),
        Activity::Editor => Editor::suggestions(),
        Activity::Puzzle => state.puzzle.suggestions(&common.records),
        Activity::Lesson => state.lesson.suggestions(state.navigation.is_over_study()),
    };
    // Remedies for a problem take the last places, even if those are in use.
    let remedies = remedies(state);
    suggestions.others.retain(|other| !remedies.contains(other));
    suggestions.main.take_if(|_| remedies.len() == MOST_SUGGESTIONS);
    suggestions
        .others
        .truncate(MOST_SUGGESTIONS - suggestions.main.iter().chain(&remedies).count());
    suggestions.others.extend(remedies);
    suggestions
}

fn remedies(state: &State) -> Vec<Suggestion> {
    let (game, records, worker) = (&state.game, state.records(), &state.common.worker);
    let needs_stand_in = game.is_computer_away(worker) && !game.has_stand_in(worker);
    let remedies = [
        (is_stuck(state), Suggestion::RetryWorker),
        (needs_stand_in && state.activity() == Activity::Game, Suggestion::StandIn),
        (state.sharing.offers_code(), Suggestion::ShowLink),
        (records.is_unsaved() && records.history_len() > 0, Suggestion::SaveBackup),
        (history::can_make_room(game.current(), records), Suggestion::MakeRoom),
    ];
    let needed = remedies.into_iter().filter_map(|(is_needed, remedy)| is_needed.then_some(remedy));
    needed.take(MOST_SUGGESTIONS).collect()
}

pub fn can_undo(state: &State) -> bool {
    let has_own_undo = match state.activity() {
        Activity::Game => state.game.replaced().is_some(),
        Activity::Editor => state.editor.can_undo(),
        Activity::Study | Activity::Puzzle | Activity::Lesson => false,
    };
    has_own_undo || state.board.input.touched().is_some() || state.undo_target().is_some()
}

pub fn can_redo(state: &State) -> bool {
    state.redo_target().is_some()
}

/// Whether entering `text` in the move field would make a move.
pub fn accepts(state: &State, text: &str) -> bool {
    let is_editing = state.activity() == Activity::Editor;
    typed::square(text, state.kind())
        .is_ok_and(|square| is_editing || state.check_move(square).is_ok())
}

/// The lines of moves that the player can jump to, including any moves that are undone.
pub fn branches(state: &State) -> Vec<Branch> {
    let game = state.game.current();
    let moves = match state.activity() {
        Activity::Study => return state.study.branches(&state.common),
        Activity::Game if game.setup.opponent != Opponent::Remote => {
            Move::list(&game.moves.game, state.game.review(&state.common))
        }
        _ => Vec::new(),
    };
    vec![Branch { line: 0, moves, shown: state.activity_game().len(), is_current: true }]
}

/// The tab of the navigation bar that the open page, or the activity on the board, belongs to.
pub fn section(state: &State) -> Page {
    match (state.navigation.page(), state.activity()) {
        (Page::Play, Activity::Puzzle) if !state.puzzle.current().is_retry() => Page::Puzzles,
        (Page::Play, Activity::Lesson | Activity::Editor) => Page::Learn,
        (page, _) if page.parent() != Page::Play => page.parent(),
        (page, _) => page,
    }
}
