//! What the controls around the board offer.

use super::requests::{hint, is_stuck};
use crate::records::Opponent;
use crate::store::study::Branch;
use crate::store::{Activity, Move, Page, State, Suggestion, Suggestions, history, typed};

/// How many buttons the row under the board may have.
const MOST_BUTTONS: usize = 4;

/// The row under the board: the activity's own buttons, and then those that any board may have.
pub fn suggestions(state: &State) -> Suggestions {
    let common = &state.common;
    let mut row = match state.activity() {
        Activity::Game => match state.friend_game() {
            Some(game) => return game.suggestions(),
            None => state.game.suggestions(hint(state), &common.records),
        },
        Activity::Study => state.study.suggestions(&state.board, common),
        Activity::Editor => state.editor.suggestions(),
        Activity::Puzzle => state.puzzle.suggestions(&common.records),
        Activity::Lesson => state.lesson.suggestions(state.navigation.is_over_study()),
    };
    // A study steps with its timeline, and Try again is Undo by another name.
    let has_steps =
        state.activity() != Activity::Study && !row.iter().any(|it| it == Suggestion::TryAgain);
    row.others.extend(Suggestions::wanted([
        (has_steps && can_undo(state), Suggestion::Undo),
        (has_steps && can_redo(state), Suggestion::Redo),
        (can_hint(state), Suggestion::Hint),
    ]));
    // Only a game under way can have five. New game gives way, until the next move.
    if row.iter().count() > MOST_BUTTONS {
        row.others.retain(|&it| it != Suggestion::NewGame);
    }
    row
}

/// The buttons that go with the status line's warnings.
pub(super) fn remedies(state: &State) -> Vec<Suggestion> {
    let (game, records, worker) = (&state.game, state.records(), &state.common.worker);
    let needs_stand_in = game.is_computer_away(worker) && !game.has_stand_in(worker);
    let offer = state.common.notices.offer().map(|&(_, button)| button);
    // After a game the next tap clears the offer of a backup. Over a page it would stay.
    let is_in_the_way =
        matches!(offer, Some(Suggestion::SaveBackup(_))) && state.navigation.page() != Page::Play;
    let has_unsaved_work = records.is_unsaved() && records.has_any_work();
    Suggestions::wanted([
        (is_stuck(state), Suggestion::RetryWorker),
        (needs_stand_in && state.activity() == Activity::Game, Suggestion::StandIn),
        (has_unsaved_work, Suggestion::SaveBackup(history::whole_device(records))),
        (history::can_make_room(game.current(), records), Suggestion::MakeRoom),
        (records.is_removed(records.owner()), Suggestion::Unremove(records.owner())),
    ])
    .chain(offer)
    .chain(is_in_the_way.then_some(Suggestion::NotNow))
    .collect()
}

/// Hint stays while the computer or the coach answers a move, so that the row does not flicker.
fn can_hint(state: &State) -> bool {
    let game = state.game.current();
    !state.is_over()
        && match state.activity() {
            Activity::Game => !game.is_paused() && !state.game.forbids_help(),
            Activity::Study => state.study.shown_note(&state.common).is_none(),
            Activity::Editor => false,
            Activity::Puzzle | Activity::Lesson => state.attempt().is_some(),
        }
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
    typed::entered(text, state.kind())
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
